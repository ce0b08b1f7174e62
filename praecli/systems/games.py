"""What the small games have in common: a sheet, and a goal or an opponent to roll against."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random
from typing import Generic, Literal, Self, TypedDict, TypeVar

from praecli.core.errors import Hinted, hinted
from praecli.core.fields import Place
from praecli.core.header import Problem
from praecli.core.shapes import Record
from praecli.core.terms import Total
from praecli.core.values import Value, replace

Outcome = Literal["success", "failure", "tie"]
# A sheet's numbers by name, some of them in named groups.
Figures = Mapping[str, "int | str | Total | Figures"]
# Tables of a new sheet.
Tables = Mapping[str, Mapping[str, int]]
# How many of the ways that some dice can fall come to each total.
Spread = Mapping[int, int]


class Header(TypedDict):
    name: str
    npc: bool
    notes: Mapping[str, str]


Sheet = TypeVar("Sheet", bound=Header)


class Game(Value, Generic[Sheet]):
    system: str
    shape: Record
    # Fills in the state that a file leaves out, and refuses what is past a limit.
    settle: Callable[[Sheet, Place], Sheet]
    figures: Callable[[Sheet], Figures]
    problems: Callable[[Sheet], list[Problem]]
    create: Callable[[Random | None], Tables]
    # The unconscious cannot roll.
    unconscious: Callable[[Sheet], bool]
    # Where a new character's typed attributes and skills go.
    attribute_table: str = "attributes"
    skill_table: str = "skills"
    # Attributes that are not typed are 0, not those of `create`.
    starts_blank: bool = False


class Goal(Value):
    """A DC, which is met, or an opponent's total, which is beaten; or neither."""

    dc: int | None = None
    against: int | None = None

    @property
    def needed(self) -> int | None:
        return self.dc if self.against is None else self.against + 1

    def outcome(self, result: int) -> Outcome | None:
        if self.needed is None:
            return None
        if result == self.against:
            return "tie"
        return "success" if result >= self.needed else "failure"


class Opposable(Value, kw_only=True):
    """A roll that can be set against another's."""

    against: int | None = None
    result: Total | None = None
    outcome: Outcome | None = None

    def judged(self, other: "Opposable") -> Self:
        """A side with no result has failed outright, and any roll beats it."""
        against = other.result.value if other.result is not None else None
        if self.result is None:
            return replace(self, against=against)
        return replace(
            self, against=against, outcome=Goal(against=against).outcome(self.result.value) or "success"
        )


Roll = TypeVar("Roll", bound=Opposable)


class Side(Value, Generic[Sheet, Roll]):
    """One side of an opposed roll, afterwards."""

    sheet: Sheet
    roll: Roll


def chance_to_meet(spread: Spread, needed: int) -> Fraction:
    return Fraction(sum(ways for total, ways in spread.items() if total >= needed), sum(spread.values()))


def chance_to_beat(own: Spread, other: Spread) -> Fraction:
    wins = sum(ways * sum(other[lower] for lower in other if lower < total) for total, ways in own.items())
    return Fraction(wins, sum(own.values()) * sum(other.values()))


def unconscious(name: str, system: str) -> Hinted:
    return hinted(f"{name} is unconscious, and cannot roll.", "unconscious", system)


def no_check_due(name: str) -> Hinted:
    return hinted(f"No check is due for {name}.", "no check due")


def not_set_directly(name: str) -> Hinted:
    if name == "max stamina":
        return hinted("Maximum Stamina is Health + Discipline.", "not set directly", name)
    if name == "progress":
        return hinted("Progress belongs to a skill.", "not set directly", name)
    return hinted(f"'{name}' is counted for each item.", "not set directly", name)
