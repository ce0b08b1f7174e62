"""Rolls, passive values, odds and contests."""

from fractions import Fraction

from praecli.core.names import counted, title
from praecli.core.terms import Report
from praecli.views.layout.tables import table
from praecli.views.layout.text import (
    BOLD,
    CYAN,
    GREEN,
    YELLOW,
    bar,
    bold,
    decimal,
    dim,
    dotted,
    outcome,
    percent,
    styled,
    width,
)


def faces(report: Report, ordered: bool = True) -> str:
    dice = sorted(report["dice"], reverse=True) if ordered else report["dice"]
    kept = dice.index(max(dice)) if ordered else None
    return "  ".join(
        styled(face, *[BOLD] * (index == kept), *[YELLOW] * (face in report.get("marked", ())))
        for index, face in enumerate(dice)
    )


def marks_of(report: Report) -> str:
    marks = report["marks"]
    return (
        f"{counted(marks.value, 'Mark')} ({', '.join(term.source for term in marks.terms)})"
        if marks.value
        else ""
    )


def dice_line(report: Report) -> str:
    parts, marks = list[str](), marks_of(report)
    for term in report["result"].terms:
        if term.source == "Marks":
            parts, marks = [*parts, f"+{marks}"], ""
        else:
            parts.append(
                f"highest {term.amount}" if term.source == "highest" else f"{term.amount:+} {term.source}"
            )
    return f"  {faces(report)}    {dotted(', '.join(parts), marks)}"


def pool_of(report: Report) -> str:
    pool, wider = report["pool"], report.get("critical_range")
    shown = f"{counted(pool.value, 'die', 'dice')}: {pool.explained()}"
    return dotted(
        shown,
        wider
        and wider.value
        and f"Critical Range {wider.value:+} ({', '.join(t.source for t in wider.terms)})",
    )


def in_effect(report: Report) -> list[str]:
    return [f"  in effect: {', '.join(report['in_effect'])}"] if report.get("in_effect") else []


def subject(report: Report) -> str:
    return " ".join(filter(None, (title(report["skill"] or "roll"), report.get("task"))))


def house_ruled(report: Report) -> str:
    return " (a house ruling)" * any(term.ruling.startswith("house") for term in report["tn"].terms)


def _verdict(report: Report) -> str:
    return (
        report["outcome"]
        and f"{outcome(report['outcome'])} against TN {report['tn'].value}{house_ruled(report)}"
    )


def _footing(report: Report) -> str:
    chance = report["chance"] is not None and f"chance {percent(report['chance'])}"
    passive = not report["attack"] and f"passive {report['passive'].value}"
    return dim(
        "  "
        + dotted(pool_of(report), passive, chance, report["context"] != "common" and title(report["context"]))
    )


def one(report: Report) -> list[str]:
    lines = [dotted(report["name"], bold(f"{subject(report)} {report['result'].value}"), _verdict(report))]
    lines += [dice_line(report), _footing(report), *in_effect(report)]
    if report["passive_suffices"] and report["context"] == "common":
        lines.append(f"  The passive value, {report['passive'].value}, would have been enough.")
    lines += [f"  {report['consequence']}"] if "consequence" in report else []
    return lines + ([f"  The fall deals {report['fall_damage']} damage."] if "fall_damage" in report else [])


def roll(report: Report) -> list[str]:
    if "rolls" not in report:
        return one(report)
    rolls = report["rolls"]
    if not rolls:
        return []
    tally = (
        rolls[0]["tn"] and f"{report['successes']} of {len(rolls)} succeed against TN {rolls[0]['tn'].value}"
    )
    rows = (
        (
            row["name"],
            bold(row["result"].value),
            row["outcome"] and outcome(row["outcome"]),
            faces(row),
            marks_of(row),
        )
        for row in rolls
    )
    alike = all(row["name"] == rolls[0]["name"] for row in rolls)
    return [
        dotted(bold(subject(rolls[0])), tally),
        *table(("", ">", "", "", ""), rows),
        *[_footing(rolls[0])] * alike,
    ]


def passive(report: Report) -> list[str]:
    people = report.get("party", [report])
    if "skill" in people[0]:
        return [
            dotted(
                row["name"],
                bold(f"passive {title(row['skill'])} {row['passive'].value}"),
                dim(row["passive"].explained()),
            )
            for row in people
        ]
    if "party" in report:
        rows = (
            [title(skill), *(row["skills"][skill]["passive"].value for row in people)]
            for skill in people[0]["skills"]
        )
        return table(["", *(f">{row['name']}" for row in people)], rows, 0)
    cells = (
        (title(s), r["pool"].value, f"{r['modifier'].value:+}", bold(r["passive"].value))
        for s, r in report["skills"].items()
    )
    return [bold(report["name"]), *table(("", ">dice", ">mod", ">passive"), cells)]


def odds(report: Report) -> list[str]:
    tn, chances = (
        report["tn"] and report["tn"].value,
        {int(key): chance for key, chance in report["at_least"].items()},
    )
    passive = None if report["attack"] else report["passive"].value
    sure = max(result for result, chance in chances.items() if chance == 1)
    shown = {result for result, chance in chances.items() if result >= sure and chance * 200 >= 1}
    rows = []
    for result in sorted(shown | {mark for mark in (tn, passive) if mark is not None}):
        chance = report["chance"] if result == tn else chances.get(result, Fraction(result < sure))
        marks = ", ".join(label for label, value in (("TN", tn), ("passive", passive)) if value == result)
        cells = bar(chance, max(5, min(40, width() - 30)), GREEN if result == tn else CYAN)
        rows.append((f"{result}+", cells, percent(chance), marks and bold(f"← {marks}")))
    answer = tn is not None and bold(f"{percent(report['chance'])} against TN {tn}")
    footing = dotted(
        pool_of(report),
        f"modifier {report['modifier'].value:+}",
        f"{decimal(report['mean_marks'], 2)} Marks on average",
    )
    return [
        dotted(report["name"], bold(subject(report)), answer),
        *table((">", "", ">", ""), rows),
        dim(f"  {footing}"),
    ]


def contest(report: Report) -> list[str]:
    how = {"result": "", "marks": " on Marks", "rank": " on rank", "defender": " the tie, as the defender"}
    lines = [
        bold(f"{report['winner']} wins{how[report['decided_by']]}" if report["winner"] else "A dead heat")
    ]
    for row in report["rolls"]:
        lines += [
            "  " + dotted(row["name"], bold(f"{subject(row)} {row['result'].value}")),
            "  " + dice_line(row),
        ]
    return lines


def plain_dice(report: Report) -> list[str]:
    detail = f"  {'  '.join(map(str, report['dice']))}    {dim(report['total'].explained())}"
    return [f"{report['expression']} = {bold(report['total'].value)}", *[detail] * bool(report["dice"])]
