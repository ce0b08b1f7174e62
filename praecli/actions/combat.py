"""Who is in the fight: starting, joining, leaving and ending it."""

import re
from collections.abc import Mapping, Sequence

from praecli.actions import blows, turns
from praecli.actions.characters import clean_name
from praecli.actions.session.current import Session
from praecli.actions.session.roster import SAMPLE
from praecli.actions.turns import current, tracker
from praecli.core.errors import BadFile, Refusal, UnknownName, Usage
from praecli.core.names import fold, match
from praecli.core.numbers import LIMIT, setting, whole
from praecli.core.terms import Report
from praecli.formats import characters as sheet
from praecli.formats.fights import MOST_COMBATANTS, Encounter, Seat
from praecli.rules.character import derived, effects, resources
from praecli.rules.character.model import Character
from praecli.rules.downtime import rests

_NOBODY_YET = Encounter(1, "", ())


def _seat(
    session: Session, characters: Sequence[Character], initiative: int | None, stealth: bool, copies: bool
) -> list[int]:
    """Put them in the order, and give the dice rolled for them."""
    encounter, rolled = session.encounter or _NOBODY_YET, []
    if len(encounter.seats) + len(characters) > MOST_COMBATANTS:
        raise Refusal(f"A fight holds at most {MOST_COMBATANTS} combatants. Add fewer.")
    tiebreak = session.dice.random.randrange(LIMIT)
    for character in characters:
        if character.key in encounter.keys:
            raise Refusal(f"{character.name} is already in the fight. For more of a monster, use --count N.")
        modifier = derived.initiative(character).value
        faces = session.dice.roll(initiative is None)
        total = faces[0] + modifier if initiative is None else initiative
        table = sheet.to_table(character) if copies else None
        encounter = encounter.with_seat(
            Seat(character.key, total, modifier, tiebreak, stealth=stealth, sheet=table)
        )
        session.set_encounter(encounter)
        if effects.total(character, "alacrity").value:
            session.save(resources.gain(session.open(character.key), "alacrity", 1 + (total > 10)))
        rolled += faces
    return rolled


def _copies(session: Session, model: Character, count: int | None) -> list[Character]:
    """Numbered on from those already in the fight; without a count, just the one."""
    taken = [*(session.encounter.keys if session.encounter else ()), *map(fold, session.draft.stems())]
    if count is None and fold(model.name) not in taken:
        return [model.but(key=fold(model.name))]
    numbers = (re.fullmatch(re.escape(fold(model.name)) + r" (\d{1,6})", key) for key in taken)
    first = max((int(found[1]) for found in numbers if found), default=count is None) + 1
    names = (f"{model.name[:90]} {number}" for number in range(first, first + (count or 1)))
    return [model.but(key=fold(name), name=name) for name in names]


def _fresh(model: Character, overrides: Mapping[str, int]) -> Character:
    """A rested copy of a monster, however its own sheet stands."""
    doc = sheet.to_doc(model) | {
        "overrides": {**model.overrides, **overrides},
        "npc": True,
        "notes": {},
        "injuries": {},
    }
    return sheet.from_doc(doc | {"state": sheet.shape(model.book).default("state")}, model.key, model.book)


def start(session: Session, entrants: Sequence[str], party: bool, stealthy: Sequence[str]) -> Report:
    if session.encounter:
        raise Refusal(
            "A fight is already running. Join it with `prae combat add`, or finish it with `prae combat end`."
        )
    sneaking, rolled = [session.key(name) for name in stealthy], []
    named = []
    for text, initiative in map(setting, entrants):
        counted = re.fullmatch(r"(.+):(\d+)", text)
        count = whole(counted[2], "The count", 1, MOST_COMBATANTS) if counted else None
        total = None if initiative is None else whole(initiative, f"The initiative of {text}", -LIMIT)
        named.append((session.character(counted[1] if counted else text), total, count))
    if party or not named:
        alone = not party and session.roster.keys() == [SAMPLE]
        members = [session.character()] if alone else session.party(changing=True)
        named += [
            (member, None, None) for member in members if all(member.key != one.key for one, _, _ in named)
        ]
    for character, total, count in named:
        group = _copies(session, _fresh(character, {}), count) if count else [character]
        rolled += _seat(session, group, total, character.key in sneaking, bool(count))
    turns.open_fight(session)
    return tracker(session) | {"dice": rolled}


def add(
    session: Session,
    name: str,
    overrides: Mapping[str, int],
    count: int | None,
    initiative: int | None,
    now: bool,
) -> Report:
    model = _model(session, name, bool(overrides))
    running = session.encounter is not None
    if model and not count and not overrides and not (model.npc and session.in_fight(model.key)):
        joining, copies = [model], False
    elif model and not model.npc:
        raise Usage(f"{model.name} is a player's character, and joins as they are. Give only --initiative.")
    else:
        model = _fresh(model or sheet.blank(clean_name(name), session.book), overrides)
        joining, copies = _copies(session, model, count), True
    rolled = _seat(session, joining, initiative, False, copies)
    encounter = current(session)
    if not running or now:
        turns.open_fight(session)
    elif encounter.round == 1 and not encounter.history and encounter.keys[0] != encounter.turn:
        session.notes.append(
            "Those ahead of the current turn first act in round 2; with --now the round starts over."
        )
    return tracker(session) | {"dice": rolled, "added": [character.name for character in joining]}


def _model(session: Session, name: str, described: bool) -> Character | None:
    """The sheet that a name means. With numbers of its own, a new enemy matches only an exact name."""
    try:
        key = session.roster.direct(name) or session.roster.search(name, {}, [])
    except Usage as error:
        if described:
            return None
        if not isinstance(error, UnknownName):
            raise
        raise UnknownName(
            f"{error} For an enemy with no sheet, give its numbers, as in --hp 12 --guard 8."
        ) from None
    exact = fold(name) in (fold(key), fold(session.roster.name(key))) or name.endswith(".toml")
    return session.open(key) if exact or not described else None


def _seated(session: Session, name: str) -> Seat:
    """Found without opening their sheet, which may be broken or gone."""
    encounter = current(session)
    try:
        key = session.target(name).key
    except (BadFile, UnknownName):
        names = {session.throwaways().get(key) or session.roster.name(key): key for key in encounter.keys}
        key = name if name in encounter.keys else names[match(name, names, "combatant")]
    if not (seat := encounter.seat(key)):
        raise Refusal(f"{session.roster.name(key)} is not in the fight. `prae combat` shows who is.")
    return seat


def _stand_down(session: Session, seat: Seat) -> None:
    try:
        if seat.sheet is None:
            session.save(rests.end_of_fight(session.open(seat.key)))
    except Refusal as refusal:
        session.warnings.append(f"{refusal} Their Momentum was left as it is.")


def remove(session: Session, name: str) -> Report:
    seat, encounter = _seated(session, name), current(session)
    if len(encounter.seats) == 1:
        return end(session)
    session.notes.append(
        f"{session.throwaways().get(seat.key) or session.roster.name(seat.key)} leaves the fight."
    )
    turns.leave(session, seat.key)
    _stand_down(session, seat)
    return tracker(session)


def swap(session: Session, first: str, second: str) -> Report:
    one, other = _seated(session, first), _seated(session, second)
    encounter = current(session)
    for seat, place in ((one, other), (other, one)):
        encounter = encounter.with_seat(
            seat._replace(initiative=place.initiative, modifier=place.modifier, tiebreak=place.tiebreak)
        )
    session.set_encounter(encounter._replace(history=()))
    return tracker(session)


def end(session: Session) -> Report:
    try:
        encounter = current(session)
    except BadFile:
        session.notes.append("The encounter's file could not be read, so everyone keeps their Momentum.")
        encounter = _NOBODY_YET
    for seat in encounter.seats:
        _stand_down(session, seat)
    session.set_encounter(None)
    blows.forget(session)
    return {"round": encounter.round, "turn": None, "order": [], "combatants": []}
