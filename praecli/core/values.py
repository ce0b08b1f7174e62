"""Frozen records that mypy checks as it does dataclasses.

A frozen dataclass takes about 0.8 ms to define and a NamedTuple 0.13 ms. A roll loads about a hundred
records, so they share this base, which generates no code.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, dataclass_transform

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__

# How a field of a result appears in JSON, if not under its own name.
# Its own keys stand in its place.
Flat = Annotated[T, "flat"]
# It is left out when it is None.
Sparse = Annotated[T | None, "sparse"]
# It is for the view, and is no key at all.
ForText = Annotated[T, "for text"]


@dataclass_transform(frozen_default=True)
class Value:
    # Each field's annotation, inherited ones first.
    FIELDS: ClassVar[dict[str, Any]] = {}
    _DEFAULTS: ClassVar[dict[str, Any]] = {}
    _NAMES: ClassVar[frozenset[str]] = frozenset()
    _COUNT: ClassVar[int] = 0
    _NEEDED: ClassVar[frozenset[str]] = frozenset()
    # The fewest values that do without any keyword.
    _LEAST: ClassVar[int] = 0

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__()
        annotations: dict[str, Any] = {}
        defaults: dict[str, Any] = {}
        needed: set[str] = set()
        for parent in cls.__bases__:
            if parent is not Value and issubclass(parent, Value):
                annotations |= parent.FIELDS
                defaults |= parent._DEFAULTS
                needed |= parent._NEEDED
        own, attributes = cls.__annotations__, vars(cls)
        given = {name: attributes[name] for name in own if name in attributes}
        cls.FIELDS, cls._DEFAULTS = annotations | own, defaults | dict.fromkeys(own) | given
        cls._NAMES, cls._NEEDED = frozenset(cls.FIELDS), frozenset(needed.union(own).difference(given))
        cls._COUNT = len(cls.FIELDS)
        needed_first = cls._NEEDED.issuperset(list(cls.FIELDS)[: len(cls._NEEDED)])
        cls._LEAST = len(cls._NEEDED) if needed_first else cls._COUNT
        # Python 3.11 reads a field far more slowly if the class has an attribute of that name.
        for name in given:
            delattr(cls, name)
        # mypy lets nothing assign to this name.
        setattr(cls, "__match_args__", tuple(cls.FIELDS))  # noqa: B010

    def __init__(self, *values: Any, **named: Any) -> None:
        if not named and self._LEAST <= len(values) <= self._COUNT:
            whole = self._DEFAULTS.copy()
            whole.update(zip(self.FIELDS, values))  # noqa: B905 (the keyword doubles zip's cost)
            _set(self, "__dict__", whole)
            return
        given = len(values) + len(named)
        if values:
            named.update(zip(self.FIELDS, values))  # noqa: B905
        whole = self._DEFAULTS | named
        if (
            len(named) != given
            or len(whole) != self._COUNT
            or (given < self._COUNT and not named.keys() >= self._NEEDED)
        ):
            raise _misfit(self, named)
        _set(self, "__dict__", whole)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen; use replace().")

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return isinstance(other, Value) and type(other) is type(self) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({fields(self)})"


Kind = TypeVar("Kind", bound=Value)


def _misfit(value: Value, given: Iterable[str]) -> TypeError:
    return TypeError(
        f"{type(value).__name__} takes {', '.join(value.FIELDS) or 'nothing'}, once each, "
        f"and was given {', '.join(given) or 'nothing'}."
    )


class Message(Value):
    """Something for the user to hear, kept as facts because code reads them too. `str` gives its sentence."""

    # The model knows no commands. Where the way out is one, this is its name in `results.ways_out`.
    hint = ""
    # Whether it tells of one more happening each time, and so is said as often as it is given.
    recurs = False

    def details(self) -> Sequence[object]:
        """What the wording of that way out needs."""
        return ()


def fields(value: Value) -> dict[str, Any]:
    return value.__dict__.copy()


def unusual(value: Value) -> dict[str, Any]:
    """The fields that are not as they would be if left out."""
    return {name: item for name, item in value.__dict__.items() if item != value._DEFAULTS[name]}


def keyed(value: Value) -> dict[str, object]:
    """A value's JSON keys, one level deep."""
    keys: dict[str, object] = {}
    for name, item in fields(value).items():
        markers = getattr(value.FIELDS[name], "__metadata__", ())
        if not markers or ("sparse" in markers and item is not None):
            keys[name] = item
        elif "flat" in markers and item is not None:
            keys |= keyed(item) if isinstance(item, Value) else item
    return keys


def with_changes(value: Kind, changes: dict[str, Any]) -> Kind:
    """As `replace`, for a caller whose own keywords have been checked."""
    if not value._NAMES.issuperset(changes):
        raise _misfit(value, changes)
    copy = _new(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
    return copy


if TYPE_CHECKING:
    # mypy checks the names and types of the changes for this function alone.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        if not value._NAMES.issuperset(changes):
            raise _misfit(value, changes)
        copy = _new(type(value))
        _set(copy, "__dict__", value.__dict__ | changes)
        return copy


def with_entry(table: Mapping[str, T], name: str, entry: T | None) -> dict[str, T]:
    """A copy of a table with one entry set or, for None, removed."""
    if entry is None:
        return {key: kept for key, kept in table.items() if key != name}
    return {**table, name: entry}
