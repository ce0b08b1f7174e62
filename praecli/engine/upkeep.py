"""What happens to someone as their turn begins and ends."""

from praecli.engine import damage, ledger, notices
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived, resources, turn
from praecli.rules.character.effects import Situation


def begin(play: Play, key: str, first: Situation | None) -> None:
    """The ledger starts afresh, unsafe Power is lost and Burning hurts.

    On someone's first turn of a fight, `first` is how the fight found them, for their Initial Momentum.
    """
    before = character = play[key]
    state, stacks = character.state, conditions.stacks(character)
    if first is not None:
        character = resources.gain(character, "momentum", derived.initial_momentum(character, first).value)
    if stacks.get("stunned"):
        play.say(f"{character.name} is Stunned: no Action, Move or Focus.")
    if state.stern:
        play.say(f"{character.name} loses Stern's extra {state.stern} Armor.")
        character = character.with_state(stern=0)
    power, safe = state.power, character.book.constants.safe_power
    if power > safe:
        power = min(power, state.marked_power)
        play.say(f"{character.name} holds over {safe} Power, and loses {state.power - power}.")
    play.put(character.with_state(taken={}, reactions=0, power=power, marked_power=0))
    if stacks.get("burning") and not derived.is_dead(character):
        damage.suffer(play, key, stacks["burning"], "Burning")
        play.put(conditions.end_short(play[key], "burning"))
    damage.tell_of_dying(play, before)


def end(play: Play, key: str, acts: int | None) -> None:
    """Dying costs 1 HP, and a turn in a fight gives 1 Momentum.

    `acts` is the table's own count of the acts taken while Bleeding. Those that have not yet hurt, hurt now.
    """
    before = play[key]
    for _ in range((acts or 0) - turn.taken(before, ledger.BLED)):
        ledger.bleed(play, key)
    if acts is None and before.state.hp > 0 and conditions.has(before, "bleeding"):
        play.say(notices.bled_for_acts(before.name, turn.taken(play[key], ledger.BLED)))
    if derived.needs_stabilizing(play[key]) and not play.is_out(key):
        damage.suffer(play, key, 1, "dying")
    character = turn.without_short_hindrances(play[key])
    if play.in_fight(key):
        character = resources.gain(character, "momentum", 1)
    play.put(character)
    damage.tell_of_dying(play, before)
