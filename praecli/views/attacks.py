"""Strikes, Scolds, Blasts and abilities."""

from praecli.core.names import counted, title
from praecli.core.terms import Report, Total
from praecli.views import health, rolls
from praecli.views.layout.tables import table
from praecli.views.layout.text import CYAN, bold, decimal, dim, dotted, outcome, percent, styled
from praecli.views.rolls import dice_line, faces, in_effect, marks_of, pool_of

_LARGEST_PICTURE = 4


def _footing(report: Report, *more: object) -> list[str]:
    return [dim("  " + dotted(pool_of(report), *more)), *in_effect(report)]


def _to_hit(report: Report) -> str:
    return f"to hit {report['modifier'].value:+}" + (
        f": {report['modifier'].explained()}" if report["modifier"].terms else ""
    )


def _softened(damage: Total, dealt: Total) -> str:
    """What the target's side did to the damage."""
    terms = dealt.terms[len(damage.terms) :]
    return (
        f"; {', '.join(f'{term.amount:+} {term.source}' for term in terms)} = {dealt.value} dealt"
        if terms
        else ""
    )


def strike(report: Report) -> list[str]:
    guard, chance = report["guard"], report["chance"]
    against = guard and " ".join(
        filter(None, (report["target"] and f"{report['target']}'s", f"Guard {guard.value}"))
    )
    if report.get("preview"):
        odds = bold(f"{percent(chance)} to hit") + f" {against}" if guard else ""
        expected = f"{decimal(report['expected_damage'])} damage " + (
            "expected" if guard else "on a hit, on average"
        )
        dealt = report["expected_dealt"] is not None and f"{decimal(report['expected_dealt'])} after Armor"
        return [
            dotted(report["name"], title(report["weapon"]), odds, expected, dealt),
            *_footing(report, _to_hit(report)),
        ]
    hit, damage = report["hit"], report["damage"]
    verdict = hit is not None and " ".join(
        filter(None, (outcome("hit" if hit else "miss"), against and f"against {against}"))
    )
    harm = hit is not False and bold(f"{damage.value} damage") + " if it hits" * (hit is None)
    lines = [
        dotted(report["name"], bold(f"{title(report['weapon'])} {report['result'].value}"), verdict, harm),
        dice_line(report),
    ]
    if hit is not False:
        lines.append(f"  damage: {damage.explained()}{_softened(damage, report.get('dealt') or damage)}")
    lines += [f"  {bold(title(effect['name']))}: {effect['text']}" for effect in report["effects"]]
    return lines + _footing(report, guard and f"chance {percent(chance)}")


def scold(report: Report) -> list[str]:
    rows = []
    for row in report["targets"]:
        who, needs = (
            row["name"] or "target",
            row["tn"]
            and f"{row['hits_on']}+ against {'Praise' if row['praise'] else 'Guard'} {row['tn'].value}",
        )
        effect = "healing" if row["praise"] else "damage"
        if report.get("preview"):
            rows.append(
                (
                    who,
                    counted(row["pool"], "die", "dice"),
                    needs,
                    f"{percent(row['chance'])}, {decimal(row['expected'])} {effect}",
                )
            )
        else:
            softened = _softened(row[effect], row.get("dealt", row[effect]))
            result = f"{counted(row['hits'], 'hit')}, {row[effect].value} {effect}{softened}"
            rows.append((who, faces(row | {"marked": report["marked"]}, ordered=False), needs, result))
    if report.get("preview"):
        answer = dotted(
            bold(f"{percent(report['chance'])} for a hit"),
            f"{decimal(report['expected_damage'])} damage expected",
        )
    else:
        answer = dotted(
            bold(counted(report["hits"], "hit")), bold(f"{report['damage']} Psychic damage"), marks_of(report)
        )
    return [
        dotted(report["name"], "Scold", answer),
        *table(("", "", "", ""), rows),
        *_footing(report, _to_hit(report)),
    ]


def _area(wide: int) -> list[str]:
    if not 0 < wide <= _LARGEST_PICTURE:
        return []
    rows = [["o"] * (2 * wide + 1 - abs(row)) for row in range(-wide, wide + 1)]
    rows[wide][wide] = "*"
    return ["  " + " " * (2 * wide + 1 - len(row)) + styled(" ".join(row), CYAN) for row in rows]


def blast(report: Report) -> list[str]:
    strings = ", ".join(
        f"{report[name]} {title(name)}" for name in ("hard", "wide", "long", "soft") if report[name]
    )
    kind, tn = " ".join(filter(None, (title(report["element"] or ""), "Blast"))), report["tn"].value
    reach = dotted(
        f"range {report['range']}", f"diameter {report['diameter']}", counted(report["spaces"], "space")
    )
    pattern = "  " + dotted(strings or "no strings", bold(f"{report['damage'].value} damage"), reach)
    effect = [f"  {report['effect']}"] if report["effect"] and report.get("outcome") != "failure" else []
    if not report.get("preview"):
        answer = dotted(
            report["name"],
            bold(f"{kind} {report['result'].value}"),
            f"{outcome(report['outcome'])} against TN {tn}",
        )
        hurt = [
            f"  {row['name']}: {report['damage'].value} damage{_softened(report['damage'], row['dealt'])}"
            for row in report["targets"]
        ]
        return [
            answer,
            dice_line(report),
            pattern,
            *effect,
            *hurt,
            *_footing(report, f"chance {percent(report['chance'])}"),
        ]
    answer = dotted(
        report["name"],
        kind,
        bold(f"TN {tn}"),
        bold(percent(report["chance"])),
        f"{decimal(report['expected_damage'])} damage expected",
    )
    rows = (
        (
            f"{row['change']:+} {title(row['string'])}",
            row["tn"],
            percent(row["chance"]),
            decimal(row["expected_damage"]),
        )
        for row in report["nearby"]
    )
    return [
        *(answer, pattern, *effect, *_footing(report, _to_hit(report)), *_area(report["wide"])),
        *table(("", ">TN", ">chance", ">expected"), rows),
        dim("  Add --cast to roll it."),
    ]


def patterns(report: Report) -> list[str]:
    rows = [
        (bold(name), ", ".join(f"{key} {value}" for key, value in row.items() if value))
        for name, row in report["patterns"].items()
    ]
    return table(("", ""), rows, 0) or [
        f"{report['name']} has no saved patterns. Save one: prae blast --hard 3 --save NAME"
    ]


def ability(report: Report) -> list[str]:
    lines = [dotted(report["name"], bold(title(report["ability"])))]
    if blow := report.get("blow"):
        return lines + {"strike": strike, "scold": scold, "blast": blast}.get(
            blow.get("skill"), health.damage
        )(blow)
    return lines + (rolls.one(report) if "result" in report else [])
