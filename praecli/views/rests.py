"""Rests."""

from praecli.actions.wellbeing.rests import RestResult
from praecli.results.report import members
from praecli.views.layout.text import bold, dotted


def rest(result: RestResult) -> list[str]:
    kind = "Breather" if result.rest == "breather" else f"{result.rest.capitalize()} rest"
    untouched = [
        f"{row.name} is unchanged" for row in members(result.who) if not (row.changed or row.skipped)
    ]
    return [dotted(bold(kind), *untouched)]
