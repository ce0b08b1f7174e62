"""Sheets of the four small systems: opening, changing and making them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar, cast

from praecli.actions.session.current import Session
from praecli.actions.session.desk import WrongSystem
from praecli.actions.session.differences import compare
from praecli.core.dice import Dice
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.fields import Choice, Place
from praecli.core.header import FORMAT, Problem
from praecli.core.names import fold, match, quoted
from praecli.core.numbers import exact, setting
from praecli.core.shapes import Doc, MapOf
from praecli.core.terms import Total
from praecli.results.guests import GuestSummary, Opponent, Played
from praecli.results.report import Tracked
from praecli.results.session import plays_another_game
from praecli.store import documents
from praecli.systems.games import Figures, Game, Header, Roll, Sheet, Side, unconscious

if TYPE_CHECKING:
    from praecli.actions.sheets.picks import Picks

Answer = TypeVar("Answer")


def game(system: str) -> Game[Any]:
    found: Game[Any] = import_module(f"praecli.systems.{system}.character").GAME
    return found


def _read(played: Game[Sheet], raw: Mapping[str, Any], at: Place) -> Sheet:
    return played.settle(cast(Sheet, played.shape.read(raw, at)), at)


def _open(session: Session, played: Game[Sheet], key: str) -> Sheet:
    return _read(played, session.roster.raw(key), session.roster.place(key))


def header(session: Session, key: str) -> Header:
    """What every sheet has. The whole sheet is read, so a broken one is refused."""
    sheet: Header = _open(session, game(session.system(key)), key)
    return sheet


def summary(session: Session, key: str) -> GuestSummary:
    played = game(session.system(key))
    sheet = _open(session, played, key)
    notes = {label: text.splitlines() for label, text in sheet["notes"].items()}
    return GuestSummary(sheet["name"], played.system, played.figures(sheet), notes)


def problems(session: Session, key: str) -> tuple[str, list[Problem]]:
    """The character's name, and the creation rules that they break."""
    played = game(session.system(key))
    sheet = _open(session, played, key)
    return sheet["name"], played.problems(sheet)


def _flat(figures: Figures, prefix: str = "") -> dict[str, Tracked]:
    flat: dict[str, Tracked] = {}
    for name, value in figures.items():
        if isinstance(value, Mapping):
            flat |= _flat(value, f"{prefix}{name} ")
        else:
            flat[prefix + name] = value.value if isinstance(value, Total) else value
    return flat


def _save(session: Session, played: Game[Sheet], key: str, before: Sheet, after: Sheet) -> None:
    if after == before:
        return
    from praecli.store.editing import rewrite

    path = session.roster.path(key)

    def read(contents: bytes) -> Doc:
        return dict(_read(played, documents.parse(contents, path), Place(path, [])))

    edited = rewrite(session.roster.contents(key), path, played.shape, read, dict(after))
    session.draft.write(session.roster.file(key), edited)
    old, new = ({"name": sheet["name"], **_flat(played.figures(sheet))} for sheet in (before, after))
    session.differences.append(partial(compare, after["name"], old, new))


def rename(session: Session, key: str, name: str) -> None:
    played = game(session.system(key))
    sheet = _open(session, played, key)
    _save(session, played, key, sheet, sheet | {"name": name})


def _require_conscious(session: Session, played: Game[Sheet], sheet: Sheet) -> None:
    if played.unconscious(sheet) and not session.overruled:
        raise Refusal(unconscious(sheet["name"], played.system))


def playing(
    session: Session,
    played: Game[Sheet],
    rule: Callable[[Sheet, Dice], tuple[Sheet, Answer]],
    rolls: bool = False,
) -> Played[Answer]:
    """Apply one of a game's rules to the current character, who must play that game."""
    key = session.key()
    before = sheet_of(session, played, key)
    if rolls:
        _require_conscious(session, played, before)
    after, result = rule(before, session.dice)
    _save(session, played, key, before, after)
    return Played(after["name"], result)


def _entry(played: Game[Any], heading: str, word: str) -> tuple[str, int | str | None]:
    """A typed NAME=VALUE as it would stand in the file, which then judges it."""
    (text, value), table = setting(word), played.shape.field(heading)
    name = fold(text)
    if isinstance(table, MapOf) and isinstance(table.names, Choice):
        name = table.names.known(text) or match(text, table.names.names, table.names.kind)
    number = exact(value or 1)
    return name, int(number) if number is not None and number.denominator == 1 else value


def _entries(played: Game[Any], heading: str, words: Sequence[str]) -> dict[str, int | str | None]:
    entries: dict[str, int | str | None] = {}
    for word in words:
        name, value = _entry(played, heading, word)
        if entries.setdefault(name, value) != value:
            raise Usage(f"{quoted(name)} is given two different values. Keep one of them.")
    return entries


def create(session: Session, system: str, name: str, npc: bool, picks: "Picks") -> Doc:
    """A new sheet's file."""
    played = game(system)
    table: Doc = {"format": FORMAT, "system": system, "name": name}
    if npc:
        table["npc"] = True
    table |= played.create(session.dice.random if picks.get("random") else None)
    if picks.get("attribute") and not picks.get("random") and played.starts_blank:
        table[played.attribute_table] = {}
    for heading, words in (
        (played.attribute_table, picks.get("attribute")),
        (played.skill_table, picks.get("skill")),
    ):
        if words:
            table[heading] = table.get(heading, {}) | _entries(played, heading, words)
    try:
        broken = played.problems(_read(played, table, Place(name, [])))
    except BadFile as error:
        raise Usage(error.reason) from None
    if broken and not npc:
        raise Refusal(f"That breaks the rule on {broken[0].rule}. {broken[0].message} {broken[0].fix}")
    return table


def sheet_of(session: Session, played: Game[Sheet], key: str) -> Sheet:
    """They must play that game."""
    if session.system(key) != played.system:
        raise WrongSystem(plays_another_game(session.roster.name(key), session.system(key), played.system))
    return _open(session, played, key)


def opposed(
    session: Session,
    played: Game[Sheet],
    name: str,
    rule: Callable[[Sheet, Sheet, Dice], tuple[Side[Sheet, Roll], Side[Sheet, Roll]]],
    rolls: bool = False,
) -> Played[Roll]:
    """Apply a rule to the current character and to someone who opposes them."""
    key, their_key = session.key(), session.key(name)
    if their_key == key:
        raise Usage("An opposed roll needs someone else. Name the other side.")
    sheet, their_sheet = sheet_of(session, played, key), sheet_of(session, played, their_key)
    if rolls:
        _require_conscious(session, played, sheet)
        _require_conscious(session, played, their_sheet)
    own, other = rule(sheet, their_sheet, session.dice)
    _save(session, played, key, sheet, own.sheet)
    _save(session, played, their_key, their_sheet, other.sheet)
    if (total := other.roll.result) is not None:
        session.notes.append(f"{their_sheet['name']} gets {total.value}: {total.explained()}.")
    return Played(sheet["name"], own.roll, Opponent(their_sheet["name"], other.roll))
