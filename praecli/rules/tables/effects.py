"""The rows that change numbers or set things off: conditions, injuries, styles, elements and the like."""

from collections.abc import Sequence
from typing import Any, Literal

from praecli.core.values import Value
from praecli.data import RawRow
from praecli.rules.tables.words import (
    ConditionName,
    DamageType,
    EffectTarget,
    Movement,
    Recipient,
    Resource,
    Sharing,
)


class Conditional(Value, kw_only=True):
    """It holds when all of `when`, one of `any` and none of `unless` are so, and scales by `per` / `over`."""

    when: Sequence[str] = ()
    any: Sequence[str] = ()
    unless: Sequence[str] = ()
    per: str | None = None
    over: int = 1

    @property
    def words(self) -> list[str]:
        """All that it asks about."""
        return [word for word in (*self.when, *self.any, *self.unless, self.per) if word]


class Effect(Conditional, kw_only=True):
    """A change to a number, for as long as its source lasts."""

    to: EffectTarget
    amount: int = 1
    # Effects with the same named bonus do not add: the highest counts (ruling 26).
    bonus: str | None = None
    # It counts once, however many stacks its source has.
    once: bool = False
    ruling: str = ""


class Step(Conditional, kw_only=True):
    """One thing that happens to someone, once."""

    to: Recipient = "self"
    every: bool = False
    optional: bool = False
    # It passes over the actor's own side.
    enemy: bool = False
    # It passes over the other side.
    friendly: bool = False
    # The condition goes to the actor, and holds only against the recipient.
    against: bool = False
    says: str | None = None
    condition: ConditionName | None = None
    stance: str | None = None
    gain: Resource | None = None
    amount: int = 1
    heal: int | None = None
    damage: int | None = None
    type: DamageType = "bludgeoning"
    plus: int = 0
    # Dice on one skill, of this category if it is given, until the scene ends.
    scene: int | None = None
    category: str | None = None
    # Movement of `amount` spaces, which the actor may then make. `firm` movement ignores Brace.
    move: Movement | None = None
    firm: bool = False
    # A monster's Push or Pull is not a choice, and is made as the act ends.
    at_once: bool = False
    shared: Sharing | None = None
    flies: int = 0
    # What each space of it costs whoever is moved, and the conditions that it leaves on an enemy.
    price: Resource | None = None
    leaves: Sequence[str] = ()
    # Whose initiatives may be swapped in this round: of those in range, the actor's side or everyone.
    swaps: Literal["allies", "anyone"] | None = None
    # How a monster then feels about the actor.
    provokes: Literal["hate", "dislike"] | None = None


class Aura(Conditional, kw_only=True):
    """A state for those nearby. Its conditions ask about whoever has the aura."""

    on: Literal["allies", "enemies"]
    state: str
    range: int = 1


class EffectRow(Value, kw_only=True):
    text: str = ""
    effects: Sequence[Effect] = ()
    # What follows each attack of whoever has it.
    after: Sequence[Step] = ()
    # As `after`, for the movement that it grants on a map.
    moves: Sequence[Step] = ()
    bars: Sequence[str] = ()
    aura: Aura | None = None


class ConditionRow(EffectRow, kw_only=True):
    """A named condition, or a state: a position, or what an ability leaves behind."""

    shown: str | None = None
    counts_as: ConditionName | None = None
    # What it counts as is not so for the one who gave it.
    spares_creator: bool = False
    once: bool = False
    reinforce: bool = False
    ends_at_turn_start: bool = False
    # It ends with its holder's next attack, hit or miss.
    one_attack: bool = False
    # Its stacks are a face of the die, and no count.
    face: bool = False
    # On a map, its holder is `apart` when they are not next to its creator.
    tethered: bool = False
    # Its holder's next Hide takes no Action, and is only from whoever it is against.
    free_hide: bool = False
    ends_on_damage: bool = False
    # A monster that holds it sprints away. The players are not shown a covert one on an enemy.
    flees: bool = False
    covert: bool = False
    # It is for a roll that is still to come, so passing time does not end it.
    waits: bool = False


class Injury(EffectRow, kw_only=True):
    condition: ConditionName | None = None


class Style(EffectRow, kw_only=True):
    implied_by: str = ""
    # What a map must show for it to count.
    on_map: str = ""


class CriticalEffect(EffectRow, kw_only=True):
    effect: str
    marks: int
    types: Sequence[str] = ()


class Element(EffectRow, kw_only=True):
    type: DamageType
    effect: str = ""
    parents: Sequence[str] = ()
    # On a map: what it leaves in its area, and whether that area has a line to the caster.
    zone: str | None = None
    line: bool = False

    @property
    def helps(self) -> bool:
        """Whether its effect may go to an ally, who must then be in the Blast's range."""
        return any(step.to == "friend" for step in self.after)


def nested(raw: RawRow) -> dict[str, Any]:
    """A raw row's keys, with the effects, steps and aura inside it made typed."""
    values = dict(raw)
    for key, kind in (("effects", Effect), ("steps", Step), ("after", Step), ("moves", Step)):
        if key in raw:
            values[key] = tuple(kind(**part) for part in raw[key])
    if "aura" in raw:
        values["aura"] = Aura(**raw["aura"])
    return values
