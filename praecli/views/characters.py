"""The folder of sheets, and its history."""

from praecli.core.names import title
from praecli.core.terms import Report
from praecli.views.layout.tables import table
from praecli.views.layout.text import RED, bold, dim, dotted, styled


def listing(report: Report) -> list[str]:
    def about(row: Report) -> str:
        if row["problem"]:
            return f"{styled('broken', RED)}: {row['problem']}"
        kind = (
            f"level {row['level']} {title(row['way'] or '')}".strip()
            if row["system"] == "prae"
            else row["system"]
        )
        return dotted(kind, row["npc"] and "NPC")

    rows = (
        ("*" * row["current"], bold(row["name"]), dim(row["file"]), about(row))
        for row in report["characters"]
    )
    return table(("", "", "", ""), rows, 0)


def use(report: Report) -> list[str]:
    following = ["In a fight, commands follow whoever's turn it is."] * report["follow_turn"]
    return [f"Using {bold(report['name'])}."] * bool(report["name"]) + following


def path(report: Report) -> list[str]:
    return [report["path"]]


def verified(report: Report) -> list[str]:
    return [f"{report['path']} reads well."]


def renamed(report: Report) -> list[str]:
    return [dim(f"Kept in {report['path']}")]


def removed(report: Report) -> list[str]:
    return [f"Removed {bold(report['name'])}. `prae undo` brings the sheet back."]


def reversal(report: Report) -> list[str]:
    done = f"Undid {bold(report['undone'])}" if "undone" in report else f"Redid {bold(report['redone'])}"
    return [done, *(f"  {line}" for line in report["summary"])]


def log(report: Report) -> list[str]:
    lines = [
        line
        for row in report["entries"]
        for line in (f"{dim(row['time'][:16])}  {bold(row['command'])}", f"  {row['summary']}")
    ]
    return lines or ["Nothing has been rolled or changed yet."]
