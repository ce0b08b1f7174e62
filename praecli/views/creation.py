"""A new character, and the verdict on one."""

from praecli.core.names import counted, title
from praecli.core.terms import Report
from praecli.views.layout.text import BOLD, GREEN, RED, bold, dotted, styled
from praecli.views.summary.screen import show


def created(report: Report) -> list[str]:
    if report.get("npc"):
        strike = report["skills"]["strike"]
        numbers = (f"HP {report['hp']}", f"Guard {report['guard'].value}", f"Armor {report['armor'].value}")
        attack = (
            f"Strike {strike['pool'].value}d{strike['modifier'].value:+} for {report['weapon']['damage']}"
        )
        return [dotted(bold(report["name"]), "NPC", *numbers, attack), f"Written to {report['path']}"]
    return [*show(report), "", f"Written to {report['path']}"]


def check(report: Report) -> list[str]:
    lines = []
    for row in report.get("party", [report]):
        verdict = (
            styled("legal", BOLD, GREEN)
            if row["legal"]
            else styled(counted(len(row["problems"]), "problem"), BOLD, RED)
        )
        lines.append(dotted(bold(row["name"]), verdict))
        lines += [
            f"  {bold(title(problem['rule']))}: {problem['message']} {problem['fix']}"
            for problem in row["problems"]
        ]
        if row["unspent"]:
            lines.append(
                f"  Unspent: {', '.join(f'{what} {count}' for what, count in row['unspent'].items())}. "
                f"Use `prae choose`."
            )
    return lines
