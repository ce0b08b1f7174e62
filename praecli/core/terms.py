"""A number that knows its terms, so that no explanation can drift from the arithmetic."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, cast, overload


class Term(NamedTuple):
    source: str
    amount: int
    ruling: str = ""


OVERRIDE = "by override"
# Skips the constructor that NamedTuple writes in Python.
_term = partial(tuple.__new__, Term)
_AMOUNT = attrgetter("amount")


class Total(int):
    """It is an int, so test a missing one with `is None`. `value` is the plain number."""

    terms: tuple[Term, ...]
    # Every int has its plain self under that name, so nothing need be stored.
    value = cast(int, int.real)

    def __new__(cls, terms: Iterable[Term] = ()) -> "Total":
        terms = tuple(terms)
        total = int.__new__(cls, sum(map(_AMOUNT, terms)))
        total.terms = terms
        return total

    def __getnewargs__(self) -> Any:
        return (self.terms,)

    @classmethod
    def of(cls, source: str, amount: int, ruling: str = "") -> "Total":
        return _total((_term((source, amount, ruling)),), amount)

    @overload
    def __add__(self, other: "Total") -> "Total": ...
    @overload
    def __add__(self, other: int) -> int: ...
    def __add__(self, other: int) -> int:
        if not isinstance(other, Total):
            return self.value + other
        if not self.terms:
            return other
        return _total(self.terms + other.terms, self.value + other.value) if other.terms else self

    def __neg__(self) -> "Total":
        return Total(term._replace(amount=-term.amount) for term in self.terms)

    def plus(self, source: str, amount: int, ruling: str = "") -> "Total":
        """With one more term, unless that term adds nothing."""
        if not amount:
            return self
        return _total((*self.terms, _term((source, amount, ruling))), self.value + amount)

    def replaced(self, source: str, value: int, ruling: str = "") -> "Total":
        return self.plus(source, value - self.value, ruling)

    def at_least(self, low: int, ruling: str = "") -> "Total":
        return self if self.value >= low else self.replaced(f"(at least {low})", low, ruling)

    def at_most(self, high: int, ruling: str = "") -> "Total":
        return self if self.value <= high else self.replaced(f"(at most {high})", high, ruling)

    def merged(self) -> list[Term]:
        """With the terms of each source as one. Those that cancel out are gone."""
        by_source: dict[str, Term] = {}
        for term in self.terms:
            earlier = by_source.get(term.source)
            by_source[term.source] = (
                earlier._replace(amount=earlier.amount + term.amount) if earlier else term
            )
        return [term for term in by_source.values() if term.amount or term in self.terms]

    def spoken(self) -> list[Term]:
        """As they are read out at the table, where a monster's own number is no news."""
        return [
            term._replace(source="modifier" if place else "base") if term.source == OVERRIDE else term
            for place, term in enumerate(self.merged())
        ]

    def explained(self) -> str:
        """As in '3 Trained, +1 Boosted'."""
        return ", ".join(
            f"{term.amount:{'+' if index else ''}} {_with_its_ruling(term)}"
            for index, term in enumerate(self.spoken())
        )


def _with_its_ruling(term: Term) -> str:
    if not term.ruling.startswith("house ruling"):
        return term.source
    if term.source.endswith(")"):
        return f"{term.source.removesuffix(')')}, a house ruling)"
    return f"{term.source} (house ruling)"


def _total(terms: tuple[Term, ...], value: int) -> Total:
    """For terms whose sum is already known."""
    total = int.__new__(Total, value)
    total.terms = terms
    return total


ZERO = Total()
