"""Changing a player's file: only the values that differ, under the player's own spelling of each key."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import tomli_w
import tomlkit
from tomlkit.container import OutOfOrderTableProxy
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Table

from praecli.core.errors import BadFile
from praecli.core.fields import Field, Place
from praecli.core.shapes import Doc, Keyed, ListOf, MapOf, Record
from praecli.store.documents import decode, encode_like

# A second pass writes values that were implied before the first, such as HP when its maximum changes.
_PASSES = 2


def rewrite(data: bytes, file: str, shape: Record, read: Callable[[bytes], Doc], wanted: Doc) -> bytes:
    """The file with the wanted values, proved by reading it back."""
    current = read(data)
    for _ in range(_PASSES):
        text = decode(data, file)
        try:
            document = tomlkit.parse(text.replace("\r\n", "\n"))
            _patch(document, shape, current, wanted)
        except TOMLKitError:
            break
        data = encode_like(data, tomlkit.dumps(document))
        current = read(data)
        if current == wanted:
            return data
    raise BadFile(
        f"{file} cannot be changed safely as it is laid out. Give each table a [heading] of its own."
    )


def _patch(table: Any, shape: Keyed, before: Doc, after: Doc) -> None:
    spellings = {shape.key(spelling): spelling for spelling in table}
    for key in {**after, **before}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        field, spelling = shape.field(key), spellings.get(key)
        spent = isinstance(shape, Record) and key in shape.fleeting and new == shape.default(key)
        if new is None or spent:
            if spelling is not None:
                _remove(table, spelling, shape)
        elif spelling is None:
            _add(table, key, field, old, new)
        elif isinstance(field, Keyed) and isinstance(table[spelling], Mapping):
            _patch(table[spelling], field, old or {}, new)
        elif (
            isinstance(field, ListOf)
            and isinstance(field.item, Record)
            and isinstance(table[spelling], Array | AoT)
        ):
            _patch_entries(table[spelling], field.item, old or (), new)
        elif (
            isinstance(field, ListOf)
            and isinstance(table[spelling], Array)
            and len(table[spelling]) == len(old or ())
        ):
            _patch_list(table[spelling], field, new)
        else:
            table[spelling] = _inline(field.write(new, table[spelling]))


def _add(table: Any, key: str, field: Field, old: Any, new: Any) -> None:
    if isinstance(field, Keyed) and isinstance(table, tomlkit.TOMLDocument):
        section = tomlkit.table()
        _patch(section, field, old or {}, new)
        table[key] = section
        return
    if (
        isinstance(field, ListOf)
        and isinstance(field.item, Record)
        and isinstance(table, tomlkit.TOMLDocument)
    ):
        entries = tomlkit.aot()
        _patch_entries(entries, field.item, (), new)
        table[key] = entries
        return
    value = _inline(field.write(new))
    if isinstance(table, Table) and not table.is_super_table():
        _add_above_comments(table, key, value)
    else:
        table[key] = value


def _add_above_comments(table: Table, key: str, value: Any) -> None:
    """Comments at the foot of a table introduce the next one, so they stay at the foot."""
    body = table.value.body
    foot = []
    while body and body[-1][0] is None and body[-1][1].as_string():
        foot.append(body.pop())
    table[key] = value
    body.extend(reversed(foot))


def _remove(table: Any, spelling: str, shape: Keyed) -> None:
    entry = table[spelling]
    commented = not isinstance(entry, OutOfOrderTableProxy | bool) and entry.trivia.comment
    if commented and isinstance(shape, MapOf) and shape.none is not None:
        # Deleting the line would take the player's comment with it.
        table[spelling] = shape.none
    else:
        del table[spelling]


def _patch_list(array: Array, shape: ListOf, wanted: tuple[Any, ...]) -> None:
    held = [shape.item.read(raw, Place("", [])) for raw in array.unwrap()]
    for index, value in enumerate(wanted):
        while index < len(held) and held[index] != value and value in held[index:]:
            del array[index], held[index]
        if index == len(held):
            array.append(_inline(shape.item.write(value)))
            held.append(value)
        elif held[index] != value:
            array[index], held[index] = _inline(shape.item.write(value)), value
    for index in reversed(range(len(wanted), len(held))):
        del array[index]


def _patch_entries(entries: Array | AoT, shape: Record, before: Sequence[Doc], wanted: Sequence[Doc]) -> None:
    """A list of tables. Each that stays is edited where it stands."""
    held = list(before)
    for index, value in enumerate(wanted):
        later = [shape.identity(one) for one in held[index:]]
        for _ in range(later.index(shape.identity(value)) if shape.identity(value) in later else 0):
            del entries[index], held[index]
        if index == len(held):
            entries.append(tomlkit.table() if isinstance(entries, AoT) else tomlkit.inline_table())
            held.append(shape.blank)
        if isinstance(entries[index], Mapping):
            _patch(entries[index], shape, held[index], value)
        elif held[index] != value:
            entries[index] = _inline(shape.write(value))
    for index in reversed(range(len(wanted), len(held))):
        del entries[index]


def _inline(value: Any) -> Any:
    if isinstance(value, str) and "\n" in value:
        # tomlkit's own would put the first line beside the quotes.
        return tomlkit.parse(tomli_w.dumps({"text": value}, multiline_strings=True))["text"]
    if not isinstance(value, dict):
        return value
    table: InlineTable = tomlkit.inline_table()
    table.update({key: _inline(item) for key, item in value.items()})
    return table
