"""Relationships."""

from praecli.actions.people.social import Invested, OneRelationship, Regard, Relationships
from praecli.core.names import counted, title
from praecli.results.rolls import Rolls
from praecli.views import rolls
from praecli.views.layout.text import bold, dim, dotted


def _regard(regard: Regard) -> str:
    parts = [bold(title(regard.npc))]
    for scale in (regard.attitude, regard.trust):
        parts.append(f"{title(scale.rank)} {scale.degree} {dim(f'({scale.successes}/{scale.needed})')}")
    parts.append(f"{regard.mood} {regard.intensity}" if regard.intensity else regard.mood)
    if regard.owes:
        parts.append(f"owes you a {regard.owes} debt")
    if regard.owed:
        parts.append(f"is owed a {regard.owed} debt")
    return dotted(*parts)


def show(result: OneRelationship | Relationships) -> list[str]:
    if isinstance(result, OneRelationship):
        return [_regard(result)]
    lines = [_regard(regard) for regard in result.relationships]
    lines += [f"{bold(title(group))}: {text}" for group, text in result.reputation.items()]
    return lines or [
        f"{result.name} has no relationships recorded. Try: prae social set barkeep attitude like 1"
    ]


def invest(result: Invested) -> list[str]:
    thrown = result.rolls[0] if len(result.rolls) == 1 else Rolls(result.rolls, result.successes)
    tally = f"{counted(result.successes, 'success', 'successes')} in {result.hours} hours."
    return [*rolls.roll(thrown), tally, _regard(result)]
