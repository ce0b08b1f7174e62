"""Relationships."""

from praecli.core.names import counted, title
from praecli.core.terms import Report
from praecli.views import rolls
from praecli.views.layout.text import bold, dim, dotted


def _tie(row: Report) -> str:
    scales = (
        f"{title(scale['rank'])} {scale['degree']} {dim('({successes}/{needed})'.format(**scale))}"
        for scale in (row["attitude"], row["trust"])
    )
    return dotted(
        bold(title(row["npc"])),
        *scales,
        row["mood"] + (f" {row['intensity']}" if row["intensity"] else ""),
        row["owes"] and f"owes you a {row['owes']} debt",
        row["owed"] and f"is owed a {row['owed']} debt",
    )


def show(report: Report) -> list[str]:
    if "npc" in report:
        return [_tie(report)]
    lines = [
        *map(_tie, report["relationships"]),
        *(f"{bold(title(group))}: {text}" for group, text in report["reputation"].items()),
    ]
    return lines or [
        f"{report['name']} has no relationships recorded. Try: prae social set barkeep attitude like 1"
    ]


def invest(report: Report) -> list[str]:
    thrown = rolls.roll(report if len(report["rolls"]) != 1 else report["rolls"][0])
    return [
        *thrown,
        f"{counted(report['successes'], 'success', 'successes')} in {report['hours']} hours.",
        _tie(report),
    ]
