"""Making a prepared encounter, looking it over, and finding it for an editor."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.board import pictures, spaces
from praecli.actions.board.looking import Around, WholeMap
from praecli.actions.encounters import files, mustering
from praecli.actions.parameters import NEEDED, Common, Flag, Names, Number, Phrase, Text
from praecli.actions.session.current import Manner, Session
from praecli.actions.sheets import summary
from praecli.actions.sheets.characters import clean_name
from praecli.core.dice import Dice
from praecli.core.errors import BadFile, Usage
from praecli.core.fields import Place
from praecli.core.values import replace
from praecli.engine.apply import apply
from praecli.engine.board.model import Board
from praecli.engine.fights import Fight, Spoils
from praecli.engine.play import Play
from praecli.engine.world import World
from praecli.formats import prepared
from praecli.formats.prepared import Band, Prepared
from praecli.results import encounters as results
from praecli.results.board import Picture
from praecli.store import documents, paths


def _picture(session: Session, found: Prepared) -> Picture | None:
    """With those who are there as it begins."""
    if found.terrain is None:
        return None
    scratch = Session(session.draft.fork(), Dice(0), Manner())
    scratch.draft.write(paths.ENCOUNTER, None)
    opening = replace(mustering.muster(scratch, found, []), waves=())
    everyone = {key: scratch.open(key) for group in opening.groups for key in group.keys}
    if everyone:
        world, _ = apply(World(everyone), opening, Dice(0))
        focus = None
    else:
        world = World({}, Fight(0, "", (), board=Board(found.terrain)))
        focus = next(iter(found.party), None)
    play = Play(world, Dice(0))
    return pictures.of(play.survey(), play.running_fight(), focus)


def _troop(session: Session, found: Prepared, band: Band) -> results.Troop:
    places = [found.terrain.grid.name(space) for space in band.at if found.terrain]
    sheet = summary.of(mustering.model_of(session, band, npc=True)[0])
    return results.Troop(
        sheet.name, band.count or 1, places, band.hidden, band.shown_as or None, band.arrives, sheet
    )


def _shown(session: Session, found: Prepared, file: str) -> results.Plan:
    return results.Plan(
        found.name,
        session.draft.path(file),
        found.notes.splitlines(),
        [_troop(session, found, band) for band in found.monsters],
        [_troop(session, found, band) for band in found.allies],
        found.spoils,
        [found.terrain.grid.name(space) for space in found.party if found.terrain],
        _picture(session, found),
    )


def show(
    session: Session,
    name: Annotated[str, Phrase("ENCOUNTER")],
    *,
    at: Around = None,
    all: WholeMap = False,
    **_common: Unpack[Common],
) -> results.Plan:
    """A prepared encounter: its notes, its map, its loot, and each monster's stat block.

    prae encounter show ford
    """
    file = files.require_file(session, name)
    found = files.checked(session, file)
    plan = _shown(session, found, file)
    if plan.picture is None or found.terrain is None:
        return plan
    focus = plan.picture.focus if at is None else spaces.on_grid(found.terrain.grid, at)
    return replace(plan, picture=replace(plan.picture, focus=focus, whole=all))


def new(
    session: Session,
    name: Annotated[str, Text("TEXT")],
    *monsters: Annotated[str, Names("MONSTER"), NEEDED],
    loot: Annotated[Sequence[str], Names("TEXT", 'What winning brings, as in 30g or "2 torches".')] = (),
    xp: Annotated[int, Number("The XP for each character.")] = 0,
    notes: Annotated[str, Text("TEXT", "For you, as it begins.")] = "",
    replace: Annotated[bool, Flag("Overwrite one of that name.")] = False,
    **_common: Unpack[Common],
) -> results.Plan:
    """Prepare an encounter, with MONSTER:COUNT for each kind.

    `prae encounter edit` then gives it a map, an ambush or a wave.

    prae encounter new "Toll Gate" howler:3 "toll pikeman" --loot 30g --xp 2
    """
    if name.rpartition(":")[2].isdecimal() and ":" in name:
        raise Usage(f"Name the encounter first, as in: prae encounter new ambush {name[:60]}")
    name = clean_name(name)
    file, typed = files.free_file(session, name, replace), files.bands_of(session, monsters)
    # A file has whole names, which stay right whatever sheets are added later.
    bands = [Band(files.model(session, band).name, band.count) for band in typed]
    table = prepared.to_table(Prepared(name, bands, notes=notes, spoils=Spoils(loot, xp)))
    try:
        found = prepared.read(table, "", Place("That encounter", session.warnings))
    except BadFile as error:
        raise Usage(error.reason) from None
    mustering.require_room(found, 0)
    session.put_file(file, documents.dump(table))
    return _shown(session, found, file)


def path_of(session: Session, name: str) -> str:
    return session.draft.path(files.require_file(session, name))
