"""Rules, looked up."""

from praecli.actions.rolling.rulebook import RulesFound
from praecli.core.names import title
from praecli.results.saying import say
from praecli.views.layout.tables import table
from praecli.views.layout.text import bold, dim, dotted

_FEW_RULES = 6


def rule(result: RulesFound) -> list[str]:
    if len(result.matches) > _FEW_RULES:
        return table(("", ""), ((bold(title(found.name)), found.text) for found in result.matches), 0)
    lines = []
    for found in result.matches:
        lines += [dotted(bold(title(found.name)), found.kind, *map(say, found.facts)), f"  {found.text}"]
        lines += [dim(f"  {found.use}")] if found.use else []
    return lines
