"""A walk between a site's fights, of one or of the whole party."""

from collections.abc import Sequence

from praecli.actions.board import moves, pictures, spaces
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sites import presence, timing
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates_among, fold, listed, match, quoted
from praecli.core.values import replace
from praecli.engine import commands, events
from praecli.engine.board.grid import is_space_name
from praecli.engine.commands import Gait
from praecli.results.board import Walked
from praecli.rules.character import derived
from praecli.rules.downtime.clock import ROUND


def _party(session: Session) -> list[str]:
    """The leader, and then the others by name. One who has fled a fight rejoins them."""
    worlds.open_the_fight(session)
    scene = presence.require_site(session)
    assert scene.site and scene.board
    present = (session.opened[key] for key in session.encounter.present if key in session.opened)
    members = [one for one in present if not one.npc and not derived.is_dead(one)]
    leader = scene.site.leader if session.chosen is None else session.anyone()
    members.sort(key=lambda one: (one.key != leader, session.is_throwaway(one.key), fold(one.name)))
    if session.chosen is not None and (not members or members[0].key != leader):
        raise Usage(f"{session.name(leader)} is not with the party, and cannot lead it. Leave -c out.")
    placed = [scene.board.places[one.key].at for one in members if one.key in scene.board.places]
    if not placed:
        raise Refusal("Nobody of the party is on the map. Put them on it with `prae map place NAME=SPACE`.")
    session.encounter.keep(replace(scene, site=replace(scene.site, leader=leader)))
    if fled := [one for one in members if one.key not in scene.board.places]:
        from praecli.actions.sites import stocking

        stocking.set_down(session, fled, placed[0])
    return [one.key for one in members]


def _room(session: Session, text: str) -> int | None:
    """The middle of the room that some words name, if they name no space."""
    terrain = spaces.board_of(session).terrain
    rooms = {room.name: room for room in terrain.fixtures.rooms if room.spaces}
    is_space = is_space_name(text.removeprefix("@")) and terrain.grid.find(text.removeprefix("@")) is not None
    if is_space or not candidates_among(text, rooms):
        return None
    numbered = next((name for name in rooms if fold(name) == f"room {text}"), None)
    return pictures.middle(terrain, rooms[numbered or match(text, rooms, "room")])


def _destination(session: Session, text: str) -> int:
    if (room := _room(session, text)) is not None:
        return room
    if is_space_name(text.removeprefix("@")):
        return spaces.space(session, text)
    rooms = [room.name for room in spaces.board_of(session).terrain.fixtures.rooms]
    also = f", or one of the rooms: {listed(rooms[:12], 'or')}" if rooms else ""
    raise UnknownName(f"{quoted(text[:40])} is no place on this map. Name a space such as c3{also}.")


def _who_and_where(session: Session, words: Sequence[str], named: bool) -> tuple[str | None, int | None]:
    """A room will do for a space. A number alone at the end is part of a name."""
    if not named:
        for start in range(len(words)):
            is_a_number = start > 0 and "".join(words[start:]).isdecimal()
            if not is_a_number and (room := _room(session, " ".join(words[start:]))) is not None:
                return " ".join(words[:start]) or None, room
    return moves.who_and_where(session, words, named)


def _tell_of_doors(session: Session, happened: Sequence[events.Event], first: int) -> None:
    """Those that opened go before the walk's other notes, which begin at `first`. One that held goes last."""
    terrain = spaces.board_of(session).terrain
    doors = [terrain.doors[event.at] for event in worlds.every(events.DoorWorked, happened)]
    opened = [terrain.grid.name(door.at) for door in doors if door.open]
    if opened:
        session.notes.insert(first, f"{'Doors' if len(opened) > 1 else 'Door'} opened: {listed(opened)}.")
    for door in (door for door in doors if not door.open):
        name = terrain.grid.name(door.at)
        pick = f"`prae door unlock {name}` is TN {door.lock}, and " if door.lock else ""
        state = "locked" if door.lock else "stuck"
        session.notes.append(
            f"The door at {name} is {state}: {pick}`prae door force {name}` is TN {door.force_tn}."
        )


def walk(
    session: Session,
    words: Sequence[str],
    gait: Gait,
    goal: str | None,
    through: Sequence[str],
    drops: bool,
    party: bool,
) -> Walked:
    presence.require_site(session)
    if party:
        walkers = _party(session)
        to = _destination(session, " ".join(words)) if words else None
    else:
        name, to = _who_and_where(session, words, named=goal is not None)
        walkers = [(session.character() if name is None else session.target(name)).key]
    if (to is None) == (goal is None):
        raise Usage("Say where to, as in: prae move --party c4" if party else moves.needs_a_destination())
    toward = None if goal is None else spaces.space_or_key(session, goal, prefer="name")
    via = [spaces.space(session, space) for space in through]
    leading, told = commands.Walk(walkers[0], to, toward, via, gait, drops=drops), len(session.notes)
    happened = worlds.run(session, commands.March(leading, walkers[1:]))
    _tell_of_doors(session, happened, told)
    seconds, board = ROUND * worlds.the(events.Marched, happened).rounds, spaces.board_of(session)
    is_party = not session.open(walkers[0]).npc
    if is_party:
        timing.take(session, walkers, seconds)
    presence.tell_of_company(session)
    play = spaces.scene(session)
    return Walked(
        moves.reported(session, happened),
        {key: board.grid.name(board.places[key].at) for key in walkers},
        pictures.room_of(board, walkers[0]),
        seconds if is_party else 0,
        pictures.of(play.survey(), play.running_fight(), board.places[walkers[0]].at),
    )
