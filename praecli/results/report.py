"""What every command answers."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from praecli.core.errors import Reason
from praecli.core.values import Value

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


class Report(Value):
    """A command's result, and whatever else the table should hear."""

    result: Value
    changes: Sequence[Change] = ()
    notes: Sequence[Reason] = ()
    warnings: Sequence[Reason] = ()
    sample: bool = False
    dry_run: bool = False
    over_budget: bool = False
    causes: Sequence[Reason] = ()


class Party(Value, Generic[T]):
    party: Sequence[T]


class Judged(Value):
    """A result that makes the exit status 1 when it is not legal."""

    legal: bool


class Named(Value):
    name: str


def one_or_party(rows: Sequence[Row], party: bool) -> Row | Party[Row]:
    """One character's result stands alone, unless the whole party was asked for."""
    return Party(rows) if party or len(rows) > 1 else rows[0]


def members(result: Row | Party[Row]) -> Sequence[Row]:
    return result.party if isinstance(result, Party) else [result]
