"""Passing the turn, forward and back."""

from functools import partial

from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine import damage, events, refusals, upkeep
from praecli.engine.fights import Fight, PassedTurn
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived
from praecli.rules.character.changes import StateChange, shift
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character, Condition

# How many turns can be gone back over.
HISTORY = 20


def is_out(character: Character, throwaway: bool) -> bool:
    """Whether someone takes no more turns: the dead, and a throwaway enemy at 0 HP."""
    return derived.is_dead(character) or (throwaway and character.state.hp <= 0)


def _is_out(play: Play, key: str) -> bool:
    return is_out(play[key], play.is_throwaway(key))


def _is_due(fight: Fight, holder: Character, turn_of: str, starting: bool, held: Condition) -> bool:
    if held.duration not in conditions.BRIEF or held.round > fight.round:
        return False
    creator = held.by or holder.key
    if starting:
        return creator == turn_of and conditions.row(holder.book, held.name).ends_at_turn_start
    round_ends = turn_of == fight.seats[-1].key
    return creator == turn_of or (round_ends and fight.seat(creator) is None)


def expire(play: Play, turn_of: str, starting: bool) -> None:
    """End the conditions that end as this turn starts, or as it ends.

    A condition with no creator follows its holder's turn. One whose creator has left ends with the round.
    """
    fight = play.running_fight()
    for seat in fight.seats:
        holder = play[seat.key]
        if holder.state.conditions:
            play.put(conditions.end(holder, partial(_is_due, fight, holder, turn_of, starting)))


def _begin(play: Play, index: int, round_now: int) -> None:
    fight = play.running_fight()
    seat = fight.seats[index]
    if seat.delayed or not seat.started:
        fight = fight.with_seat(replace(seat, started=True, delayed=False))
    play.fight = replace(fight, turn=seat.key, round=round_now)
    if seat.delayed:
        return
    expire(play, seat.key, starting=True)
    if not _is_out(play, seat.key):
        upkeep.begin(play, seat.key, None if seat.started else whether(stealth=seat.stealth))


def give_turn(play: Play, index: int) -> None:
    """Begin the turn at this place in the order, passing over those who are out of the fight."""
    for _ in play.running_fight().seats:
        fight = play.running_fight()
        round_now = fight.round
        if index >= len(fight.seats):
            index, round_now = 0, round_now + 1
        key = fight.seats[index].key
        _begin(play, index, round_now)
        if not _is_out(play, key):
            play.tell(events.TurnBegan(key, round_now))
            return
        expire(play, key, starting=False)
        index += 1


def end_turn(play: Play, acts: int | None) -> None:
    """End this turn and begin the next, with all the upkeep."""
    fight, before = play.running_fight(), dict(play.characters)
    play.trigger = None
    if not _is_out(play, fight.turn):
        upkeep.end(play, fight.turn, acts)
    expire(play, fight.turn, starting=False)
    give_turn(play, fight.keys.index(fight.turn) + 1)
    passed = PassedTurn(
        fight.round,
        fight.turn,
        unstarted=[seat.key for seat in fight.seats if not seat.started],
        delayed=[seat.key for seat in fight.seats if seat.delayed],
        changes=[
            StateChange(key, before[key].state, now.state)
            for key, now in play.characters.items()
            if now is not before[key]
        ],
    )
    play.fight = replace(play.running_fight(), history=(*fight.history, passed)[-HISTORY:])
    damage.keep_as_trigger(play, upkeep=True)


def lone_turn(play: Play, key: str, acts: int | None) -> None:
    """With no fight, one character's turn ends and their next begins. Short and Round conditions end."""
    play.trigger = None
    upkeep.end(play, key, acts)
    upkeep.begin(play, key, None)
    play.put(conditions.end_brief(play[key]))


def go_back(play: Play) -> None:
    """Take back the last turn's upkeep, and keep whatever else has happened since."""
    fight = play.running_fight()
    if not fight.history or fight.seat(fight.history[-1].turn) is None:
        raise Refusal(refusals.NothingToGoBackTo())
    passed = fight.history[-1]
    for change in reversed(passed.changes):
        if fight.seat(change.key):
            play.put(shift(play[change.key], change.after, change.before))
    seats = tuple(
        replace(
            seat,
            started=seat.started and seat.key not in passed.unstarted,
            delayed=seat.key in passed.delayed,
        )
        for seat in fight.seats
    )
    play.fight = Fight(passed.round, passed.turn, seats, fight.history[:-1])
    play.trigger = None


def delay(play: Play, initiative: int) -> None:
    """Move whoever's turn it is down the order. Their turn resumes there, with no second upkeep."""
    fight = play.running_fight()
    index = fight.keys.index(fight.turn)
    seat = fight.seats[index]
    if initiative >= seat.initiative:
        raise Refusal(refusals.DelayNotLater(play[seat.key].name, seat.initiative))
    play.fight = replace(fight.with_seat(replace(seat, initiative=initiative, delayed=True)), history=())
    give_turn(play, index)
