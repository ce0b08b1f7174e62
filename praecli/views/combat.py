"""The initiative order."""

from praecli.core.terms import Report
from praecli.views.layout.tables import table
from praecli.views.layout.text import YELLOW, bold, dim, dotted, styled
from praecli.views.summary.gauges import category, held, hp_of, small_bar


def _row(row: Report) -> list[object]:
    name = (
        bold(row["name"])
        if row["current"]
        else dim(row["name"])
        if row["category"] == "dead"
        else row["name"]
    )
    states = [
        styled(label, YELLOW) for label in row["holding"] if not (row["npc"] and label.endswith("(dying)"))
    ]
    start = ["▶" * row["current"], row["initiative_roll"], name]
    if "hp" not in row:
        return [*start, category(row), "", "", "", ", ".join(states)]
    states = [*[category(row)] * (row["hp"] <= 0), *held(row, "momentum", "reinforce"), *states]
    return [*start, small_bar(row), hp_of(row), row["guard"].value, row["momentum"], ", ".join(states)]


def headline(report: Report) -> list[str]:
    if report["round"] is None:
        return [
            f"A turn passes for {report['turn']}."
            if report["turn"]
            else "No fight is running. Begin one with `prae combat start`."
        ]
    return [dotted(f"Round {report['round']}", bold(f"{report['turn']}'s turn"))]


def tracker(report: Report) -> list[str]:
    rows = [_row(row) for row in report["combatants"]]
    rolled = [dim(f"Initiative dice: {'  '.join(map(str, report['dice']))}")] if report.get("dice") else []
    return (
        headline(report)
        + (table(("", ">", "", "", ">HP", ">Guard", ">Mom.", ""), rows, 0) if rows else [])
        + rolled
    )


def ended(report: Report) -> list[str]:
    return [f"The fight ends in round {report['round']}. Combat conditions last until `prae rest breather`."]


def after_leaving(report: Report) -> list[str]:
    return tracker(report) if report["combatants"] else ended(report)
