"""Attitude and trust: five ranks of three degrees, as one scale from -7 to 7 (ruling 111)."""

from praecli.core.numbers import MINUS, whole
from praecli.core.values import Value, replace
from praecli.rules.character.records import Relationship
from praecli.rules.tables.words import Scale

SCALES: dict[Scale, tuple[str, ...]] = {
    "attitude": ("hate", "dislike", "apathy", "like", "love"),
    "trust": ("distrust", "suspicious", "wary", "confident", "trust"),
}
SKILLS: dict[Scale, str] = {"attitude": "charm", "trust": "diplomacy"}
HOURS_A_ROLL = 3
# A Controlled roll gives a success for each of these TNs that it meets (ruling 150).
CHART = (5, 8, 11, 14)
TOP = 7


class Standing(Value):
    rank: str
    degree: int
    # Ranks above the middle one, -2 to 2.
    level: int


def standing(scale: Scale, step: int) -> Standing:
    distance = (abs(step) + 1) // 3
    level = distance if step > 0 else -distance
    return Standing(SCALES[scale][level + 2], abs(step) - 3 * distance + 2 if distance else step, level)


def step_of(scale: Scale, rank: str, degree: str | None) -> int:
    level = SCALES[scale].index(rank) - 2
    if not level:
        return whole(degree or 0, f"The degree of {rank}", -1, 1)
    typed = degree or "1"
    if level < 0:
        # The book writes the degrees of the two low ranks with a minus.
        typed = typed.lstrip(f"-{MINUS}")
    distance = 3 * abs(level) - 2 + whole(typed, f"The degree of {rank}", 1, 3)
    return distance if level > 0 else -distance


def spell(scale: Scale, step: int) -> str:
    found = standing(scale, step)
    return f"{found.rank} {found.degree}"


def needed(step: int) -> int:
    """Successes to move one degree."""
    return 3 + 3 * abs(standing("attitude", step).level)


def charted(result: int) -> int:
    return len([tn for tn in CHART if result >= tn])


def progress(relationship: Relationship, scale: Scale) -> tuple[int, int]:
    """The step on a scale, and the successes toward the next."""
    if scale == "attitude":
        return relationship.attitude, relationship.attitude_successes
    return relationship.trust, relationship.trust_successes


def with_progress(relationship: Relationship, scale: Scale, step: int, successes: int) -> Relationship:
    if scale == "attitude":
        return replace(relationship, attitude=step, attitude_successes=successes)
    return replace(relationship, trust=step, trust_successes=successes)


def resentful(relationship: Relationship, degrees: int) -> Relationship:
    """With the attitude lowered. The successes toward the next degree go with the old one."""
    return with_progress(relationship, "attitude", max(-TOP, relationship.attitude - degrees), 0)


def invest(relationship: Relationship, scale: Scale, gained: int) -> Relationship:
    step, successes = progress(relationship, scale)
    successes += gained
    while step < TOP and successes >= needed(step):
        successes -= needed(step)
        step += 1
    return with_progress(relationship, scale, step, successes if step < TOP else 0)
