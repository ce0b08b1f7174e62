"""TNs, rules and journeys."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from praecli.core.names import listed, title
from praecli.core.terms import Report
from praecli.views.layout.tables import table
from praecli.views.layout.text import BOLD, GREEN, RED, YELLOW, bold, decimal, dim, dotted, percent, styled
from praecli.views.rolls import house_ruled, in_effect, pool_of, subject

_FEW_RULES = 6


def inputs_of(inputs: Mapping[str, Any]) -> str:
    return " ".join(
        f"{name}={decimal(value, 3) if isinstance(value, Fraction) else value}"
        for name, value in inputs.items()
    )


def _verdict(report: Report) -> str:
    verdict = report["verdict"]
    colour = {"roll": YELLOW, "out of reach": RED}.get(verdict, GREEN)
    return (
        styled(f"roll: {percent(report['chance'])}" if verdict == "roll" else verdict, BOLD, colour)
        if verdict
        else ""
    )


def _reach(label: str, reach: Mapping[str, Fraction | None]) -> list[str]:
    found = [bold(inputs_of({name: most})) for name, most in reach.items() if most is not None]
    return [f"  {label}: {listed(found, 'or') or 'not even the least of it'}"] if reach else []


def _fall(damage: Report | None) -> str:
    return f"{damage['success']} damage at this TN, up to {damage['failure']} below it" if damage else ""


def _task(report: Report) -> list[str]:
    tn, bare = report["tn"], not report["inputs"]
    lines = [
        dotted(
            report["name"], subject(report), bold(f"TN {tn.value}") + house_ruled(report), _verdict(report)
        )
    ]
    lines.append(f"  {report['text']}" if bare else f"  TN: {tn.explained()}")
    if report["name"]:
        passive = (
            "Dangerous, so no passive"
            if report["context"] == "dangerous"
            else f"passive {report['passive'].value}"
        )
        lines += [
            "  " + dotted(pool_of(report), passive, f"chance {percent(report['chance'])}"),
            *in_effect(report),
        ]
    if any(
        term.source.startswith("for ") or term.source in report["inputs"] for term in report["modifier"].terms
    ):
        lines.append(f"  To the result {report['modifier'].value:+}: {report['modifier'].explained()}")
    lines += [f"  The fall: {_fall(report['damage'])}"] if "damage" in report else []
    if bare or not report["inputs"].keys() & report["measures"]:
        lines += _reach("Without rolling", report.get("reach", {}))
    if risk := report.get("at_chance"):
        label = f"At {percent(risk['chance'])} or better (TN {risk['tn']})"
        lines += _reach(label, risk["reach"]) or [f"  {label}."]
    if bare and report["chart"][0]["inputs"]:
        rows = (
            (inputs_of(row["inputs"]), row["tn"].value, _verdict(row), _fall(row["damage"]))
            for row in report["chart"]
        )
        lines += ["", *table(("", ">TN", "", ""), rows)]
    if bare and report["accepts"]:
        lines += ["", *table(("input", ""), report["accepts"].items())]
    return lines + ([dim(f"  {report['note']}")] if report["note"] else [])


def tn(report: Report) -> list[str]:
    if "task" in report:
        return _task(report)
    ladder = table((">TN", ""), report["ladder"].items())
    if "skills" in report:
        rows = ((title(skill), ", ".join(tasks)) for skill, tasks in report["skills"].items())
        return [*ladder, "", *table(("", "tasks"), rows), "", dim("Try: prae tn athletics jump spaces=3")]
    lines = [
        dotted(
            report["name"],
            bold(title(report["skill"])),
            report["name"] and f"{pool_of(report)} · passive {report['passive'].value}",
        )
    ]
    if report["tasks"]:
        tasks = ((bold(name), task["base"], task["text"]) for name, task in report["tasks"].items())
        lines += table(("task", ">base", ""), tasks)
    if report["unnumbered"] or not report["tasks"]:
        lines += [
            f"The book gives no TN for {listed(report['unnumbered'], 'or') or title(report['skill'])}. "
            f"The GM picks one:",
            *ladder,
        ]
    return lines


def rule(report: Report) -> list[str]:
    matches = report["matches"]
    if len(matches) > _FEW_RULES:
        return table(("", ""), ((bold(title(row["name"])), row["text"]) for row in matches), 0)
    return [
        line
        for row in matches
        for line in (dotted(bold(title(row["name"])), row["kind"], *row["facts"]), f"  {row['text']}")
    ]


def travel(report: Report) -> list[str]:
    distance = f"{decimal(report['miles'])} miles ({decimal(report['kilometres'])} km)"
    lines = [
        dotted(
            f"{bold(distance)} in {decimal(report['hours'], 2)} h",
            f"Pace {decimal(report['pace'])}",
            f"{decimal(report['mph'])} mph",
        )
    ]
    rows = (
        (row["name"], f"Fatigue {row['fatigue'].value}", dim(f"walks {row['free_hours']} h without any"))
        for row in report["travellers"]
    )
    return lines + table(("", "", ""), rows)
