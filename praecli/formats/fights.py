"""The encounter file, format 1: the order, the throwaways' sheets, and the turns that can be reversed."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from praecli.core.errors import BadFile
from praecli.core.fields import Choice, Field, Flag, Place, Text, Whole, Word
from praecli.core.header import FORMAT, Fields, check_format
from praecli.core.numbers import LIMIT
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record
from praecli.core.values import fields, replace
from praecli.engine.fights import Fight, Grudge, PassedTurn, Seat
from praecli.formats.character_shape import INJURIES, state_fields
from praecli.rules.character.changes import StateChange
from praecli.rules.character.model import State
from praecli.rules.tables.book import Book

# Each throwaway's whole sheet as TOML gives it, by key. One is read only when it is needed.
Sheets = dict[str, Mapping[str, Any]]


class _Table(Field):
    def read(self, raw: Any, at: Place) -> Any:
        if not isinstance(raw, Mapping):
            raise at.refuse("must be a table.")
        return raw


class _Map(_Table):
    """Its code is loaded only for a fight that has one."""

    def with_strays(self, new: Any, old: Any) -> Any:
        from praecli.formats import boards

        return boards.SHAPE.with_strays(new, old)


_KEY, _NUMBER = Text(1000), Whole(-2 * LIMIT, 2 * LIMIT)
_SEAT = Record(
    {
        "key": (_KEY, REQUIRED),
        "initiative": (_NUMBER, REQUIRED),
        "modifier": (_NUMBER, 0),
        "tiebreak": (_NUMBER, 0),
        "started": (Flag(), False),
        "delayed": (Flag(), False),
        "stealth": (Flag(), False),
        "gone": (Flag(), False),
        "spent_round": (Whole(), 0),
        "sheet": (_Table(), None),
    },
    known_by=("key",),
)
_PAIRS = ListOf(Record({"first": (_KEY, REQUIRED), "second": (_KEY, REQUIRED)}))
_GRUDGE = Record(
    {
        "holder": (_KEY, REQUIRED),
        "kind": (Choice("grudge", ("attacker", "victim", "hate", "dislike")), REQUIRED),
        "other": (_KEY, REQUIRED),
    }
)
_PATCH = Record({"key": (_KEY, REQUIRED), "before": (_Table(), {}), "after": (_Table(), {})})
_PASSED_TURN = Record(
    {
        "round": (Whole(1), REQUIRED),
        "turn": (_KEY, REQUIRED),
        "unstarted": (ListOf(_KEY), ()),
        "delayed": (ListOf(_KEY), ()),
        "patches": (ListOf(_PATCH), ()),
        "between": (Flag(), False),
        "zones": (ListOf(_Table()), ()),
    },
    known_by=("round", "turn"),
)
SHAPE = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "round": (Whole(1), REQUIRED),
        "turn": (_KEY, REQUIRED),
        "between": (Flag(), False),
        "follow_turn": (Flag(), False),
        "seats": (ListOf(_SEAT), REQUIRED),
        "swaps": (_PAIRS, ()),
        "punished": (_PAIRS, ()),
        "provoked": (_PAIRS, ()),
        "grudges": (ListOf(_GRUDGE), ()),
        "map": (_Map(), None),
        "history": (ListOf(_PASSED_TURN), ()),
    }
)


@cache
def _changed_state() -> Record:
    """A patch holds only what changed. It is read without the homebrew, which may have changed since."""
    loose: Fields = {"fatigue": (Whole(), 0), "stances": (ListOf(Word()), ()), "injuries": (INJURIES, {})}
    return Record(state_fields(Book()) | loose, sparse=True)


def _change(patch: Doc) -> StateChange:
    before, after = (_changed_state().read(patch[side], Place("", [])) for side in ("before", "after"))
    unchanged: Doc = {"hp": 0, "mana": 0, "recovery": 0}
    return StateChange(patch["key"], State(**unchanged | after | before), State(**unchanged | before | after))


def _patch(change: StateChange) -> Doc:
    sides = {"before": fields(change.before), "after": fields(change.after)}
    changed = [name for name in State.FIELDS if sides["before"][name] != sides["after"][name]]
    patch: Doc = {"key": change.key}
    for side, values in sides.items():
        patch[side] = {name: _changed_state().field(name).write(values[name]) for name in changed}
    return patch


def _history(turns: tuple[Doc, ...]) -> tuple[PassedTurn, ...]:
    """A turn whose record is damaged cannot be reversed, nor can any before it; the fight still goes on."""
    history: list[PassedTurn] = []
    for turn in turns:
        try:
            changes = [_change(patch) for patch in turn["patches"]]
        except BadFile:
            history.clear()
        else:
            history.append(
                PassedTurn(
                    turn["round"], turn["turn"], turn["unstarted"], turn["delayed"], changes, turn["between"]
                )
            )
    return tuple(history)


def _with_map(fight: Fight, doc: Doc, at: Place) -> Fight:
    from praecli.formats import boards

    board = boards.read(doc["map"], fight.keys, at.into("map"))
    turns = doc["history"][len(doc["history"]) - len(fight.history) :]
    history = tuple(
        replace(passed, zones=boards.read_zones(list(turn["zones"]), board.grid, at.into("history")))
        for passed, turn in zip(fight.history, turns, strict=True)
    )
    return replace(fight, board=board, history=history)


def read(raw: Mapping[str, Any], at: Place) -> tuple[Fight, Sheets]:
    check_format(raw, at)
    doc = SHAPE.read(raw, at)
    seats, sheets = [], Sheets()
    for seat in doc["seats"]:
        sheet = seat.pop("sheet")
        seats.append(Seat(**seat, throwaway=sheet is not None))
        if sheet is not None:
            sheets[seat["key"]] = sheet
    swaps, punished, provoked = (
        tuple((pair["first"], pair["second"]) for pair in doc[key])
        for key in ("swaps", "punished", "provoked")
    )
    fight = Fight(
        doc["round"],
        doc["turn"],
        tuple(seats),
        _history(doc["history"]),
        swaps,
        punished,
        doc["between"],
        provoked=provoked,
        is_followed=doc["follow_turn"],
        grudges=tuple(Grudge(**grudge) for grudge in doc["grudges"]),
    )
    if fight.turn not in fight.keys or len({seat.key for seat in seats}) < len(seats):
        raise at.refuse("must seat each combatant once, the one whose turn it is among them.")
    return _with_map(fight, doc, at) if doc["map"] is not None else fight, sheets


def to_table(fight: Fight, sheets: Sheets) -> Doc:
    history = [
        {
            "round": passed.round,
            "turn": passed.turn,
            "unstarted": tuple(passed.unstarted),
            "delayed": tuple(passed.delayed),
            "between": passed.between,
            "patches": tuple(_patch(change) for change in passed.changes if change.before != change.after),
        }
        for passed in fight.history
    ]
    seats = [fields(seat) | {"sheet": None if seat.gone else sheets.get(seat.key)} for seat in fight.places]
    doc = {
        "format": FORMAT,
        "round": fight.round,
        "turn": fight.turn,
        "between": fight.between,
        "follow_turn": fight.is_followed,
        "seats": seats,
        "grudges": tuple(grudge._asdict() for grudge in fight.grudges),
        "history": tuple(history),
    }
    for key, pairs in (("swaps", fight.swaps), ("punished", fight.punished), ("provoked", fight.provoked)):
        doc[key] = tuple({"first": first, "second": second} for first, second in pairs)
    if fight.board:
        from praecli.formats import boards

        doc["map"] = boards.to_table(fight.board)
        for turn, passed in zip(history, fight.history, strict=True):
            turn["zones"] = tuple(boards.zones_table(passed.zones, fight.board.grid))
    table: Doc = SHAPE.write(doc)
    return table
