"""What happens to someone as their turn begins and ends."""

from praecli.core.terms import Total
from praecli.engine import damage, events
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived, resources
from praecli.rules.character.effects import Situation


def _suffer(play: Play, key: str, amount: int, cause: events.UpkeepCause) -> None:
    if amount and not derived.is_dead(play[key]):
        dealt = damage.land(play, key, Total.of(cause, amount), "pure")
        play.tell(events.UpkeepDamage(play[key].name, dealt.value, cause))


def begin(play: Play, key: str, first: Situation | None) -> None:
    """Reactions return, unsafe Power is lost and Burning hurts.

    On someone's first turn of a fight, `first` is how the fight found them, for their Initial Momentum.
    """
    before = character = play[key]
    state, stacks = character.state, conditions.stacks(character)
    if first is not None:
        character = resources.gain(character, "momentum", derived.initial_momentum(character, first).value)
    if "stunned" in stacks:
        play.tell(events.BeganStunned(character.name))
    if state.stern:
        play.tell(events.SternEnded(character.name, state.stern))
    power, safe = state.power, character.book.constants.safe_power
    if power > safe:
        power = min(power, state.marked_power)
        play.tell(events.PowerLost(character.name, safe, state.power - power))
    if state.stern or state.reactions or state.power or state.marked_power:
        character = character.with_state(stern=0, reactions=0, power=power, marked_power=0)
    play.put(character)
    if "burning" in stacks:
        _suffer(play, key, stacks["burning"], "Burning")
        play.put(conditions.end_short(play[key], "burning"))
    damage.tell_of_dying(play, before)


def end(play: Play, key: str, acts: int | None) -> None:
    """Bleeding hurts for each act, dying costs 1 HP, and a turn in a fight gives 1 Momentum."""
    before = play[key]
    was_dying = derived.category(before) == "dying" and not before.state.stabilized
    taken = before.state.acts if acts is None else acts
    if bleeding := conditions.stacks(before).get("bleeding", 0):
        for _ in range(taken):
            _suffer(play, key, bleeding, "Bleeding")
        if taken:
            play.put(conditions.end_short(play[key], "bleeding"))
        if acts is None and not was_dying:
            play.tell(events.BledForActs(before.name, taken))
    if was_dying:
        _suffer(play, key, 1, "dying")
    character = play[key]
    if character.state.acts:
        character = character.with_state(acts=0)
    if play.in_fight(key):
        character = resources.gain(character, "momentum", 1)
    play.put(character)
    damage.tell_of_dying(play, before)
