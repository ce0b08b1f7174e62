"""The four small systems."""

from praecli.core.names import counted, title
from praecli.core.terms import Report
from praecli.views.layout.text import bold, decimal, dim, dotted, outcome, percent


def roll(report: Report) -> list[str]:
    goal = next(
        (
            f"{label} {report[key]}"
            for key, label in (("dc", "DC"), ("against", "their"))
            if report.get(key) is not None
        ),
        "",
    )
    result, chance = report["result"], report.get("chance")
    verdict = " against ".join(filter(None, (report["outcome"] and outcome(report["outcome"]), goal)))
    what = f"{title(report.get('skill', 'result'))} {result.value if result else ''}".strip()
    lines = [dotted(report["name"], bold(what), verdict, chance is not None and f"chance {percent(chance)}")]
    if result:
        lines.append(
            "  "
            + "    ".join(filter(None, ("  ".join(map(str, report.get("dice", ()))), result.explained())))
        )
    elif report["outcome"]:
        lines.append("  Three levels of Disadvantage fail without a roll.")
    naturals = {10: "deal 1 damage that ignores protection, win or lose", 1: "take 1 damage"}
    return lines + [
        f"  Natural {face}: {text}." for face, text in naturals.items() if report.get("natural") == face
    ]


def act(report: Report) -> list[str]:
    penalty = report["penalty"]
    lines = (
        roll(report)
        if report["result"]
        else [dotted(report["name"], bold(f"penalty {penalty.value}"), penalty.explained())]
    )
    if not report["result"]:
        lines.append(dim("  The rules name no dice: roll at the table, and give the total with --roll N."))
    for check in report["checks"]:
        test, harm = (
            (f"Maintenance on {check['item']}", "a Break")
            if check["item"]
            else ("Health or Discipline", "an Injury")
        )
        lines.append(
            f"  Due now: {test} at {bold('DC ' + str(check['dc']))}, or {harm}: "
            f"prae stamina check {check['item'] or 'fatigue'} --roll N"
        )
    return lines


def effect(report: Report) -> list[str]:
    area = ", ".join(f"{name} {decimal(yards, 2)}" for name, yards in report["area"].items())
    reach = (
        f"{report['shape']}: {area} yards"
        if report["shape"]
        else f"up to {counted(report['targets'], 'target')}"
    )
    amount = report["amount"] and f"{report['amount'].value} {report['harm']} {report['kind']}"
    weights = {
        key: ", ".join(f"{pounds:,} {kind}" for kind, pounds in report[key].items())
        for key in ("pounds_created", "pounds_moved")
    }
    return [
        dotted(
            report["name"],
            bold(f"{title(report['domain'])} {report['kind']}"),
            f"Effort {report['effort'].value} of {report['available'].value}",
            report["casting"],
        ),
        "  "
        + dotted(
            bold(counted(report["pool"].value, "die", "dice")),
            f"Potency {bold(report['potency'].value)}",
            amount,
        ),
        "  " + dotted(reach, f"range rank {report['range'].value}"),
        "  "
        + dotted(
            f"Permanence {report['permanence'].value}: {report['duration']}",
            f"a save each {report['save_every']}",
            f"{report['saves']} to end it",
        ),
        *[f"  Creates, in pounds: {weights['pounds_created']}"] * (report["kind"] in ("healing", "terrain")),
        *[f"  Moves, in pounds: {weights['pounds_moved']} (as printed, though rarer is heavier)"]
        * (report["kind"] == "movement"),
        *["  At rank 1 this can be a trained feat, but nothing supernatural."] * (not report["supernatural"]),
        *["  Effort from a longer casting is a house ruling."]
        * any(term.ruling for term in report["available"].terms),
        dim("  The rules name no die: roll at the table, then `prae effort resolve --successes N`."),
    ]


def net(report: Report) -> list[str]:
    foes = [f"Defense {defense}" for defense in report["defenses"]] or ["Unopposed"]
    return [
        dotted(foe, bold(counted(total.value, "net success", "net successes")), dim(total.explained()))
        for foe, total in zip(foes, report["net"], strict=True)
    ]


def recovery(report: Report) -> list[str]:
    return [
        dotted(
            report["name"], bold(f"regains {report['regained']} Prowess"), "  ".join(map(str, report["dice"]))
        )
    ]


def condition(report: Report) -> list[str]:
    """After a wound, damage or a rest."""
    if report.get("rest") == "short" and not report["after_conflict"]:
        return ["A short rest helps only straight after a conflict, so nothing is regained."]
    collapse = "unconscious and dying" if report.get("dying") else report.get("collapse")
    return (
        [f"{report['name']} is {collapse}."]
        if collapse
        else []
        if report.get("changes")
        else ["Nothing changed."]
    )
