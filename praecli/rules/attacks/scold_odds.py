"""The exact odds of one target's share of a Scold, where the whole roll's Marks or faces bear on it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES, marks_for


class ShareOutcome(NamedTuple):
    hits: int
    marks: int
    # Whether any die of the whole roll shows a watched face.
    shown: bool


def outcomes(
    check: Check, dice: int, hits_on: int, watched: frozenset[int], missing: Sequence[tuple[int, int]] = ()
) -> dict[ShareOutcome, Fraction]:
    """The chance of each outcome for a share, together with the other shares in `missing` all missing.

    Those are given as (dice, the face that hits). Faces are dealt from the highest down, and a die that must
    miss joins the free ones once the faces are low enough.
    """
    free = check.pool.value - dice - sum(count for count, _ in missing)
    dealt = Counter({(dice, free, ShareOutcome(0, 0, False)): 1})
    for face in range(SIDES, 0, -1):
        joining = sum(count for count, lowest in missing if lowest == face + 1)
        following: Counter[tuple[int, int, ShareOutcome]] = Counter()
        for (own, others, so_far), ways in dealt.items():
            others += joining
            for of_own in range(own + 1):
                for of_others in range(others + 1):
                    copies = of_own + of_others
                    outcome = ShareOutcome(
                        so_far.hits + of_own if face >= hits_on else so_far.hits,
                        so_far.marks + marks_for(face, copies, check.critical_from, check.pair_marks),
                        so_far.shown or (copies > 0 and face in watched),
                    )
                    choices = comb(own, of_own) * comb(others, of_others)
                    following[own - of_own, others - of_others, outcome] += ways * choices
        dealt = following
    if any(lowest == 1 for _, lowest in missing):
        return {}
    return {
        outcome: check.share(ways) for (own, others, outcome), ways in dealt.items() if not own and not others
    }
