"""Everything that can be asked of the engine. Characters are given by key, and spaces by number."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from praecli.core.values import Value
from praecli.engine.fights import Wave
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Condition
from praecli.rules.character.monsters import Quitting
from praecli.rules.rolls.attempts import Attempt
from praecli.rules.rolls.checks import PLAIN, Adjustments
from praecli.rules.tables.words import DamageType

if TYPE_CHECKING:
    from praecli.engine.board.terrain import Terrain

Gait = Literal["pace", "run", "sprint", "slide", "climb", "swim"]

# The order


class Entrants(Value):
    """Those who join together, and act together if their initiatives tie. None is rolled for."""

    keys: Sequence[str]
    initiative: int | None = None
    stealth: bool = False
    throwaway: bool = False
    hidden: bool = False
    shown_as: str = ""
    origin: str = ""


class Join(Value):
    """Join the fight, or begin one. With `restart`, its first turn is given to the new top of the order."""

    groups: Sequence[Entrants]
    restart: bool = False
    # For a fight that begins: what is laid out before its first turn, and who is to come later.
    setting: "Sequence[BoardCommand]" = ()
    waves: Sequence[Wave] = ()


class Leave(Value):
    """The last to leave ends the fight."""

    key: str


class Quit(Value):
    """Flee or yield. They keep their place in the order, and take no more turns."""

    key: str
    how: Quitting


class Reveal(Value):
    """The players see someone for what they are."""

    key: str


class Swap(Value):
    """Two combatants exchange initiatives, as the next round opens."""

    first: str
    second: str


class Delay(Value):
    """Whoever's turn it is takes it, and all later ones, at a lower initiative."""

    initiative: int


class EndTurn(Value):
    """`acts` is the Actions, Moves and Focuses taken while Bleeding, if the table has its own count."""

    acts: int | None = None
    # Nothing is kept for going back, in a fight that has kept nothing so far.
    for_good: bool = False


class FinishTurn(Value):
    """End this turn without beginning the next, for others act whom the order does not hold."""

    acts: int | None = None


class LoneTurn(Value):
    """Outside a fight, one character's turn ends and their next begins."""

    actor: str
    acts: int | None = None


class GoBack(Value):
    """Reverse the last EndTurn."""


class EndFight(Value):
    """Momentum, Power and stances go with it."""


# Attacks


class Attack(Value, kw_only=True):
    """What every attack has. `allies` are those whom its abilities and its Marks may help."""

    attacker: str
    adjust: Adjustments = PLAIN
    uses: Sequence[Use] = ()
    allies: Sequence[str] = ()
    # The space for an ability that lays something on the map.
    place: int | None = None


class Strike(Attack, kw_only=True):
    """With no target, `guard` is that of someone who has no sheet. With no weapon, it is the one in hand."""

    target: str | None = None
    guard: int | None = None
    weapon: str | None = None
    thrown: bool = False
    # One of the weapon's own, if not its first.
    damage_type: DamageType | None = None
    qi: int = 0
    element: str | None = None


class ScoldTarget(Value):
    """With no number of dice they share what is left. Allies are Praised unless `praise` says otherwise."""

    key: str
    dice: int | None = None
    praise: bool | None = None


class ScoldGuard(Value):
    """A target who has no sheet."""

    guard: int | None
    dice: int | None = None


class Scold(Attack, kw_only=True):
    """Its dice go to the targets, and then to those known only by their Guards."""

    targets: Sequence[ScoldTarget] = ()
    guards: Sequence[ScoldGuard] = ()


class Blast(Attack, kw_only=True):
    """`harden` adds Hard strings: for the best expected damage, or as many as keep some chance."""

    pattern: Pattern
    targets: Sequence[str] = ()
    element: str | None = None
    power: int = 0
    harden: Literal["best"] | Fraction | None = None
    # Its centre on a map, and the spaces that Shape takes out of its area or adds to it.
    at: int | None = None
    shaped: Sequence[int] = ()
    # The name of a monster's own area attack.
    natural: str | None = None


class Preview(Value):
    """The odds of an attack. It changes nothing."""

    attack: Strike | Scold | Blast


class Judge(Value):
    """The GM's word on the last attack, which had no Guard. `hits` counts a Scold's dice, and 0 is a miss."""

    attacker: str
    hits: int | None


# Abilities and Reactions


class UseAbility(Value):
    """`marks` are those of an attack that was rolled elsewhere, and `skill` is one that it Boosts."""

    actor: str
    use: Use
    targets: Sequence[str] = ()
    allies: Sequence[str] = ()
    skill: str | None = None
    marks: int = 0
    at: int | None = None


class React(Value):
    """Answer the world's trigger. `helping` names an ally, and `faces` the dice to roll again."""

    actor: str
    use: Use
    helping: Sequence[str] = ()
    cleanse: str | None = None
    faces: Sequence[int] = ()


class Punish(Value):
    """The Reaction to someone leaving the actor's threat. With no target, they have no sheet."""

    actor: str
    target: str | None


# Everything else that a combatant does, or has done to them


class DealDamage(Value):
    """Damage from something that the engine knows nothing of."""

    victims: Sequence[str]
    amount: int
    damage_type: DamageType = "bludgeoning"
    area: bool = False


class Incoming(Value):
    """An attack that was rolled elsewhere. With no amount, it is only compared with the Guard."""

    victim: str
    skill: Literal["strike", "scold"]
    result: int
    amount: int | None
    damage_type: DamageType


class Heal(Value):
    """Healing, as far as the top of each one's Health Category."""

    keys: Sequence[str]
    amount: int


class SetHp(Value):
    """The GM's word on someone's HP, which may begin a phase."""

    key: str
    hp: int


class Stabilize(Value):
    """A Survival check to stop someone dying."""

    actor: str
    patient: str
    adjust: Adjustments = PLAIN


class BeStabilized(Value):
    """Someone whose roll was made elsewhere has stopped a patient dying."""

    patient: str


class AddCondition(Value):
    """With no creator, it is whoever's turn it is. A Round one lasts through `rounds` of their turns."""

    keys: Sequence[str]
    condition: Condition
    creator: str | None = None
    rounds: int = 1


class Cleanse(Value):
    """With an Action or, for 1 Recovery, with a Focus."""

    actor: str
    condition: str
    focus: bool = False


class Defend(Value):
    """An Action for Round Covered."""

    actor: str


class Convert(Value):
    """Turn mana into Momentum."""

    actor: str
    mana: int = 1


class TakeInHand(Value):
    """Equip an item, and put away whatever is in its way."""

    actor: str
    item: str


class Move(Value):
    """Spend the Move. `gait` is the task of Athletics, for running, sprinting, climbing or swimming."""

    actor: str
    gait: str | None = None


class StandUp(Value):
    """The Move that ends Prone."""

    actor: str


class MakeCheck(Value):
    """A skill check in a fight. As a reaction, it follows a SkilledReaction."""

    actor: str
    attempt: Attempt
    as_reaction: bool = False
    # Whom it is rolled against, if anyone was named.
    versus: str | None = None


class SkilledReaction(Value):
    """The Reaction that buys a skill check on someone else's turn."""

    actor: str


# The map


class LayMap(Value):
    """None takes the map away."""

    terrain: "Terrain | None"
    # How far the light reaches of each who carries one.
    lights: Mapping[str, int] = {}


class Put(Value):
    """Set combatants down or, for None, lift them off."""

    spaces: Mapping[str, int | None]


class Paint(Value):
    """Change the ground."""

    sign: str
    spaces: Sequence[int]


class Raise(Value):
    """Change the height of the ground."""

    height: int
    spaces: Sequence[int]


class Walk(Value):
    """Move to a space, or as near as possible to someone or to a space."""

    actor: str
    to: int | None = None
    toward: str | int | None = None
    via: Sequence[int] = ()
    gait: Gait = "pace"
    punishable: bool = True
    # It may take a fall that hurts, and may jump Difficult Ground by Acrobatics.
    drops: bool = False
    jumps: bool = False


class March(Value):
    """Out of a fight, a walk of any length, on which others follow in this order."""

    walk: Walk
    followers: Sequence[str] = ()


class SwingDoor(Value):
    """Open or close a door. With no space, it is the one beside the actor."""

    actor: str
    at: int | None
    opening: bool


class TryDoor(Value):
    """Roll against a locked door. To force it opens it, and to unlock it leaves it closed."""

    actor: str
    at: int
    attempt: Attempt
    forcing: bool


class Search(Value):
    """One roll, against all that is hidden within a space."""

    actor: str
    attempt: Attempt


class Force(Value):
    """A Push or a Pull. `brace` takes the place of the subject's own."""

    source: str
    subject: str
    kind: Literal["push", "pull"]
    spaces: int
    to: int | None = None
    brace: int | None = None


class SetOffSigil(Value):
    """A Focus that sets off a Minor Sigil. Whatever TN the pattern leaves over goes into Hard strings."""

    actor: str
    pattern: Pattern = Pattern()
    element: str | None = None


class LeaveBehind(Value):
    """Lay a zone for some rounds, as a ritual Sigil does. Its maker need not be in the fight."""

    maker: str
    kind: str
    spaces: Sequence[int]
    rounds: int
    damage: int = 0


Setting = LayMap | Put | Paint | Raise
BoardCommand = Setting | Walk | March | Force | SwingDoor | TryDoor | Search | SetOffSigil | LeaveBehind
# The GM sets the scene of a fight with these, so what is in sight meanwhile has not been seen in play.
SettingOut = Setting | Join | AddCondition
OrderCommand = (
    Join | Leave | Quit | Reveal | Swap | Delay | EndTurn | FinishTurn | LoneTurn | GoBack | EndFight
)
Deed = Punish | DealDamage | Heal | Stabilize | BeStabilized | AddCondition | Cleanse | Defend | Convert
Act = Deed | SetHp | Incoming | TakeInHand | Move | StandUp | MakeCheck | SkilledReaction
Command = OrderCommand | Strike | Scold | Blast | Preview | Judge | UseAbility | React | Act | BoardCommand
