"""Passing the turn, forward and back."""

from collections.abc import Mapping

from praecli.core.errors import Refusal, hinted
from praecli.core.values import replace
from praecli.engine import arrivals, damage, events, refusals, settling, upkeep
from praecli.engine.fights import Fight, PassedTurn, Seat
from praecli.engine.play import Play
from praecli.rules.character import conditions, turn
from praecli.rules.character.changes import StateChange, shift
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character, Condition
from praecli.rules.character.monsters import Cue
from praecli.rules.tables.words import OWN_PARTS

# How many turns can be gone back over.
HISTORY = 20


def _is_due(fight: Fight, holder: Character, turn_of: str, starting: bool, held: Condition) -> bool:
    creator = held.by or holder.key
    if starting:
        return creator == turn_of and conditions.row(holder.book, held.name).ends_at_turn_start
    round_ends = turn_of == fight.places[-1].key and not fight.between
    return creator == turn_of or (round_ends and fight.place_of(creator) is None)


def expire(play: Play, turn_of: str, starting: bool) -> None:
    """End the conditions that end as this turn starts, or as it ends.

    A condition with no creator follows its holder's turn. One from outside the fight ends with the round.
    """
    fight = play.running_fight()
    for seat in fight.places:
        for held in () if seat.gone else play.characters[seat.key].state.conditions:
            is_brief = held.duration in conditions.BRIEF and held.round <= fight.round
            if is_brief and _is_due(fight, play[seat.key], turn_of, starting, held):
                play.put(conditions.end(play[seat.key], held.__eq__))
    if fight.board and fight.board.zones and not starting:
        from praecli.engine.board import sigils

        sigils.expire(play, turn_of)


def _cue(play: Play, key: str, cue: Cue) -> None:
    """Settled here, so that going back a turn takes back what the traits did."""
    if play[key].build.traits and play[key].is_fighting:
        play.stir(key, cue)
    if play.is_unsettled:
        settling.settle(play)


def _begin(play: Play, seat: Seat) -> None:
    fight = play.running_fight()
    if seat.delayed or not seat.started:
        fight = fight.with_seat(replace(seat, started=True, delayed=False))
    play.fight = fight.at_turn_of(seat.key)
    if seat.delayed:
        return
    expire(play, seat.key, starting=True)
    if not play.is_out(seat.key) and not play[seat.key].is_friend:
        upkeep.begin(play, seat.key, None if seat.started else whether(stealth=seat.stealth))
        _cue(play, seat.key, "turn start")


def give_turn(play: Play, place: int) -> None:
    """Begin the turn at this place in the order, passing over those who are out of the fight or have left."""
    # If everyone is out, the turn goes round once and stays with the last of them.
    still_to_try = set(play.running_fight().keys)
    while still_to_try:
        fight = play.running_fight()
        if place >= len(fight.places):
            place, play.fight = 0, fight.opening_round()
            if fight.waves:
                arrivals.as_round_opens(play)
                still_to_try |= set(play.fight.keys) - set(fight.keys)
            fight = play.fight
        seat, place = fight.places[place], place + 1
        if seat.spent_round == fight.round:
            continue
        if not seat.gone:
            _begin(play, seat)
            still_to_try.discard(seat.key)
            if not play.is_out(seat.key):
                play.tell(events.TurnBegan(seat.key, fight.round))
                return
        expire(play, seat.key, starting=False)
        # Those whom it summoned as it fell have their turns to come.
        still_to_try |= set(play.running_fight().keys) - set(fight.keys)
        place = (play.running_fight().place_of(seat.key) or 0) + 1


def place_after_turn(fight: Fight) -> int:
    """The place that follows the one whose turn it is."""
    return (fight.place_of(fight.turn) or 0) + 1


def _finish(play: Play, acts: int | None) -> None:
    fight = play.running_fight()
    if not play.is_out(fight.turn) and not play[fight.turn].is_friend:
        upkeep.end(play, fight.turn, acts)
    if fight.board and fight.board.zones:
        from praecli.engine.board import zones

        zones.linger(play, fight.turn)
    _cue(play, fight.turn, "turn end")


def finish_turn(play: Play, acts: int | None) -> None:
    """End this turn. What those outside the order have done lasts on, for they are still to act."""
    fight, before = play.running_fight(), dict(play.characters)
    if fight.between:
        raise Refusal(refusals.turn_is_over(play[fight.turn].name))
    play.trigger = None
    _finish(play, acts)
    play.fight = play.running_fight().at_turn_of(fight.turn, between=True)
    expire(play, fight.turn, starting=False)
    _remember(play, fight, before)


def end_turn(play: Play, acts: int | None, for_good: bool = False) -> None:
    """End this turn, unless it has ended, and begin the next, with all the upkeep."""
    fight, before = play.running_fight(), dict(play.characters)
    play.trigger = None
    if fight.between:
        play.fight = replace(fight, between=False)
    else:
        _finish(play, acts)
    expire(play, fight.turn, starting=False)
    give_turn(play, place_after_turn(play.running_fight()))
    if not for_good:
        _remember(play, fight, before)


def _remember(play: Play, fight: Fight, before: Mapping[str, Character]) -> None:
    """Keep how the fight and everyone in it stood, for going back."""
    settling.settle(play)
    zones = fight.board.zones if fight.board else ()
    passed = PassedTurn(
        fight.round,
        fight.turn,
        unstarted=[seat.key for seat in fight.seats if not seat.started],
        delayed=[seat.key for seat in fight.seats if seat.delayed],
        changes=[
            StateChange(key, before[key].state, now.state)
            for key, now in play.characters.items()
            if now is not before.get(key, now)
        ],
        between=fight.between,
        zones=tuple(zone for zone in zones if zone not in play.survey().board.zones),
    )
    now = play.running_fight()
    # There is no going back over a change to the order, or over a trait's Push.
    is_as_it_was = (now.swaps, now.waves, len(now.places)) == (fight.swaps, fight.waves, len(fight.places))
    if now.board and fight.board and now.board.places is not fight.board.places:
        is_as_it_was = False
    history = (*fight.history, passed)[-HISTORY:] if is_as_it_was else ()
    play.fight = replace(now, history=history)
    damage.keep_as_trigger(play, upkeep=True)


def lone_turn(play: Play, key: str, acts: int | None) -> None:
    """With no fight, one character's turn ends and their next begins. Short and Round conditions end."""
    play.trigger = None
    upkeep.end(play, key, acts)
    _cue(play, key, "turn end")
    upkeep.begin(play, key, None)
    _cue(play, key, "turn start")
    play.put(conditions.rounds_later(play[key], 1))


def go_back(play: Play) -> None:
    """Take back the last turn's upkeep, and keep whatever else has happened since."""
    fight = play.running_fight()
    if not fight.history or fight.seat(fight.history[-1].turn) is None:
        raise Refusal(
            hinted("There is no `next` to reverse since the order last changed.", "nothing to go back to")
        )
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
        for seat in fight.places
    )
    board = replace(fight.board, zones=(*passed.zones, *fight.board.zones)) if fight.board else None
    play.fight = replace(
        fight.at_turn_of(passed.turn, passed.between),
        round=passed.round,
        places=seats,
        history=fight.history[:-1],
        board=board,
    )
    play.trigger = None


def delay(play: Play, initiative: int) -> None:
    """Move whoever's turn it is down the order. Their turn resumes there, with no second upkeep."""
    fight = play.running_fight()
    place = place_after_turn(fight) - 1
    seat = fight.places[place]
    if fight.between:
        raise Refusal(refusals.turn_is_over(play[seat.key].name))
    if initiative >= seat.initiative:
        raise Refusal(
            f"To delay is to go later, and {play[seat.key].name} is at {seat.initiative}. "
            "Give a lower number."
        )
    if any(turn.taken(play[seat.key], part) for part in OWN_PARTS):
        play.forbid(f"{play[seat.key].name} has acted in this turn, and a delay comes before anything else.")
    play.fight = replace(fight.with_seat(replace(seat, initiative=initiative, delayed=True)), history=())
    give_turn(play, place)
