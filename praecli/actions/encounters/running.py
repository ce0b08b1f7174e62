"""Beginning a prepared encounter, and saving the fight as one."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, Unpack

from praecli.actions.board import maps
from praecli.actions.encounters import editing, files, mustering
from praecli.actions.fights import joining, tracking
from praecli.actions.parameters import NEEDED, Common, Flag, Names, Phrase
from praecli.actions.session.current import Session
from praecli.actions.session.reading_back import read_back
from praecli.actions.sheets.characters import clean_name
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.fields import Place
from praecli.core.names import fold, unnumbered
from praecli.core.values import fields, replace
from praecli.engine.fights import Fight, Spoils
from praecli.engine.refusals import NoFight
from praecli.formats import characters, prepared
from praecli.formats.prepared import Band, Prepared
from praecli.results import encounters as results
from praecli.results.combat import already_running
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.store import documents


def _friends_among(session: Session, names: Iterable[str]) -> list[Character]:
    """A friend joins if their initiative is given."""
    friends = session.roster.friends()
    if not friends:
        return []
    keys = []
    for name in names:
        with suppress(Usage):
            keys.append(session.roster.find(name))
    return [session.open(key) for key in friends if key in keys]


def start(
    session: Session,
    *words: Annotated[str, Names("ENCOUNTER"), NEEDED],
    field: Annotated[bool, Flag("If it has no map, lay the open field that a rating uses.")] = False,
    **_common: Unpack[Common],
) -> results.Begun:
    """Begin one, with the party or those given with -c.

    NAME=12 gives an initiative rolled at the table. Commands then follow the turn until the fight ends.

    prae encounter start howler:2 mira=12
    """
    if session.encounter.fight:
        raise Refusal(already_running())
    settings = session.settings(words)
    named = [text for text, total in settings if total is None]
    totals = {text: joining.initiative_of(text, total) for text, total in settings if total is not None}
    if not named:
        raise Usage("Name the encounter first, and then any initiatives.")
    found, _ = files.find(session, named)
    mustering.require_monsters(found)
    scene = session.encounter.scene
    if scene and scene.site:
        raise Refusal(
            f"The party is exploring {scene.site.name}. To fight there, bring monsters with "
            "`prae map place NAME:COUNT=SPACE` and use `prae combat start`. Or leave with `prae explore end`."
        )
    party = [*mustering.party_of(session), *_friends_among(session, totals)]
    opening = mustering.muster(session, found, party, totals, field)
    tracker = joining.join(session, opening)
    spoils = found.spoils if found.spoils.loot or found.spoils.xp else None
    session.encounter.keep(replace(tracking.running_fight(session), is_followed=True, spoils=spoils))
    shown = maps.show(session) if opening.setting else None
    return results.Begun(
        encounter=found.name, **fields(tracker), gm_notes=found.notes.splitlines(), map=shown
    )


def _band(session: Session, member: Character) -> Band:
    """By name if a sheet or the bestiary has just such a monster, and otherwise with its sheet."""
    name = unnumbered(member.name) if session.is_throwaway(member.key) else member.name
    build = replace(member.build, name=name, npc=True)
    try:
        if replace(files.model(session, Band(name)).build, npc=True) == build:
            return Band(name)
    except Usage:
        pass
    sheet = characters.to_table(derived.rested(member.key, build))
    return Band(name, sheet={key: value for key, value in sheet.items() if key not in ("format", "name")})


def _as_before(session: Session, bands: Sequence[Band], earlier: Sequence[Band]) -> list[Band]:
    """In the order and the spelling of the file, as far as it has them."""
    waiting, kept = list(bands), []
    for old in earlier:
        meant = editing.meaning(session, old) or fold(old.name)
        same = next(
            (band for band in waiting if (editing.meaning(session, band) or fold(band.name)) == meant), None
        )
        if same:
            waiting.remove(same)
            count = old.count if (old.count or 1) == (same.count or 1) else same.count
            guise = old.shown_as if fold(old.shown_as) == fold(same.shown_as) else same.shown_as
            sheet = _sheet_as_before(session, same, old)
            kept.append(replace(same, name=old.name, count=count, sheet=sheet, shown_as=guise))
    return [*kept, *waiting]


def _sheet_as_before(session: Session, band: Band, old: Band) -> Mapping[str, Any] | None:
    """A monster that is written out in the file stays as it was written, if it is still that monster."""
    if band.sheet is None or old.sheet is None:
        return band.sheet
    was, now = (replace(files.model(session, one).build, name="", npc=True) for one in (old, band))
    return old.sheet if was == now else band.sheet


def _contents(session: Session, file: str, fought: Prepared) -> bytes:
    table = prepared.to_table(fought)
    with read_back():
        prepared.read(table, "", Place(session.draft.path(file), []))
    try:
        old = files.read(session, file)
    except BadFile:
        return documents.dump(table)
    monsters = _as_before(session, fought.monsters, old.monsters)
    allies = _as_before(session, fought.allies, old.allies)
    return editing.edited(session, file, replace(fought, monsters=monsters, allies=allies))


def _as_prepared(session: Session, fight: Fight, name: str) -> Prepared:
    places = fight.board.places if fight.board else {}
    sides: dict[bool, list[Band]] = {True: [], False: []}
    party, seats = [], {seat.key: seat for seat in fight.present}
    for member in sorted(map(session.open, seats), key=lambda member: fold(member.name)):
        at = [places[member.key].at] if member.key in places else []
        if tracking.is_player(session, member):
            party += at
        elif member.is_fighting:
            seat, bands = seats[member.key], sides[member.npc]
            is_hidden = any(held.is_named("hidden") and not held.against for held in member.state.conditions)
            band = replace(
                _band(session, member),
                hidden=is_hidden or member.key in fight.lurking,
                shown_as=unnumbered(seat.shown_as),
            )
            if bands and replace(bands[-1], count=None, at=()) == band:
                bands[-1] = replace(band, count=(bands[-1].count or 1) + 1, at=[*bands[-1].at, *at])
            else:
                bands.append(replace(band, at=at))
    for wave in fight.waves:
        model = session.encounter.awaited[wave.model].character(
            wave.model, session.book, session.encounter.place
        )
        band = replace(_band(session, model), count=wave.count, at=wave.at, hidden=wave.hidden)
        sides[wave.npc].append(
            replace(band, shown_as=wave.shown_as, arrives=wave.round - max(1, fight.round) + 1)
        )
    if not sides[True] and fight.site is None:
        raise Refusal(
            "No monster is standing in this fight. Bring one in with `prae combat add`, and save it then."
        )
    terrain = fight.board.terrain if fight.board else None
    spoils = fight.spoils or (fight.site.spoils if fight.site else None)
    return Prepared(name, sides[True], sides[False], "", terrain, party, spoils or Spoils())


def save(
    session: Session,
    name: Annotated[str, Phrase("TEXT")],
    *,
    replace: Annotated[bool, Flag("Overwrite one of that name.")] = False,
    **_common: Unpack[Common],
) -> results.Saved:
    """Keep the fight's monsters, map and places for another day.

    prae encounter save The Ford
    """
    fight, name = session.encounter.scene, clean_name(name)
    if fight is None:
        raise Refusal(NoFight())
    file = files.free_file(session, name, replace)
    session.put_file(file, _contents(session, file, _as_prepared(session, fight, name)))
    return results.Saved(encounter=name, path=session.draft.path(file), **fields(tracking.tracker(session)))
