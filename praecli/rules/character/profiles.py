"""Everything that has an effect on a character as they are now, and the answers that follow from it.

An effect may ask about the Health Category, which itself follows from effects. So that is settled here first.
"""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from praecli.core.numbers import LIMIT
from praecli.core.terms import Total
from praecli.rules.character import sources, weighing
from praecli.rules.character.model import Build, Character
from praecli.rules.character.monsters import Trait
from praecli.rules.character.sources import Profile
from praecli.rules.tables.words import HealthCategory

T = TypeVar("T")
LIVING: tuple[HealthCategory, ...] = ("desperate", "marred", "unscathed")


def _in_all(size: Total) -> Total:
    return Total(term._replace(amount=term.amount * len(LIVING)) for term in size.terms)


def full_hp(own: Profile, build: Build) -> Total:
    """Maximum HP before Persistent damage."""
    if build.hp_unknown:
        return Total.of("unknown", LIMIT)
    size = Total.of(f"level {build.level}", build.book.level(build.level).category)
    applying = weighing.applying(own, build, "category", {})
    size += Total(term for source, term in applying if not isinstance(source.row, Trait))
    traits = Total(term for source, term in applying if isinstance(source.row, Trait))
    return (weighing.overridden(build, "max_hp", _in_all(size)) + _in_all(traits)).at_least(1)


def category_tops(full: int) -> Mapping[HealthCategory, int]:
    return {name: max(1, full * (index + 1) // len(LIVING)) for index, name in enumerate(LIVING)}


def death_threshold(build: Build) -> int:
    """The lowest HP at which someone is still alive."""
    return -build.book.level(build.level).category


def category_at(hp: int, tops: Mapping[HealthCategory, int], build: Build) -> HealthCategory:
    if hp <= 0:
        return "dead" if hp < death_threshold(build) else "dying"
    for name, top in tops.items():
        if hp <= top:
            return name
    return LIVING[-1]


def profile(character: Character) -> Profile:
    found: Profile | None = getattr(character, "_profile", None)
    if found is None:
        found = sources.gathered(character, None)
        if found.minds_health:
            tops = found.answers.get(category_tops)
            if tops is None:
                tops = found.answers[category_tops] = category_tops(full_hp(found, character.build).value)
            found = sources.gathered(character, category_at(character.state.hp, tops, character.build))
        object.__setattr__(character, "_profile", found)
    return found


def remembered(character: Character, question: Hashable, work: Callable[[], T]) -> T:
    """The answer to a question that no hit point or resource can change, worked out once for a profile."""
    own = getattr(character, "_profile", None) or profile(character)
    answer: T | None = own.answers.get(question)
    if answer is None:
        answer = work()
        own.keep(question, answer)
    return answer
