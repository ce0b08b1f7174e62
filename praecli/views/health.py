"""Damage and rests."""

from praecli.core.terms import Report
from praecli.views.layout.text import bold, dim, dotted


def dealt_line(row: Report) -> str:
    dealt = row["dealt"]
    return f"{row['name']} takes {bold(dealt.value)}" + (
        dim(f" ({dealt.explained()})") if len(dealt.terms) > 1 else ""
    )


def damage(report: Report) -> list[str]:
    return [dealt_line(row) for row in report["targets"]]


def rest(report: Report) -> list[str]:
    kind = "Breather" if report["rest"] == "breather" else f"{report['rest'].capitalize()} rest"
    changed = {change["name"] for change in report.get("changes", ())}
    untouched = [
        f"{row['name']} is unchanged" for row in report.get("party", [report]) if row["name"] not in changed
    ]
    return [dotted(bold(kind), *untouched)]
