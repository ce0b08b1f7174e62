"""Attitude and trust: five ranks of three degrees, as one scale from -7 to 7 (ruling 111)."""

from typing import NamedTuple

from praecli.core.errors import Usage
from praecli.core.fields import Choice, Phrase, Text, Whole
from praecli.core.names import fold, match
from praecli.core.numbers import MINUS, whole
from praecli.core.shapes import Record

SCALES = {
    "attitude": ("hate", "dislike", "apathy", "like", "love"),
    "trust": ("distrust", "suspicious", "wary", "confident", "trust"),
}
SKILLS = {"attitude": "charm", "trust": "diplomacy"}
DEBTS = ("simple", "small", "moderate", "large", "massive", "life")
HOURS_A_ROLL = 3
TOP = 7


class Standing(NamedTuple):
    rank: str
    degree: int
    # Ranks above the middle one, -2 to 2.
    level: int


def standing(scale: str, step: int) -> Standing:
    distance = (abs(step) + 1) // 3
    level = distance if step > 0 else -distance
    return Standing(SCALES[scale][level + 2], abs(step) - 3 * distance + 2 if distance else step, level)


def step_of(scale: str, rank: str, degree: str | None) -> int:
    level = SCALES[scale].index(rank) - 2
    if not level:
        return whole(degree or 0, f"The degree of {rank}", -1, 1)
    # The book writes the degrees of the two low ranks with a minus.
    typed = (degree or "1").lstrip(f"-{MINUS}") if level < 0 else degree or "1"
    distance = 3 * abs(level) - 2 + whole(typed, f"The degree of {rank}", 1, 3)
    return distance if level > 0 else -distance


def spell(scale: str, step: int) -> str:
    rank, degree, _ = standing(scale, step)
    return f"{rank} {degree}"


def needed(step: int) -> int:
    """Successes to move one degree."""
    return 3 + 3 * abs(standing("attitude", step).level)


def invest(step: int, successes: int) -> tuple[int, int]:
    """The step reached, and the successes left toward the next."""
    while step < TOP and successes >= needed(step):
        successes -= needed(step)
        step += 1
    return step, successes if step < TOP else 0


def _phrase(scale: str) -> Phrase:
    def parse(text: str, _: object) -> int:
        rank, _, degree = text.partition(" ")
        if fold(rank) not in SCALES[scale]:
            raise Usage(f"Write it in full, as in: {match(rank, SCALES[scale], f'rank of {scale}')} 1.")
        return step_of(scale, fold(rank), degree.strip() or None)

    return Phrase(parse, lambda step: spell(scale, step))


RELATIONSHIP = Record(
    {
        "attitude": (_phrase("attitude"), 0),
        "attitude_successes": (Whole(), 0),
        "trust": (_phrase("trust"), 0),
        "trust_successes": (Whole(), 0),
        "mood": (Text(), "calm"),
        "intensity": (Whole(0, 4), 0),
        "owes": (Choice("debt", DEBTS), None),
        "owed": (Choice("debt", DEBTS), None),
    }
)
