"""Rules, looked up."""

from praecli.actions.rolling.rulebook import RulesFound
from praecli.core.names import fold, title
from praecli.results.saying import say
from praecli.views.layout.tables import table
from praecli.views.layout.text import bold, dim, dotted

_FEW_RULES = 6
# A rule's own text is also printed on sheets, and so names no option.
_TO_TYPE = {
    "qi strike": "prae strike --qi N",
    "empowering strikes": 'prae strike --with "empowering strikes"',
    "channel power": "prae blast --powered",
    "powered": "prae blast --powered",
    "conduit": "prae blast --near NAME",
    "shatter": "prae scold --with shatter, or shatter=N for only N Marks",
}


def rule(result: RulesFound) -> list[str]:
    if len(result.matches) > _FEW_RULES:
        return table(("", ""), ((bold(title(found.name)), found.text) for found in result.matches), 0)
    lines = []
    for found in result.matches:
        lines += [dotted(bold(title(found.name)), found.kind, *map(say, found.facts)), f"  {found.text}"]
        if found.use:
            lines.append(dim(f"  {found.use}"))
        if command := _TO_TYPE.get(fold(found.name)):
            lines.append(dim(f"  To use it: {command}"))
    return lines
