"""The GM's word on an attack, one way or the other."""

from praecli.actions.attacks.hearing import Called, Met
from praecli.core.names import counted, title
from praecli.views import rolls
from praecli.views.health import takes
from praecli.views.layout.text import bold, dim, dotted, outcome


def called(result: Called) -> list[str]:
    verdict = [outcome("hit" if result.hit else "miss")]
    if result.hits:
        verdict.append(counted(result.hits, "die", "dice"))
    if result.hit:
        verdict.append(bold(f"{result.damage} damage"))
    effects = [f"  {bold(title(effect.name))}: {effect.text}" for effect in result.effects]
    return [dotted(result.name, title(result.attack), *verdict), *effects]


def met(result: Met) -> list[str]:
    verdict = outcome("hit" if result.hit else "miss")
    lines = [dotted(result.name, verdict, f"{result.result} against Guard {result.guard.value}")]
    if result.their_dice.value:
        lines.append(dim(f"  Their roll has {result.their_dice.value:+}d: {result.their_dice.explained()}"))
    if result.hit and result.dealt is not None:
        lines += rolls.plain_dice(result.rolled) if result.rolled else []
        lines.append(takes(result.name, result.dealt))
    return lines
