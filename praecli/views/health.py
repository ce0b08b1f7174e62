"""Damage, and stabilizing the dying."""

from praecli.results.health import (
    DamageResult,
    DamageTaken,
    HealingResult,
    PunishOffered,
    Stabilized,
    Stabilizing,
)
from praecli.views import rolls
from praecli.views.layout.text import bold, dim, dotted


def _taken(row: DamageTaken) -> str:
    line = f"{row.name} takes {bold(row.dealt.value)}"
    as_typed = [term.source for term in row.dealt.terms] in ([], ["damage"])
    return line if as_typed else line + dim(f" ({row.dealt.explained()})")


def damage(result: DamageResult) -> list[str]:
    thrown = rolls.plain_dice(result.rolled) if result.rolled else []
    return [*thrown, *map(_taken, result.targets)]


def punish(result: DamageResult | PunishOffered) -> list[str]:
    if isinstance(result, DamageResult):
        return damage(result)
    return [
        dotted(
            result.name, "Punish", bold(f"{result.damage.value} Pure damage"), dim(result.damage.explained())
        )
    ]


def healing(result: HealingResult) -> list[str]:
    return rolls.plain_dice(result.rolled) if result.rolled else []


def stabilizing(result: Stabilizing | Stabilized) -> list[str]:
    return rolls.one(result) if isinstance(result, Stabilizing) else []
