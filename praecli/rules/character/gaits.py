"""How far someone runs, climbs or jumps in a Move, and what a fall does to them."""

from collections.abc import Mapping
from fractions import Fraction

from praecli.core.values import replace
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import remembered
from praecli.rules.rolls import tasks
from praecli.rules.rolls.attempts import Attempt
from praecli.rules.tables.book import Book

# No ground of a map is higher, or as far below 0.
HIGHEST = 99
# In `State.taken`: the height of a jump that has been rolled for.
SPRING = "jump height"


def reached_by(book: Book, gait: str, result: int, farther: int = 1) -> int:
    task = replace(tasks.named(book, "athletics", gait), farther=farther)
    return int(tasks.reach(task, {}, result).get("spaces") or 0)


def _passively(character: Character, task: tasks.Task, measure: str) -> Fraction:
    task = tasks.done_by(character, task)
    passive = tasks.attempt(character, task, {}).check.passive.value
    return tasks.reach(task, {}, passive).get(measure) or Fraction(0)


def _by_either_skill(character: Character, name: str, measure: str) -> Fraction:
    """Acrobatics will do for a climb or a jump (ruling 54)."""
    task = tasks.named(character.book, "athletics", name)
    skills = (task.skill, *(task.row.also if task.row else ()))
    return max(_passively(character, replace(task, skill=skill), measure) for skill in skills)


def spaces(character: Character, gait: str) -> int:
    """At the passive value. Anyone crawls, climbs and swims 1, and runs at least their Pace."""

    def work() -> int:
        if gait in ("climb", "jump"):
            far = int(_by_either_skill(character, gait, "spaces"))
        else:
            far = int(_passively(character, tasks.named(character.book, "athletics", gait), "spaces"))
        if gait == "jump":
            return far
        return max(far, derived.pace(character).value if gait in ("run", "sprint") else 1)

    return remembered(character, (spaces, gait), work)


def hurdle(character: Character) -> int:
    """The length of a passive jump by Athletics alone."""

    def work() -> int:
        return int(_passively(character, tasks.named(character.book, "athletics", "jump"), "spaces"))

    return remembered(character, hurdle, work)


def spring(character: Character) -> int:
    """The whole spaces of height that a passive jump gains."""
    return remembered(
        character, spring, lambda: _by_either_skill(character, "jump", "height") // tasks.FEET_A_SPACE
    )


def _spring_by(book: Book, result: int, farther: int = 1) -> int:
    task = replace(tasks.named(book, "athletics", "jump"), farther=farther)
    return (tasks.reach(task, {}, result).get("height") or 0) // tasks.FEET_A_SPACE


def having_rolled(character: Character, attempt: Attempt, succeeded: bool) -> Character:
    """With how far the TN that was met allows kept for the Move, which on a map is still to be made."""
    gait, met = attempt.task or "run", attempt.check.passive.value
    if succeeded and attempt.needed is not None:
        met = max(met, attempt.needed)
    far = {gait: max(spaces(character, gait), reached_by(character.book, gait, met, attempt.farther))}
    if gait == "jump":
        far[SPRING] = _spring_by(character.book, met, attempt.farther)
    return _with_taken(character, far)


def having_landed(character: Character) -> Character:
    """A jump that was rolled for between fights is good for one walk."""
    return _with_taken(character, {"jump": 0, SPRING: 0})


def _with_taken(character: Character, counts: Mapping[str, int]) -> Character:
    taken = {what: count for what, count in {**character.state.taken, **counts}.items() if count}
    return character if taken == character.state.taken else character.with_state(taken=taken)


def fall_damage(character: Character, height: int) -> int:
    """Less what passive Acrobatics cancels (ruling 138)."""

    def work() -> int:
        task = tasks.done_by(character, tasks.named(character.book, "acrobatics", "fall"))
        passive = tasks.attempt(character, task, {}).check.passive.value
        return tasks.fall_damage(task, {"spaces": Fraction(height)}, passive) or 0

    return remembered(character, (fall_damage, height), work)


def safe_fall(character: Character) -> int:
    """The highest that does no harm."""
    return next((height for height in range(HIGHEST) if fall_damage(character, height + 1)), HIGHEST)


def exertion(book: Book, gait: str) -> int:
    row = tasks.named(book, "athletics", gait).row
    return (row.exertion if row else None) or 0
