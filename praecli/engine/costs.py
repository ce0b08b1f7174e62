"""What acting costs: a part of the turn, and an ability's price."""

from praecli.core.errors import Refusal
from praecli.engine import events, refusals
from praecli.engine.play import Play
from praecli.rules.character import abilities, conditions, derived
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character
from praecli.rules.tables.words import PartOfTurn


def take_part_of_turn(play: Play, key: str, part: PartOfTurn) -> None:
    """Count a Reaction against the round's limit, and any other act against Bleeding."""
    character = play[key]
    state = character.state
    if part == "reaction" and play.in_fight(key):
        if state.reactions >= derived.reactions(character).value:
            raise Refusal(refusals.NoReactionLeft(character.name))
        play.put(character.with_state(reactions=state.reactions + 1))
    elif part in ("action", "move", "focus") and "bleeding" in conditions.stacks(character):
        play.put(character.with_state(acts=state.acts + 1))


def known_abilities(character: Character) -> list[str]:
    """The Talents, Tricks and Arcana that someone knows."""
    return [name for name in character.build.known if name in character.book.abilities]


def require_known(character: Character, ability: str) -> None:
    """Refuse an ability that is not on the sheet, or taught by the Way."""
    if ability not in character.build.known:
        raise Refusal(refusals.DoesNotKnow(character.name, ability, known_abilities(character)))


def pay_for(play: Play, key: str, use: Use, attack: Situation = NOTHING) -> None:
    """Pay for an ability, or refuse it. `attack` is the situation of the attack that it is declared with."""
    character, in_fight = play[key], play.in_fight(key)
    require_known(character, use.name)
    abilities.require_allowed(character, use)
    if "peace" in use.tier.needs and in_fight:
        raise Refusal(refusals.OnlyInPeace(use.label))
    # Someone who holds Momentum is in a fight that is being run without the tracker.
    fighting = in_fight or character.state.momentum > 0
    paid = abilities.pay(character, use, fighting, attack)
    # An Arcana shares the attack's Action, and a Trick that needs an attack takes its place.
    shares_the_action = attack and (use.takes == "action" or use.tier.needs)
    play.put(paid)
    if not shares_the_action:
        take_part_of_turn(play, key, use.takes)
    if not fighting and use.tier.cost:
        play.tell(events.PaidInMana(use.label))
