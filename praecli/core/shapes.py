"""Fields that hold other fields: lists, tables with fixed keys, and tables of named things."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from praecli.core.fields import Field, Place, Schema
from praecli.core.names import fold, nearest, quoted

REQUIRED = object()
MOST_ENTRIES = 2000
Doc = dict[str, Any]


def filled(table: Doc) -> Doc:
    """Without whatever is empty, false or 0."""
    return {key: value for key, value in table.items() if value}


class AnyTable(Field):
    """A table that something else reads."""

    def read(self, raw: Any, at: Place) -> Any:
        if not isinstance(raw, Mapping):
            raise at.refuse("must be a table.")
        return raw


class ListOf(Field):
    def __init__(self, item: Field) -> None:
        self.item = item

    def read(self, raw: Any, at: Place) -> tuple[Any, ...]:
        items = raw if isinstance(raw, list) else [raw]
        if len(items) > MOST_ENTRIES:
            raise at.refuse(f"has more than {MOST_ENTRIES:,} entries. Remove some.")
        return tuple(self.item.read(item, at) for item in items)

    def write(self, value: Any, like: Any = None) -> list[Any]:
        return [self.item.write(item) for item in value]

    def with_strays(self, new: Any, old: Any) -> Any:
        if not isinstance(self.item, Record) or not self.item.known_by or not isinstance(old, list):
            return new
        earlier: dict[tuple[Any, ...], list[Any]] = {}
        for entry in old:
            earlier.setdefault(self.item.identity(entry), []).append(entry)
        kept = []
        for entry in new:
            same = earlier.get(self.item.identity(entry))
            kept.append(self.item.with_strays(entry, same.pop(0)) if same else entry)
        return kept

    def schema(self) -> Schema:
        return {"type": "array", "items": self.item.schema()}


class Keyed(Field):
    """A TOML table whose keys may be spelt in more than one way."""

    def key(self, spelling: str) -> str | None:
        raise NotImplementedError

    def field(self, key: str) -> Field:
        raise NotImplementedError

    def with_strays(self, new: Any, old: Any) -> Any:
        if not isinstance(new, Mapping) or not isinstance(old, Mapping):
            return new
        kept = dict(new)
        for spelling, value in old.items():
            key = self.key(spelling)
            if key is None:
                kept[spelling] = value
            elif key in new:
                kept[key] = self.field(key).with_strays(new[key], value)
        return kept

    def _table(self, raw: Any, at: Place) -> Mapping[str, Any]:
        if not isinstance(raw, Mapping):
            raise at.refuse(f"must be a table, written [{'.'.join(at.path)}], not {quoted(raw)}.")
        if len(raw) > MOST_ENTRIES:
            raise at.refuse(f"has more than {MOST_ENTRIES:,} entries. Remove some.")
        return raw

    def _put(self, values: Doc, key: str, raw: Any, at: Place) -> None:
        if key in values:
            raise at.refuse(f"gives {key} a second time. Keep one of the two.")
        values[key] = self.field(key).read(raw, at)


class Record(Keyed):
    """Fixed keys, each with its field and default. Unknown keys are warned about and left in the file.

    A bare value stands for the `short` key alone. A `fleeting` key leaves the file when it is back at
    its default. A `sparse` record reads only what is there. In a list, the keys that it is `known_by` tell it
    from the others.
    """

    def __init__(
        self,
        fields: Mapping[str, tuple[Field, Any]],
        short: str = "",
        fleeting: Collection[str] = (),
        sparse: bool = False,
        known_by: Sequence[str] = (),
    ) -> None:
        self.known_by = known_by
        self.fields, self.short, self.fleeting, self.sparse = fields, short, fleeting, sparse

    def key(self, spelling: str) -> str | None:
        key = fold(spelling).replace(" ", "_")
        return key if key in self.fields else None

    def field(self, key: str) -> Field:
        return self.fields[key][0]

    def default(self, key: str) -> Any:
        return self.fields[key][1]

    def identity(self, raw: Any) -> tuple[Any, ...]:
        """Which entry of a list it is, however it is spelt."""
        if not isinstance(raw, Mapping):
            raw = {self.short: raw}
        given = {self.key(spelling): value for spelling, value in raw.items()}
        return tuple(fold(str(given.get(key, ""))) for key in self.known_by)

    @property
    def blank(self) -> Doc:
        return {key: default for key, (_, default) in self.fields.items()}

    def read(self, raw: Any, at: Place) -> Doc:
        values: Doc = {}
        if self.short and not isinstance(raw, Mapping):
            self._put(values, self.short, raw, at)
        else:
            for spelling, value in self._table(raw, at).items():
                if key := self.key(spelling):
                    self._put(values, key, value, at.into(spelling))
                else:
                    at.into(spelling).warn(
                        f"is not a key that prae knows, so it is ignored.{self._hint(spelling)}"
                    )
        if self.sparse:
            return values
        for key, (_, default) in self.fields.items():
            if default is REQUIRED and key not in values:
                raise at.refuse(f"has no {key}. Add a line such as: {key} = ...")
        return self.blank | values

    def _hint(self, spelling: str) -> str:
        for name, (field, _) in self.fields.items():
            if isinstance(field, Record) and field.key(spelling):
                return f" It belongs under [{name}]."
        near = nearest(spelling, self.fields)
        return f" Did you mean {near}?" if near else ""

    def write(self, value: Doc, like: Any = None) -> Any:
        given = [key for key in self.fields if key in value and value[key] not in (None, self.default(key))]
        if self.short and set(given) <= {self.short}:
            return self.field(self.short).write(value[self.short], like)
        return {key: self.field(key).write(value[key]) for key in given}

    def schema(self) -> Schema:
        table = {
            "type": "object",
            "properties": {key: field.schema() for key, (field, _) in self.fields.items()},
            "required": [key for key, (_, default) in self.fields.items() if default is REQUIRED],
            "additionalProperties": False,
        }
        return {"anyOf": [self.field(self.short).schema(), table]} if self.short else table


def optional(**fields: Field) -> Record:
    """A record that holds only the keys given."""
    return Record({key: (field, None) for key, field in fields.items()}, sparse=True)


class MapOf(Keyed):
    """Named things of one kind. With a `none` value, such as a count of 0, those entries are absent."""

    def __init__(self, names: Field, values: Field, none: Any = None) -> None:
        self.names, self.values, self.none = names, values, none

    def key(self, spelling: str) -> str:
        return str(self.names.read(spelling, Place("", [])))

    def field(self, key: str) -> Field:
        return self.values

    def read(self, raw: Any, at: Place) -> Doc:
        values: Doc = {}
        for spelling, value in self._table(raw, at).items():
            self._put(values, self.names.read(spelling, at), value, at.into(spelling))
        return {key: value for key, value in values.items() if not self._absent(value)}

    def _absent(self, value: Any) -> bool:
        if isinstance(self.values, Record) and self.values.short:
            value = value.get(self.values.short)
        return self.none is not None and value == self.none

    def write(self, value: Doc, like: Any = None) -> Doc:
        return {key: self.values.write(item) for key, item in value.items()}

    def schema(self) -> Schema:
        names = self.names.schema()
        offered = names.get("enum") or names.get("examples") or []
        return {
            "type": "object",
            "properties": {name: self.values.schema() for name in offered},
            "additionalProperties": False if "enum" in names else self.values.schema(),
        }
