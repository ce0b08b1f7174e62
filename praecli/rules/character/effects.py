"""The one path for modifiers. Gear, load, conditions, injuries, Talents and homebrew are all sources of
effects, and an effect says to what, how much and when."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from praecli.core.names import title
from praecli.core.terms import OVERRIDE, Term, Total
from praecli.rules.character import conditions
from praecli.rules.character.model import Build, Character
from praecli.rules.character.sources import Source, in_effect, profile, remembered
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import Conditional, ConditionRow, Effect
from praecli.rules.tables.words import EffectTarget, Override

# What holds at this moment, each with its count: {"lore": 1, "boosted": 2, "threats": 3}.
Situation = Mapping[str, int]
NOTHING: Situation = {}
_NONE = Total()


def whether(**truths: bool) -> dict[str, int]:
    """A situation in which each of these words counts once if it is so. An underscore is a space."""
    return {word.replace("_", " "): 1 if so else 0 for word, so in truths.items()}


def stacked(first: Situation, second: Situation) -> dict[str, int]:
    """Both situations, with the counts of a word in both added up."""
    if not second:
        return dict(first)
    return {word: first.get(word, 0) + second.get(word, 0) for word in (*first, *second)}


def facing(character: Character, others: Iterable[str]) -> dict[str, int]:
    """Whom someone is up against, if that matters to them. Left out, more of their answers can be reused."""
    return {f"against {key}": 1 for key in others} if profile(character).is_personal else {}


def facts(character: Character) -> Mapping[str, int]:
    """What is true of the character, for an effect's `when` and `per`."""
    return profile(character).facts


def count_of(character: Character, situation: Situation, word: str) -> int:
    return max(situation.get(word, 0), facts(character).get(word, 0))


def _holds(rule: Conditional, known: Situation, situation: Situation) -> bool:
    def is_so(word: str) -> bool:
        return situation.get(word, 0) > 0 or known.get(word, 0) > 0

    if not all(map(is_so, rule.when)) or any(map(is_so, rule.unless)):
        return False
    return not rule.any or any(map(is_so, rule.any))


def holds(rule: Conditional, character: Character, situation: Situation) -> bool:
    return _holds(rule, facts(character), situation)


def times(rule: Conditional, character: Character, situation: Situation) -> int:
    """How many times over an effect or a step counts."""
    count = 1 if rule.per is None else count_of(character, situation, rule.per)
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


def _styles(character: Character, known: Situation, situation: Situation) -> Iterator[Source]:
    book = character.book
    for name in dict.fromkeys(character.build.styles):
        style = book.styles[name]
        if situation.get(f"style {name}") or situation.get(style.implied_by) or known.get(style.implied_by):
            yield Source(book.styles.label(name), style)


def _faces(source: Source, situation: Situation) -> bool:
    """A condition against one creature holds only when they are the one opposed."""
    opponent = source.condition.against if source.condition else ""
    return not opponent or bool(situation.get(f"against {opponent}"))


def _applying(
    character: Character, target: EffectTarget, situation: Situation, extra: tuple[Source, ...] = ()
) -> list[tuple[Source, Term]]:
    own, book = profile(character), character.build.book
    candidates, circumstances = list(own.effects.get(target, ())), book.circumstances
    for name, count in situation.items():
        if count and name in circumstances and (not own.facts.get(name) or name in book.conditions):
            candidates += _brought_by(book, name, count, target)
    if character.build.styles and situation.get("strike"):
        extra = (*_styles(character, own.facts, situation), *extra)
    for source in extra:
        candidates += [(source, effect) for effect in source.row.effects if effect.to == target]
    found: dict[str | int, tuple[Source, Term]] = {}
    for source, effect in candidates:
        here = situation
        if source.condition and situation.get(f"against {source.condition.by}"):
            here = {**situation, "creator": 1}
        if not _holds(effect, own.facts, here) or not _faces(source, situation):
            continue
        counts_once = effect.once or (isinstance(source.row, ConditionRow) and source.row.once)
        amount = effect.amount * times(effect, character, here) * (1 if counts_once else source.stacks)
        # Only the highest of a group counts. Most effects are a group of their own.
        group = effect.bonus or (id(effect) if counts_once else len(found))
        if amount and (group not in found or amount > found[group][1].amount):
            found[group] = source, Term(source.label, amount, effect.ruling)
    return list(found.values())


def total(
    character: Character, target: EffectTarget, situation: Situation = NOTHING, *extra: Source
) -> Total:
    if not situation and not extra and target not in profile(character).effects:
        return _NONE

    def work() -> Total:
        return Total([term for _, term in _applying(character, target, situation, extra)])

    return work() if extra else remembered(character, (target, *situation.items()), work)


def overridden(build: Build, key: Override, value: Total) -> Total:
    return Total.of(OVERRIDE, build.overrides[key]) if key in build.overrides else value


def derive(
    character: Character, target: EffectTarget, key: Override, base: Total, situation: Situation = NOTHING
) -> Total:
    """A derived value: its base and standing effects, or else its override; then whatever is passing."""
    applying = _applying(character, target, situation)
    standing = base + Total([term for source, term in applying if source.standing])
    passing = Total([term for source, term in applying if not source.standing])
    return overridden(character.build, key, standing) + passing


def use_up(character: Character, situation: Situation, *targets: EffectTarget) -> Character:
    """Without the Short conditions that have just had their effect."""
    fleeting = profile(character).fleeting
    if not fleeting:
        return character
    affected = (target for target in targets if target in fleeting)
    used = {source.condition for target in affected for source, _ in _applying(character, target, situation)}
    return conditions.end(
        character, lambda held: held.duration == "short" and in_effect(character.book, held) in used
    )
