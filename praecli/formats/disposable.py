"""Values kept as JSON from one command to the next.

Such a file has no version, and a damaged one holds nothing. A released field that goes needs a migration.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from praecli.core.errors import Refusal
from praecli.core.fields import Place
from praecli.core.terms import Term, Total
from praecli.core.values import Value, fields, replace
from praecli.formats import characters, migrations
from praecli.rules.character.model import Character, Condition
from praecli.rules.character.records import Records
from praecli.rules.tables.book import Book

Kept = TypeVar("Kept", bound=Value)
# The fields that hold characters' keys, or are keyed by them.
_OF_KEYS = frozenset(
    {
        "key",
        "victim",
        "attacker",
        "roller",
        "allies",
        "near",
        "around",
        "target",
        "targets",
        "spared",
        "characters",
        "defences",
        "used",
    }
)


def _encoded(value: object) -> Any:
    """A list is always [its kind, its contents], so that nothing a user has named can be taken for a tag."""
    if isinstance(value, Character):
        return ["Character", [value.key, characters.to_table(value.with_records(Records()))]]
    if isinstance(value, Value):
        return [type(value).__name__, _encoded(fields(value))]
    if isinstance(value, Total):
        return ["Total", value.terms]
    if isinstance(value, Condition):
        return ["Condition", value]
    if isinstance(value, list | tuple):
        return ["tuple", [_encoded(item) for item in value]]
    if isinstance(value, dict):
        return {key: _encoded(item) for key, item in value.items()}
    return value


def _decoded(raw: Any, book: Book, kinds: Mapping[str, type[Value]]) -> Any:
    if isinstance(raw, dict):
        return {key: _decoded(item, book, kinds) for key, item in raw.items()}
    if not isinstance(raw, list):
        return raw
    kind, contents = raw
    match kind:
        case "Character":
            key, table = contents
            return characters.read(table, key, book, Place("", []))
        case "Total":
            return Total(Term(*term) for term in contents)
        case "Condition":
            return Condition(*contents)
        case "tuple":
            return tuple(_decoded(item, book, kinds) for item in contents)
        case "State":
            contents = migrations.state_without_acts(contents)
    # A field that has been added since has its default.
    return kinds[kind](**_decoded(contents, book, kinds))


def encode(value: Value) -> bytes:
    return json.dumps(_encoded(value), separators=(",", ":")).encode()


def decode(contents: bytes, book: Book, kind: type[Kept], parts: Iterable[type[Value]]) -> Kept | None:
    """`parts` are the other kinds of value that it may hold."""
    kinds: list[type[Value]] = [kind, *parts]
    try:
        value = _decoded(json.loads(contents), book, {one.__name__: one for one in kinds})
    except (ValueError, TypeError, LookupError, RecursionError, Refusal):
        return None
    return value if isinstance(value, kind) else None


def rekeyed(value: Kept, old: str, new: str) -> Kept:
    """With every mention of a character's key changed, as when their file is renamed."""

    def changed(item: Any, of_keys: bool) -> Any:
        if isinstance(item, Character):
            return replace(item, key=changed(item.key, True), state=changed(item.state, False))
        if isinstance(item, Value):
            return type(item)(
                **{name: changed(part, name in _OF_KEYS) for name, part in fields(item).items()}
            )
        if isinstance(item, Condition):
            return item._replace(by=changed(item.by, True), against=changed(item.against, True))
        if isinstance(item, dict):
            return {changed(key, of_keys): changed(part, False) for key, part in item.items()}
        if type(item) in (list, tuple):
            return tuple(changed(part, of_keys) for part in item)
        if item == f"against {old}":
            return f"against {new}"
        return new if of_keys and item == old else item

    result: Kept = changed(value, False)
    return result
