"""Rituals: the list, a bill, and those that are running."""

from praecli.core.names import counted, title
from praecli.core.numbers import span
from praecli.results import rituals as results
from praecli.results.report import Party
from praecli.views import clock, rolls
from praecli.views.layout.tables import table
from praecli.views.layout.text import GREEN, RED, bold, decimal, dim, dotted, styled


def listing(result: results.RitualList) -> list[str]:
    rows = (
        (
            "known" if row.known else "",
            bold(title(row.ritual)),
            "unfinished" if row.mana is None else title(row.skill or "common"),
            "" if row.seconds is None else span(row.seconds),
            row.text,
        )
        for row in result.rituals
    )
    return table(("", "", "", ">", ""), rows, 0)


def _time(seconds: int) -> str:
    if seconds < 0:
        return f"-{span(-seconds)}"
    return span(seconds) if seconds else ""


def _bill(bill: results.Bill) -> list[str]:
    price = (
        bold(f"{bill.mana.value} mana"),
        f"{bill.upfront} up front",
        f"{span(bill.seconds.value)} to cast",
    )
    lasts = f"lasts {span(bill.duration_seconds)}" if bill.duration_seconds else ""
    lines = [dotted(bold(title(bill.ritual)), *price, lasts)]
    if len(bill.mana.terms) > 1:
        costs = {term.source: term.amount for term in bill.mana.terms}
        rows = ((term.source, costs.get(term.source), _time(term.amount)) for term in bill.seconds.terms)
        lines += table(("", ">mana", ">time"), rows)
    measures = [
        f"{name.replace('_tn', ' TN').replace('_', ' ')} {bold(value)} {bill.units.get(name, '')}".strip()
        for name, value in bill.effect.items()
    ]
    if measures:
        lines.append(f"  {dotted(*measures)}")
    return lines


def _means(result: results.Quote) -> list[str]:
    """Whether the caster, and the party, can cast it."""
    if result.mana_held is None:
        return []

    def can(mana: int) -> str:
        return "can" if mana >= result.mana.value else "cannot"

    knows = "knows" if result.known else styled("does not know", RED)
    parts = [f"{result.name} {knows} it, and with {result.mana_held} mana {can(result.mana_held)} pay."]
    if result.party_mana is not None:
        parts.append(f"The party, with {result.party_mana}, {can(result.party_mana)}.")
    unmet = (row for row in result.options if row.option in result.inputs and not row.qualifies)
    return [" ".join([*parts, *(f"{title(row.option)} needs {row.requires}." for row in unmet)])]


def _met(qualifies: bool | None) -> str:
    if qualifies is None:
        return ""
    return styled(" (met)", GREEN) if qualifies else styled(" (not met)", RED)


def _option(row: results.OfferedOption) -> list[str]:
    parts = [bold(row.option.replace(" ", "-")), f"{row.mana or 0} mana", _time(row.seconds or 0)]
    if row.per_spaces:
        parts.append(f"per {row.per_spaces} spaces")
    elif row.mana_per:
        parts.append(f"+1 mana per {title(row.mana_per)}")
    if row.requires:
        parts.append(f"needs {row.requires}{_met(row.qualifies)}")
    return [f"  {dotted(*parts)}", dim(f"    {row.text}")]


def _sustaining(plan: results.Sustaining) -> list[str]:
    rows = (
        (row.phase.first_day, row.phase.renewals, row.phase.each or "Accepted", decimal(row.a_day))
        for row in plan.schedule
    )
    return [
        f"Sustaining it for {counted(plan.sustain_days, 'day')} takes {bold(plan.sustain_mana)} more mana. "
        f"A person has {plan.daily_mana} a day.",
        *table((">from day", ">renewals", ">each", ">mana a day"), rows),
    ]


def quote(result: results.Quote) -> list[str]:
    limits = (
        f"up to {counted(result.contributors, 'contributor')}",
        f"may pause {result.pause_minutes} min",
        f"survives {counted(result.interruption_rounds, 'round')} of interruption",
    )
    lines = [*_bill(result), dim(f"  {dotted(*limits)}"), *_means(result)]
    if result.sustaining:
        lines += _sustaining(result.sustaining)
    elif not result.inputs:
        lines.insert(1, f"  {result.text}")
        for kind in ("enhancement", "augment"):
            if options := [line for row in result.options if row.kind == kind for line in _option(row)]:
                lines += [f"{title(kind)}s", *options]
        lines += [f"  {bold(name)}=…  {text}" for name, text in result.settings.items()]
    return lines


def cast(result: results.CastResult) -> list[str]:
    if result.outcome == "interrupted":
        return [
            f"{bold(title(result.ritual))} is interrupted: the {result.upfront} mana paid up front is lost."
        ]
    return _bill(result)


def _ending(row: results.RunningRitual) -> str:
    if row.ends is None:
        return ""
    return f"{'kept; next' if row.kept else 'ends'} {clock.moment(row.ends).lower()}"


def active(result: results.RunningRituals | Party[results.RunningRituals]) -> list[str]:
    if isinstance(result, Party):
        casters = [one for one in result.party if one.active]
        if not casters:
            return ["No ritual is active."]
        return [line for one in casters for line in (bold(one.name), *active(one))]
    if not result.active:
        return [f"{result.name} has no active rituals."]
    rows = (
        (
            bold(row.label),
            span(row.duration_seconds),
            row.entry.renewals,
            "-" if row.renewal_mana is None else row.renewal_mana,
            dotted(_ending(row), " ".join(row.entry.inputs)),
        )
        for row in result.active
    )
    return table(("", ">lasts", ">renewed", ">mana to renew", ""), rows, 0)


def resisted(result: results.Resisted) -> list[str]:
    return [dotted(result.name, bold(f"resists {title(result.ritual)}"))]


def set_off(result: results.SigilSetOff | results.Triggered) -> list[str]:
    if isinstance(result, results.Triggered):
        return []
    effects = {
        "damage": f"{result.amount} {title(result.type)} damage",
        "heal": f"{result.amount} healing",
        "restore": "a Health Category restored",
    }
    lines = [dotted(result.name, f"{title(result.ritual)} goes off", bold(effects[result.does]))]
    if result.resist_tn is not None:
        lines.append(f"  Each point by which a victim fails Tinkering TN {result.resist_tn} adds a round.")
    for roll in result.rolls:
        lines += rolls.one(roll)
    if result.burning:
        lines.append(f"  The area burns, for {result.burning} Pure damage.")
    return lines


def ritual(result: results.RitualAnswer) -> list[str]:
    match result:
        case results.RitualList():
            return listing(result)
        case results.Quote():
            return quote(result)
        case results.CastResult():
            return cast(result)
        case results.RunningRituals() | Party():
            return active(result)
        case results.SigilSetOff() | results.Triggered():
            return set_off(result)
    return []
