"""Passing the turn, forward and back, and the tracker."""

from praecli.actions import blows, summary
from praecli.actions.positions import defence
from praecli.actions.session.current import Session
from praecli.actions.steps import tell_of_dying
from praecli.core.errors import BadFile, Refusal
from praecli.core.terms import Report
from praecli.engine import turns
from praecli.formats import patches
from praecli.formats.fights import HISTORY, Encounter
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character, Condition

_FOR_PLAYERS = ("name", "npc", "category", "holding", "conditions", "initiative_roll", "current")


def current(session: Session) -> Encounter:
    if session.encounter is None:
        raise Refusal("No fight is running. Begin one with `prae combat start`.")
    return session.encounter


def _combatant(session: Session, key: str) -> Character:
    try:
        return session.open(key)
    except BadFile as error:
        raise BadFile(f"{error} Or take them out of the fight: prae combat remove '{key}'") from None


def tracker(session: Session, for_players: bool = False) -> Report:
    encounter = session.encounter
    if encounter is None:
        return {"round": None, "turn": None, "order": [], "combatants": []}
    rows = [
        summary.vitals(_combatant(session, seat.key))
        | {"initiative_roll": seat.initiative, "current": seat.key == encounter.turn}
        for seat in encounter.seats
    ]
    if for_players:
        rows = [{key: row[key] for key in _FOR_PLAYERS} if row["npc"] else row for row in rows]
    turn = session.open(encounter.turn).name
    return {
        "round": encounter.round,
        "turn": turn,
        "order": [row["name"] for row in rows],
        "combatants": rows,
    }


def _upkeep(session: Session, before: Character, upkeep: turns.Upkeep) -> None:
    session.notes += upkeep[1]
    tell_of_dying(session, before, session.save(upkeep[0]))


def _expire(session: Session, creator: str, starting: bool) -> None:
    """End what this creator's turn ends. What an absent creator made ends with the round."""
    encounter = current(session)
    for key in encounter.keys:
        holder = _combatant(session, key)

        def due(held: Condition, holder: Character = holder) -> bool:
            absent = (
                held.by and held.by not in encounter.keys and creator == encounter.keys[-1] and not starting
            )
            return turns.is_due(holder, held, held.by if absent else creator, encounter.round, starting)

        session.save(conditions.end(holder, due))


def _is_out(session: Session, key: str) -> bool:
    character = _combatant(session, key)
    return derived.category(character) == "dead" or (character.state.hp <= 0 and session.is_throwaway(key))


def _begin(session: Session, key: str, round_now: int) -> None:
    encounter = current(session)
    seat = encounter.seats[encounter.keys.index(key)]
    session.set_encounter(
        encounter._replace(turn=key, round=round_now).with_seat(seat._replace(started=True, delayed=False))
    )
    if not seat.delayed:
        _expire(session, key, starting=True)
        character, first = session.open(key), None if seat.started else {"stealth": seat.stealth}
        if not _is_out(session, key):
            _upkeep(session, character, turns.begin(character, first, defence(session, character, {})))


def _pass_on(session: Session, index: int) -> None:
    """Begin the turn at this place in the order, passing over those who are out of the fight."""
    for _ in current(session).seats:
        encounter = current(session)
        wraps = index >= len(encounter.seats)
        index = 0 if wraps else index
        key = encounter.keys[index]
        _begin(session, key, encounter.round + wraps)
        if not _is_out(session, key):
            return
        _expire(session, key, starting=False)
        index += 1


def open_fight(session: Session) -> None:
    """Give the turn to the top of the order. Whoever had it keeps the upkeep that they have had."""
    encounter = current(session)
    if encounter.round > 1 or encounter.history:
        raise Refusal("--now is for the first turn of a fight, and this one is under way. Leave it out.")
    if waiting := encounter.seat(encounter.turn):
        session.set_encounter(encounter.with_seat(waiting._replace(delayed=True)))
    blows.forget(session)
    _pass_on(session, 0)


def advance(session: Session, acts: int | None) -> Report:
    blows.forget(session)
    if session.encounter is None:
        return _lone_turn(session, acts)
    before, snapshot = session.encounter, session.snapshot()
    character = _combatant(session, before.turn)
    if not _is_out(session, before.turn):
        _upkeep(session, character, turns.end(character, acts, defence(session, character, {})))
    _expire(session, before.turn, starting=False)
    _pass_on(session, before.keys.index(before.turn) + 1)
    step = {
        "round": before.round,
        "turn": before.turn,
        "unstarted": tuple(seat.key for seat in before.seats if not seat.started),
        "delayed": tuple(seat.key for seat in before.seats if seat.delayed),
        "patches": patches.of(session.since(snapshot)),
    }
    session.set_encounter(current(session)._replace(history=(*before.history, step)[-HISTORY:]))
    return tracker(session)


def _lone_turn(session: Session, acts: int | None) -> Report:
    character = session.character()
    _upkeep(session, character, turns.end(character, acts, {}))
    character = session.open(character.key)
    _upkeep(session, character, turns.begin(character, None, {}))
    session.save(conditions.end_brief(session.open(character.key)))
    return {"round": None, "turn": character.name, "order": [], "combatants": []}


def back(session: Session) -> Report:
    encounter = current(session)
    if not encounter.history or encounter.history[-1]["turn"] not in encounter.keys:
        raise Refusal(
            "There is no `next` to reverse since the order last changed. `prae undo` takes back any command."
        )
    step = encounter.history[-1]
    for patch in step["patches"]:
        if patch["key"] in encounter.keys:
            session.save(patches.rewind(_combatant(session, patch["key"]), patch, session.encounter_place))
    seats = tuple(
        seat._replace(
            started=seat.started and seat.key not in step["unstarted"], delayed=seat.key in step["delayed"]
        )
        for seat in encounter.seats
    )
    session.set_encounter(Encounter(step["round"], step["turn"], seats, encounter.history[:-1]))
    blows.forget(session)
    return tracker(session)


def delay(session: Session, initiative: int) -> Report:
    encounter = current(session)
    index = encounter.keys.index(encounter.turn)
    seat = encounter.seats[index]
    if initiative >= seat.initiative:
        raise Refusal(
            f"To delay is to go later, and {session.open(seat.key).name} is at {seat.initiative}. "
            f"Give a lower number."
        )
    session.set_encounter(
        encounter.with_seat(seat._replace(initiative=initiative, delayed=True))._replace(history=())
    )
    _pass_on(session, index)
    return tracker(session)


def leave(session: Session, key: str) -> None:
    """If it was their turn, it ends what their turn would have ended, and the next one begins."""
    encounter = current(session)
    session.set_encounter(encounter.without(key))
    blows.forget(session)
    if key == encounter.turn:
        _expire(session, key, starting=False)
        session.set_encounter(current(session)._replace(history=()))
        _pass_on(session, encounter.keys.index(key))
