"""Load, and the shop."""

from praecli.core.names import counted, listed, title
from praecli.core.terms import Report
from praecli.views.layout.tables import table
from praecli.views.layout.text import CYAN, RED, bold, dim, dotted, styled


def _slots(report: Report) -> str:
    used, free, most = report["slots"], report["free_slots"], min(report["max_slots"], 60)
    cells = [
        styled("█", CYAN if index < free else RED) if index < used else dim("░") for index in range(most)
    ]
    return " ".join([*cells[:free], "│", *cells[free:]])


def load(report: Report) -> list[str]:
    level = report["encumbrance"]
    burden = styled(f"Encumbrance {level}", RED) if level else f"{report['flexible']} flexible"
    lines = [
        dotted(
            report["name"],
            bold(f"{report['slots']} of {report['free_slots']} slots"),
            burden,
            f"purse {report['purse']}",
        )
    ]
    rows = (
        (
            row["count"],
            row["load"],
            row["slots"],
            dotted(row["item"], dim("equipped" * row["equipped"]), dim(row["note"])),
        )
        for row in report["items"]
    )
    lines += [f"  {_slots(report)}", *table((">count", ">load", ">slots", ""), rows)]
    if level:
        lines.append(
            f"It costs your Focus, {counted(level, 'die', 'dice')} on every roll ({2 * level} to jump, "
            f"sprint, swim, "
            f"balance or sneak), and leaves Pace {report['pace'].value}."
        )
        example = f": {listed(report['could_drop'], 'or')} would do" if report["could_drop"] else ""
        lines.append(f"To shed a level, free {counted(report['to_shed'], 'slot')}{example}.")
    if report["slots"] > report["max_slots"]:
        lines.append(f"Nobody can carry more than {report['max_slots']} slots.")
    return lines


def shop(report: Report) -> list[str]:
    lines = []
    for kind in dict.fromkeys(row["kind"] for row in report["items"]):
        rows = (
            (title(row["item"]), row["price"], row["load"], row["detail"])
            for row in report["items"]
            if row["kind"] == kind
        )
        lines += [bold(title(kind)), *table(("", ">price", ">load", ""), rows)]
    return lines


def used(report: Report) -> list[str]:
    return [
        dotted(
            report["name"],
            f"rolled {report['dice'][0]}",
            bold(f"{title(report['item'])} {'is used up' if report['consumed'] else 'lasts'}"),
        )
    ]
