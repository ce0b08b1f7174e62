"""A roll shared through the Harmony ritual."""

from collections.abc import Sequence

from praecli.core.terms import Term, Total
from praecli.rules.rolls.checks import Check


def shared_impairments(own: Check, everyone: Sequence[Check]) -> Total:
    """The dice lost for the others' impairments. One that several have counts once, at its worst."""

    def impairments(check: Check) -> dict[str, int]:
        return {
            term.source: term.amount
            for term in check.pool.terms
            if term.amount < 0 and term.ruling != "ruling 6"
        }

    worst: dict[str, int] = {}
    for check in everyone:
        for source, amount in impairments(check).items():
            worst[source] = min(amount, worst.get(source, 0))
    counted = impairments(own)
    further = {source: amount - counted.get(source, 0) for source, amount in worst.items()}
    return Total(Term(f"shared {source}", amount) for source, amount in further.items() if amount)
