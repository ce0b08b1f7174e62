"""Exact odds, as integer counts of outcomes."""

from functools import lru_cache
from math import comb

SIDES = 10


def marks_for(face: int, copies: int, critical_from: int, pair_marks: int) -> int:
    """Every die of a matched set is a Mark, and one in Critical Range scores again (ruling 1)."""
    matched = copies - 2 + pair_marks if copies > 1 else 0
    return matched + (copies if face >= critical_from else 0)


def chance_of(pool: int, face: int) -> float:
    """That the highest of some dice is at least this. It is inexact, and for searches that ask often."""
    return 0.0 if face > SIDES else 1 - (max(0, face - 1) / SIDES) ** pool


@lru_cache(maxsize=256)
def outcomes(
    pool: int, critical_from: int, pair_marks: int = 2, without: frozenset[int] = frozenset()
) -> dict[tuple[int, int], int]:
    """How many of the 10**pool rolls show each (highest die, Marks), and none of the faces `without`.

    Faces are dealt out from the lowest up, so the face that takes the last die is the highest.
    """
    counts: dict[tuple[int, int], int] = {}
    dealt = {(0, 0): 1}
    for face in range(1, SIDES + 1):
        if face in without:
            continue
        scores = [marks_for(face, copies, critical_from, pair_marks) for copies in range(pool + 1)]
        following: dict[tuple[int, int], int] = {}
        for (used, marks), ways in dealt.items():
            left = pool - used
            for copies in range(left):
                key = used + copies, marks + scores[copies]
                following[key] = following.get(key, 0) + ways * comb(left, copies)
            key = face, marks + scores[left]
            counts[key] = counts.get(key, 0) + ways
        dealt = following
    return counts
