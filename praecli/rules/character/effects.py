"""The one path for modifiers. Gear, load, conditions, injuries, Talents and homebrew are all sources of
effects, and an effect says to what, how much and when."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from praecli.core.terms import ZERO, Term, Total
from praecli.rules.character import conditions, weighing
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import profile
from praecli.rules.character.sources import Source, in_effect
from praecli.rules.tables.effects import Conditional
from praecli.rules.tables.words import ConditionName, EffectTarget, Override

Situation = weighing.Situation
NOTHING: Situation = {}


def whether(**truths: bool) -> dict[str, int]:
    """A situation in which each of these words counts once if it is so. An underscore is a space."""
    situation = {}
    for word, so in truths.items():
        situation[word.replace("_", " ")] = 1 if so else 0
    return situation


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


def count_of(character: Character, situation: Situation, word: ConditionName | Literal["threats"]) -> int:
    return max(situation.get(word, 0), facts(character).get(word, 0))


def holds(rule: Conditional, character: Character, situation: Situation) -> bool:
    return weighing.holds(rule, facts(character), situation)


def times(rule: Conditional, character: Character, situation: Situation) -> int:
    return weighing.times(rule, facts(character), situation)


def _summed(applying: Sequence[tuple[Source, Term]]) -> Total:
    return Total([term for _, term in applying]) if applying else ZERO


def total(
    character: Character, target: EffectTarget, situation: Situation = NOTHING, *extra: Source
) -> Total:
    own = profile(character)
    if situation or extra:
        # Situations seldom recur, so to remember these would cost more than it saves.
        return _summed(weighing.applying(own, character.build, target, situation, extra))
    if target not in own.effects:
        return ZERO
    found: Total | None = own.answers.get(target)
    if found is None:
        found = own.answers[target] = _summed(weighing.applying(own, character.build, target, NOTHING))
    return found


def derive(
    character: Character, target: EffectTarget, key: Override, base: Total, situation: Situation = NOTHING
) -> Total:
    """A derived value: its base and standing effects, or else its override; then whatever is passing."""
    applying = weighing.applying(profile(character), character.build, target, situation)
    if not applying:
        return weighing.overridden(character.build, key, base)
    standing = base + _summed([(source, term) for source, term in applying if source.standing])
    passing = _summed([(source, term) for source, term in applying if not source.standing])
    return weighing.overridden(character.build, key, standing) + passing


def use_up(character: Character, situation: Situation, *targets: EffectTarget) -> Character:
    """Without the Short conditions that have just had their effect."""
    own = profile(character)
    if own.fleeting.isdisjoint(targets):
        return character
    used = {
        source.condition
        for target in own.fleeting.intersection(targets)
        for source, _ in weighing.applying(own, character.build, target, situation)
    }
    return conditions.end(
        character, lambda held: held.duration == "short" and in_effect(character.book, held) in used
    )
