"""Abilities and Reactions."""

from praecli.actions.fights.abilities import AbilityResult, Answered
from praecli.core.names import title
from praecli.results.health import DamageResult
from praecli.views import attacks, health, rolls
from praecli.views.layout.text import bold, dotted


def _answered(result: Answered) -> list[str]:
    return health.damage(result) if isinstance(result, DamageResult) else attacks.any_attack(result)


def ability(result: AbilityResult) -> list[str]:
    lines = [dotted(result.name, bold(title(result.ability)))]
    if result.blow:
        lines += _answered(result.blow)
    if result.roll:
        lines += rolls.one(result.roll)
    return lines
