"""TOML is beyond mypy's reach, so the rows are checked against their types here."""

import types
from collections.abc import Mapping, Sequence
from typing import Literal, Union, get_args, get_origin

import pytest

from praecli.core.values import Value, replace
from praecli.engine.commands import Leave, Strike
from praecli.rules.tables import vocabulary
from praecli.rules.tables.book import Book, Table
from praecli.rules.tables.effects import Effect, EffectRow
from praecli.rules.tables.words import Own

BOOK = Book()
TABLES = [table for table in vars(BOOK).values() if isinstance(table, Table)]


def fits(value, kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in arguments
    if origin in (Union, types.UnionType):
        return any(fits(value, option) for option in arguments)
    if origin is Mapping:
        return all(fits(key, arguments[0]) and fits(item, arguments[1]) for key, item in value.items())
    if origin is Sequence:
        return isinstance(value, list | tuple) and all(fits(item, arguments[0]) for item in value)
    if origin is tuple:
        return all(fits(item, part) for item, part in zip(value, arguments, strict=True))
    if isinstance(value, Value) and isinstance(value, kind):
        known = set(vars(value)) <= set(value.FIELDS)
        return known and all(fits(getattr(value, name), field) for name, field in value.FIELDS.items())
    return isinstance(value, str if kind is Own else kind)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_every_row_fits_its_type(table):
    assert [name for name, row in table.items() if not fits(row, type(row))] == []


@pytest.mark.parametrize("wrong", [{"to": "vulnerabel"}, {"to": "dice", "when": "x"}])
def test_a_slip_in_a_row_would_be_caught(wrong):
    assert not fits(Effect(**wrong), Effect)


@pytest.mark.parametrize(
    "slip",
    [
        lambda: Effect(to="dice", amuont=2),
        lambda: Strike(attacker="ace", thorwn=True),
        lambda: Leave(),
        lambda: Leave("ace", "pal"),
        lambda: Leave("ace", key="pal"),
        lambda: replace(Leave("ace"), kye="pal"),
    ],
)
def test_a_value_takes_each_of_its_fields_once_and_nothing_else(slip):
    with pytest.raises(TypeError):
        slip()


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_every_word_that_a_row_asks_about_names_something(table):
    asked = {
        word for row in table.values() if isinstance(row, EffectRow) for word in vocabulary.words_asked(row)
    }
    assert asked - vocabulary.known_words(BOOK) == set()
