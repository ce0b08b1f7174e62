"""What every command answers."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, SupportsIndex, TypeVar

from praecli.core.errors import Reason
from praecli.core.numbers import plain
from praecli.core.terms import Total
from praecli.core.values import Message, Value, keyed, replace
from praecli.results.saying import say

T = TypeVar("T", covariant=True)
Row = TypeVar("Row")


Tracked = str | int | None


class Change(Value):
    """One value on someone's sheet, before and after a command."""

    name: str
    what: str
    old: Tracked
    new: Tracked


def spelt(value: Tracked) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


# Worked out only if someone asks.
Differences = Callable[[], Sequence[Change]]


class Document(Value):
    """The result's text is a whole file, such as a hand-out: UTF-8, never wrapped, with nothing added."""

    output: str | None = None
    # That file is JSON already, so there is no text to add to its keys.
    is_json: bool = False


class Sequel(Value):
    """The flag that turns a preview into the deed."""

    purpose: str
    flag: str


class Witnessed(Value):
    """All that the players saw of a command."""

    deeds: Sequence[Message]
    changes: Sequence[Change]
    # It changed someone other than the one who gave it.
    reaches_others: bool


class Report(Value):
    """A command's result, and whatever else the table should hear."""

    # Where `changes` keeps its answer.
    __slots__ = ("_changes",)

    result: Value
    differences: Sequence[Differences] = ()
    notes: Sequence[Reason] = ()
    warnings: Sequence[Reason] = ()
    sample: bool = False
    dry_run: bool = False
    over_budget: bool = False
    causes: Sequence[Reason] = ()
    document: Document | None = None
    sequel: Sequel | None = None
    # The time in the game, for the log.
    when: str = ""
    # Only for a command from a player's own link.
    witnessed: Witnessed | None = None

    @property
    def changes(self) -> list[Change]:
        changes: list[Change] | None = getattr(self, "_changes", None)
        if changes is None:
            changes = [change for differences in self.differences for change in differences()]
            object.__setattr__(self, "_changes", changes)
        return changes


if TYPE_CHECKING:

    class Told(Protocol):
        def to_dict(self) -> dict[str, Any]: ...
        def text(self) -> str: ...


class _Kept(Value):
    """All that a report tells, for a result that leaves its game behind."""

    keys: dict[str, Any]
    words: str

    def to_dict(self) -> dict[str, Any]:
        return self.keys

    def text(self) -> str:
        return self.words


class Result(Value):
    """What a command answers. Its fields are its JSON keys, and `str` gives it as the terminal shows it."""

    __slots__ = ("_told",)

    def told(self, by: "Told") -> Self:
        """A copy that knows the rest of its command's report."""
        copy = replace(self)
        object.__setattr__(copy, "_told", by)
        return copy

    def to_dict(self) -> dict[str, Any]:
        """Just what the command prints as JSON, with its changes, notes and warnings."""
        told: Told | None = getattr(self, "_told", None)
        keys: dict[str, Any] = told.to_dict() if told else as_data(self)
        return keys

    def __str__(self) -> str:
        told: Told | None = getattr(self, "_told", None)
        return told.text() if told else repr(self)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        if not hasattr(self, "_told"):
            return super().__reduce_ex__(protocol)
        return Result.told, (replace(self), _Kept(self.to_dict(), str(self)))

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """The keys that a part brings with it are attributes too."""
            if name.startswith("_") or name not in (keys := keyed(self)):
                raise AttributeError(f"{type(self).__name__} has no attribute {name}. Look in to_dict().")
            return keys[name]


class Mixed(Result):
    """Most of its keys come from a `Flat` part, so mypy lets any name pass."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


def as_data(value: object) -> Any:
    """As JSON would give it back."""
    if isinstance(value, Total):
        return value.value
    if isinstance(value, Fraction):
        return plain(value)
    if isinstance(value, Message):
        return say(value)
    if isinstance(value, Value):
        return as_data(keyed(value))
    if isinstance(value, dict):
        return {str(key): as_data(item) for key, item in value.items()}
    return [as_data(item) for item in value] if isinstance(value, list | tuple) else value


class Party(Result, Generic[T]):
    party: Sequence[T]


class Judged(Result):
    """A result that makes the exit status 1 when it is not legal."""

    legal: bool


class Named(Result):
    name: str


def one_or_party(rows: Sequence[Row], party: bool) -> Row | Party[Row]:
    """One character's result stands alone, unless the whole party was asked for."""
    return Party(rows) if party or len(rows) > 1 else rows[0]


def members(result: Row | Party[Row]) -> Sequence[Row]:
    return result.party if isinstance(result, Party) else [result]
