"""condition add and remove, cleanse and defend."""

from praecli.actions import conditions
from praecli.cli.jobs import Job, job
from praecli.cli.options import PARTY, TARGET, argument, flag, split, text
from praecli.views.report import nothing

_WORDS = argument("[DURATION] CONDITION [N]")


def add(
    words: list[str] = _WORDS,
    by: str | None = text("--by", "NAME", "Its creator, if not whoever's turn it is."),
    new: bool = flag("--new", "A condition of your own, however like another it is spelt."),
    target: list[str] | None = TARGET,
    party: bool = PARTY,
) -> Job:
    """Add a condition, for the Combat unless you give another duration.

    The durations are short, round, combat, rest, day and chronic. Or give rounds or, on the clock, a span.

    prae condition add burning 2
    prae condition add round impaired -t bram
    prae condition add stunned 2 rounds
    """
    return job(nothing, conditions.add, words, split(target), by, new, party)


def remove(words: list[str] = argument("[DURATION] HELD [N]"), target: list[str] | None = TARGET) -> Job:
    """Remove a condition, or some stacks of it.

    prae condition remove burning
    """
    return job(nothing, conditions.remove, words, split(target))


def cleanse(
    words: list[str] = argument("HELD"),
    focus: bool = flag("--focus", "Use your Focus and 1 Recovery, not your Action."),
    target: str | None = text("--target -t", "NAME", "Who Cleanses; the same as -c."),
) -> Job:
    """End every stack of a Short, Round or Combat condition.

    prae cleanse burning
    """
    return job(nothing, conditions.cleanse, " ".join(words), focus, target)


def defend() -> Job:
    """Use your Action for Round Covered.

    prae defend
    """
    return job(nothing, conditions.defend)
