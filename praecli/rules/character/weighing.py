"""Which of a profile's effects apply in a situation, and what each adds."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from praecli.core.names import title
from praecli.core.terms import OVERRIDE, Term, Total
from praecli.rules.character.model import Build, per_build
from praecli.rules.character.sources import Profile, Source
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import Conditional, ConditionRow, Effect
from praecli.rules.tables.words import EffectTarget, Override

# What holds at this moment, each with its count: {"lore": 1, "boosted": 2, "threats": 3}.
Situation = Mapping[str, int]


def holds(rule: Conditional, known: Situation, situation: Situation) -> bool:
    for word in rule.when:
        if situation.get(word, 0) <= 0 and known.get(word, 0) <= 0:
            return False
    for word in rule.unless:
        if situation.get(word, 0) > 0 or known.get(word, 0) > 0:
            return False
    return not rule.any or any(situation.get(word, 0) > 0 or known.get(word, 0) > 0 for word in rule.any)


def times(rule: Conditional, known: Situation, situation: Situation) -> int:
    """How many times over an effect or a step counts."""
    count = 1 if rule.per is None else max(situation.get(rule.per, 0), known.get(rule.per, 0))
    return count // rule.over


@lru_cache(maxsize=4096)
def _brought_by(book: Book, name: str, count: int, target: EffectTarget) -> Sequence[tuple[Source, Effect]]:
    """The effects on one number of a word of the situation, if that is a condition or a position."""
    if name in book.conditions:
        source = Source(book.conditions.label(name), book.conditions[name], count)
    else:
        state = book.states[name]
        source = Source(title(state.shown) if state.shown else book.states.label(name), state, count)
    return [(source, effect) for effect in source.row.effects if effect.to == target]


@per_build
def _styled(build: Build) -> set[EffectTarget]:
    return {effect.to for name in build.styles for effect in build.book.styles[name].effects}


def _styles(build: Build, known: Situation, situation: Situation) -> Iterator[Source]:
    book = build.book
    for name in dict.fromkeys(build.styles):
        style = book.styles[name]
        if situation.get(f"style {name}") or situation.get(style.implied_by) or known.get(style.implied_by):
            yield Source(book.styles.label(name), style)


def _faces(source: Source, situation: Situation) -> bool:
    """A condition against one creature holds only when they are the one opposed."""
    opponent = source.condition.against if source.condition else ""
    return not opponent or bool(situation.get(f"against {opponent}"))


def applying(
    own: Profile, build: Build, target: EffectTarget, situation: Situation, extra: tuple[Source, ...] = ()
) -> list[tuple[Source, Term]]:
    book, candidates = build.book, list(own.effects.get(target, ()))
    for name in filter(book.circumstances.__contains__, situation):
        if situation[name] and (not own.facts.get(name) or name in book.conditions):
            candidates += _brought_by(book, name, situation[name], target)
    if build.styles and situation.get("strike") and target in _styled(build):
        extra = (*_styles(build, own.facts, situation), *extra)
    for source in extra:
        candidates += [(source, effect) for effect in source.row.effects if effect.to == target]
    return _counted(candidates, own.facts, situation) if candidates else []


def _counted(
    candidates: Sequence[tuple[Source, Effect]], known: Situation, situation: Situation
) -> list[tuple[Source, Term]]:
    found: dict[str | int, tuple[Source, Term]] = {}
    for source, effect in candidates:
        here = situation
        if source.condition and situation.get(f"against {source.condition.by}"):
            here = {**situation, "creator": 1}
        if not holds(effect, known, here) or not _faces(source, situation):
            continue
        counts_once = effect.once or (isinstance(source.row, ConditionRow) and source.row.once)
        amount = effect.amount * times(effect, known, here) * (1 if counts_once else source.stacks)
        # Only the highest of a group counts. Most effects are a group of their own.
        group = effect.bonus or (id(effect) if counts_once else len(found))
        if amount and (group not in found or amount > found[group][1].amount):
            found[group] = source, Term(source.label, amount, effect.ruling)
    return list(found.values())


def overridden(build: Build, key: Override, value: Total) -> Total:
    return Total.of(OVERRIDE, build.overrides[key]) if key in build.overrides else value
