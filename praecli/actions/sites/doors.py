"""Doors, and searching for what is hidden."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.board import spaces
from praecli.actions.parameters import Common, Text
from praecli.actions.rolling import checks, rolls
from praecli.actions.rolling.circumstances import Checking
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sites import presence, timing
from praecli.core.errors import Usage
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.core.values import ForText, fields, replace
from praecli.engine import commands, events
from praecli.engine.board import doors, setting
from praecli.results.report import Result
from praecli.results.rolls import RollResult
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import MINUTE
from praecli.rules.gear import items
from praecli.rules.rolls.attempts import Attempt

_Door = Annotated[str | None, Text("SPACE")]
# It Boosts Force against a door (line 5305).
_RAM = "portable ram"


class DoorSwung(Result):
    name: str
    door: str
    open: bool


class DoorTried(RollResult, kw_only=True):
    door: str
    open: bool
    locked: bool


class Searched(RollResult, kw_only=True):
    found: Sequence[str]
    # The searcher's space. With no site there is none, and it is for the GM to say what is found.
    around: ForText[str | None] = None


def _at(session: Session, text: str | None) -> int | None:
    spaces.board_of(session)
    return None if text is None else spaces.space(session, text)


def _step_up(session: Session, key: str, at: int | None) -> None:
    """Between fights, one who is behind changes places with a companion who is at the door."""
    play = spaces.scene(session)
    if session.encounter.is_exploring and (other := doors.companion_at_the_door(play, key, at)):
        places = play.survey().board.places
        worlds.run(session, commands.Put({key: places[other].at, other: places[key].at}))
        session.notes.append(f"{play[key].name} changes places with {play[other].name}.")


def _after(session: Session) -> None:
    if session.encounter.is_exploring:
        presence.tell_of_company(session)


def _swing(session: Session, text: str | None, opening: bool) -> DoorSwung:
    at, actor = _at(session, text), session.character()
    _step_up(session, actor.key, at)
    worked = worlds.the(events.DoorWorked, worlds.run(session, commands.SwingDoor(actor.key, at, opening)))
    _after(session)
    return DoorSwung(actor.name, spaces.board_of(session).grid.name(worked.at), opening)


def open_door(session: Session, space: _Door = None, **_common: Unpack[Common]) -> DoorSwung:
    """Open the door beside you. In a fight it is the Focus.

    For a locked one whose key you have, add --anyway.

    prae door open
    """
    return _swing(session, space, opening=True)


def close_door(session: Session, space: _Door = None, **_common: Unpack[Common]) -> DoorSwung:
    """Close the door beside you. In a fight it is the Focus.

    prae door close
    """
    return _swing(session, space, opening=False)


def _attempt(session: Session, roller: Character, words: list[str], how: Checking, tn: int | None) -> Attempt:
    if how.get("vs"):
        raise Usage("--vs is for a task against someone. Leave it out.")
    request = checks.asked(words, how, tn)
    if words == ["force"] and _RAM in items.carried(roller.build):
        request = replace(
            request, circumstances=replace(request.circumstances, dice=Total.of(title(_RAM), 1))
        )
    return checks.attempt_to_roll(session, roller, request)


def _rolled(roller: Character, happened: Sequence[events.Event]) -> RollResult:
    attempted = worlds.the(events.CheckMade, happened).attempted
    return checks.result_of(roller, attempted)


def _try(session: Session, text: str | None, how: Checking, forcing: bool) -> DoorTried:
    at, actor = _at(session, text), session.character()
    _step_up(session, actor.key, at)
    play = spaces.scene(session)
    door = doors.locked(play, actor.key, at, forcing)
    if forcing:
        attempt = _attempt(session, actor, ["force"], how, door.force_tn)
    else:
        attempt = _attempt(session, actor, ["tinkering", "lock"], how, door.lock)
    happened = worlds.run(session, commands.TryDoor(actor.key, door.at, attempt, forcing))
    board = spaces.board_of(session)
    now = board.terrain.doors[door.at]
    _after(session)
    return DoorTried(
        **fields(_rolled(actor, happened)), door=board.grid.name(door.at), open=now.open, locked=now.is_locked
    )


def unlock(session: Session, space: _Door = None, **how: Unpack[Checking]) -> DoorTried:
    """Pick its lock, with Tinkering. It stays closed.

    prae door unlock
    """
    return _try(session, space, how, forcing=False)


def force(session: Session, space: _Door = None, **how: Unpack[Checking]) -> DoorTried:
    """Break it open, with Force.

    prae door force
    """
    return _try(session, space, how, forcing=True)


def search(session: Session, **how: Unpack[Checking]) -> Searched:
    """Roll Awareness for the traps and secret doors within a space. It takes a minute.

    Away from a site, it is just the roll.

    prae search
    """
    scene = session.encounter.scene
    if not (scene and scene.board and (scene.site or not scene.board.terrain.is_plain)):
        rolled = rolls.roll(session, "awareness", **how)
        assert isinstance(rolled, RollResult)
        return Searched(**fields(rolled), found=[])
    play, actor = spaces.scene(session), session.character()
    place = setting.place_of(play, actor.key)
    happened = worlds.run(
        session, commands.Search(actor.key, _attempt(session, actor, ["awareness"], how, None))
    )
    if session.encounter.is_exploring:
        timing.take(session, [key for key in play.survey().standing() if not play[key].npc], MINUTE)
    name = spaces.board_of(session).grid.name
    return Searched(
        **fields(_rolled(actor, happened)),
        found=[name(one.at) for one in worlds.every(events.Found, happened)],
        around=name(place.at),
    )
