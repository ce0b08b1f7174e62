"""Damage, and stabilizing the dying."""

from praecli.core.terms import Total
from praecli.results.health import (
    DamageResult,
    HealingResult,
    PunishOffered,
    Stabilized,
    Stabilizing,
)
from praecli.views import rolls
from praecli.views.layout.text import bold, dim, dotted


def takes(name: str, dealt: Total) -> str:
    line = f"{name} takes {bold(dealt.value)}"
    as_typed = [term.source for term in dealt.terms] in ([], ["damage"])
    return line if as_typed else line + dim(f" ({dealt.explained()})")


def damage(result: DamageResult) -> list[str]:
    thrown = rolls.plain_dice(result.rolled) if result.rolled else []
    return [*thrown, *(takes(row.name, row.dealt) for row in result.targets)]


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
