"""Coming to a site, and leaving it as it stands."""

from collections.abc import Sequence
from shlex import quote
from typing import Annotated, Unpack
from zlib import crc32

from praecli.actions.board import maps, spaces
from praecli.actions.chronicle import story
from praecli.actions.encounters import files, mustering
from praecli.actions.fights import spoils
from praecli.actions.parameters import Common, Flag, Phrase
from praecli.actions.session import worlds
from praecli.actions.session.board_notes import read_aloud
from praecli.actions.session.current import Session
from praecli.actions.sites import stocking
from praecli.actions.sites.presence import require_site, tell_of_company
from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, listed, title
from praecli.engine import commands
from praecli.engine.arrivals import copy_names
from praecli.engine.board.model import Board
from praecli.engine.fights import Fight, Seat, Site
from praecli.formats.prepared import Prepared
from praecli.formats.story import Entry
from praecli.results.board import MapResult
from praecli.results.report import Result
from praecli.rules.character.model import Character
from praecli.store import paths


class SiteLeft(Result):
    site: str
    # The stem of its encounter's file.
    encounter: str


def _require_no_fight(session: Session) -> None:
    if session.encounter.fight:
        raise Refusal("A fight is running. End it first with `prae combat end`.")


def _digest(session: Session, file: str) -> str:
    """The same whatever the line endings."""
    contents = (session.draft.read(file) or b"").replace(b"\r", b"")
    return f"{crc32(contents):08x}"


def _bystanders(groups: Sequence[commands.Entrants]) -> list[Seat]:
    seats: list[Seat] = []
    for group in groups:
        guises = [""] * len(group.keys)
        if group.shown_as:
            taken = [fold(seat.shown_as or seat.key) for seat in seats]
            count = len(group.keys) if len(group.keys) > 1 else None
            guises = copy_names(title(group.shown_as), count, taken)
        seats += (
            Seat(key, 0, stealth=group.hidden, throwaway=group.throwaway, shown_as=guise, origin=group.origin)
            for key, guise in zip(group.keys, guises, strict=True)
        )
    return seats


def _begin(session: Session, found: Prepared, stem: str, digest: str, party: Sequence[Character]) -> None:
    if found.terrain is None:
        raise Refusal(
            f"{found.name} has no map to explore. Give it one with `prae encounter edit {quote(stem)}`, "
            "or fight it with `prae encounter start`."
        )
    opening = mustering.muster(session, found, party)
    prize = found.spoils if found.spoils.loot or found.spoils.xp else None
    site = Site(found.name, stem, tuple(_bystanders(opening.groups)), spoils=prize, digest=digest)
    session.encounter.keep(
        Fight(0, "", (), board=Board(found.terrain), waves=tuple(opening.waves), site=site)
    )
    session.notes += found.notes.splitlines()
    story.add(session, Entry("note", f"The party comes to {found.name}."))
    worlds.run(session, opening.setting[-1])


def _return(session: Session, party: Sequence[Character]) -> None:
    """Those of the party who were there stand where they stood, and the others beside them."""
    scene, keys = require_site(session), [member.key for member in party]
    assert scene.site and scene.board
    was_there = [seat.key for seat in scene.site.bystanders if not seat.throwaway]
    anchor = next(
        (scene.board.places[key].at for key in (*keys, *was_there) if key in scene.board.places), None
    )
    gone = [
        key
        for key in was_there
        if key not in keys and not (session.roster.exists(key) and session.chosen is None)
    ]
    worlds.run(session, commands.Put(dict.fromkeys(gone)))
    stocking.set_down(session, [member for member in party if member.key not in scene.board.places], anchor)


def _go_to(session: Session, name: str, reset: bool) -> None:
    file, scene = files.require_file(session, name), session.encounter.scene
    stem, party = paths.stem_of(file), mustering.party_of(session)
    left, digest = paths.site(stem), _digest(session, file)
    if scene and scene.site and (reset or scene.site.stem != stem):
        session.encounter.put_away(paths.site(scene.site.stem))
    if reset:
        session.set_aside(left)
        session.draft.write(left, None)
    if session.encounter.scene is None and session.draft.exists(left):
        session.encounter.take_up(left, f"Or begin it again with `prae explore {quote(stem)} --reset`.")
    if session.encounter.scene is None:
        _begin(session, files.checked(session, file), stem, digest, party)
        if session.time.clock is None:
            session.notes.append("No clock is running. With `prae time start`, it counts the walk.")
        return
    _return(session, party)
    if session.encounter.scene.site and session.encounter.scene.site.digest != digest:
        session.notes.append(
            "The site is as it was left, and its encounter has been edited since. "
            f"To begin again from that: prae explore {quote(stem)} --reset"
        )


def explore(
    session: Session,
    name: Annotated[str | None, Phrase("ENCOUNTER")] = None,
    *,
    reset: Annotated[bool, Flag("Begin it again, as its encounter's file has it.")] = False,
    **_common: Unpack[Common],
) -> MapResult:
    """Put the party on an encounter's map, with no fight.

    It is as they last left it. `move --party` walks them, `door` and `search` deal with what they find, and
    `combat start` brings in the monsters whom they see. With no name, it reads the room aloud again.

    prae explore crypt
    """
    _require_no_fight(session)
    scene = session.encounter.scene
    if name is None and scene is None:
        stems = session.draft.stems(paths.ENCOUNTERS)
        way_out = f"They are {listed(stems)}." if stems else "`prae map import` makes one."
        raise Usage(f"Name an encounter that has a map. {way_out}")
    if name is not None or reset:
        here = scene.site.stem if scene and scene.site else ""
        _go_to(session, name or here, reset)
    shown = maps.show(session)
    if name is None and not reset:
        rooms = spaces.board_of(session).terrain.fixtures.rooms
        session.notes += (line for room in rooms if room.name == shown.room for line in read_aloud(room))
    tell_of_company(session)
    return shown


def end(session: Session, **_common: Unpack[Common]) -> SiteLeft:
    """Leave the site. It is kept as it stands.

    prae explore end
    """
    _require_no_fight(session)
    site = require_site(session).site
    assert site
    if site.spoils:
        session.notes += ["If they have earned its loot and XP:", *spoils.commands_for(session, site.spoils)]
    session.encounter.put_away(paths.site(site.stem))
    return SiteLeft(site.name, site.stem)
