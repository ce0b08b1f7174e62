"""Damage, and stabilizing the dying."""

from praecli.results.health import DamageResult, DamageTaken, HealingResult, Stabilizing
from praecli.views import rolls
from praecli.views.layout.text import bold, dim


def _taken(row: DamageTaken) -> str:
    line = f"{row.name} takes {bold(row.dealt.value)}"
    return line + dim(f" ({row.dealt.explained()})") if len(row.dealt.terms) > 1 else line


def damage(result: DamageResult) -> list[str]:
    thrown = rolls.plain_dice(result.rolled) if result.rolled else []
    return [*thrown, *map(_taken, result.targets)]


def healing(result: HealingResult) -> list[str]:
    return rolls.plain_dice(result.rolled) if result.rolled else []


def stabilizing(result: Stabilizing) -> list[str]:
    return rolls.one(result.roll)
