"""Rituals: the list, a bill, and those that are running."""

from praecli.core.names import counted, title
from praecli.core.numbers import span
from praecli.core.terms import Report
from praecli.views.layout.tables import table
from praecli.views.layout.text import GREEN, RED, bold, decimal, dim, dotted, styled


def listing(report: Report) -> list[str]:
    rows = (
        (
            "known" * row["known"],
            bold(title(row["ritual"])),
            title(row["skill"] or "common") if row["mana"] is not None else "unfinished",
            row["seconds"] is not None and span(row["seconds"]) or "",
            row["text"],
        )
        for row in report["rituals"]
    )
    return table(("", "", "", ">", ""), rows, 0)


def _time(seconds: int) -> str:
    return "-" * (seconds < 0) + span(abs(seconds)) if seconds else ""


def _bill(report: Report) -> list[str]:
    mana, seconds = report["mana"], report["seconds"]
    lasts = report["duration_seconds"] and f"lasts {span(report['duration_seconds'])}"
    lines = [
        dotted(
            bold(title(report["ritual"])),
            bold(f"{mana.value} mana"),
            f"{report['upfront']} up front",
            f"{span(seconds.value)} to cast",
            lasts,
        )
    ]
    if len(mana.terms) > 1:
        costs = {term.source: term.amount for term in mana.terms}
        lines += table(
            ("", ">mana", ">time"),
            ((term.source, costs.get(term.source), _time(term.amount)) for term in seconds.terms),
        )
    measures = (
        " ".join([*name.replace("_tn", " TN").split("_"), bold(value), report["units"].get(name, "")]).strip()
        for name, value in report["effect"].items()
    )
    return lines + [f"  {text}" for text in (dotted(*measures),) if text]


def _means(report: Report) -> list[str]:
    if report["name"] is None:
        return []
    cost, held, pooled = report["mana"].value, report["mana_held"], report["party_mana"]
    parts = [
        f"{report['name']} {'knows' if report['known'] else styled('does not know', RED)} it, "
        f"and with {held} mana {'can' if held >= cost else 'cannot'} pay."
    ]
    if pooled is not None:
        parts.append(f"The party, with {pooled}, {'can' if pooled >= cost else 'cannot'}.")
    unmet = (row for row in report["options"] if row["option"] in report["inputs"] and not row["qualifies"])
    return [" ".join([*parts, *(f"{title(row['option'])} needs {row['requires']}." for row in unmet)])]


def _option(row: Report) -> list[str]:
    per = (
        f"per {row['per_spaces']} spaces"
        if row["per_spaces"]
        else f"+1 mana per {title(row['mana_per'])}"
        if row["mana_per"]
        else ""
    )
    needs = (
        row["requires"]
        and f"needs {row['requires']}"
        + {True: styled(" (met)", GREEN), False: styled(" (not met)", RED), None: ""}[row["qualifies"]]
    )
    return [
        "  "
        + dotted(
            bold(row["option"].replace(" ", "-")),
            f"{row['mana'] or 0} mana",
            _time(row["seconds"] or 0),
            per,
            needs,
        ),
        dim(f"    {row['text']}"),
    ]


def quote(report: Report) -> list[str]:
    limits = (
        f"up to {counted(report['contributors'], 'contributor')}",
        f"may pause {report['pause_minutes']} min",
        f"survives {counted(report['interruption_rounds'], 'round')} of interruption",
    )
    lines = [*_bill(report), dim(f"  {dotted(*limits)}"), *_means(report)]
    if "schedule" in report:
        rows = (
            (row["first_day"], row["renewals"], row["each"] or "Accepted", decimal(row["a_day"]))
            for row in report["schedule"]
        )
        lines += [
            f"Sustaining it for {counted(report['sustain_days'], 'day')} takes "
            f"{bold(report['sustain_mana'])} more mana. "
            f"A person has {report['daily_mana']} a day.",
            *table((">from day", ">renewals", ">each", ">mana a day"), rows),
        ]
    elif not report["inputs"]:
        lines.insert(1, f"  {report['text']}")
        for kind in ("enhancement", "augment"):
            options = [line for row in report["options"] if row["kind"] == kind for line in _option(row)]
            lines += [f"{title(kind)}s", *options] if options else []
        lines += [f"  {bold(name)}=…  {text}" for name, text in report["settings"].items()]
    return lines


def cast(report: Report) -> list[str]:
    if report["outcome"] == "interrupted":
        return [
            f"{bold(title(report['ritual']))} is interrupted: "
            f"the {report['upfront']} mana paid up front is lost."
        ]
    return _bill(report)


def active(report: Report) -> list[str]:
    rows = [
        (
            bold(row["label"]),
            span(row["duration_seconds"]),
            row["renewals"],
            "-" if row["renewal_mana"] is None else row["renewal_mana"],
            " ".join(row["inputs"]),
        )
        for row in report["active"]
    ]
    return (
        table(("", ">lasts", ">renewed", ">mana to renew", ""), rows, 0)
        if rows
        else [f"{report['name']} has no active rituals."]
    )
