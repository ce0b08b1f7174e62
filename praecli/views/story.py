"""A note, and the recap that a GM sends to the players."""

from collections.abc import Mapping

from praecli.actions.chronicle.recaps import Day, Fought, Happening, Recap
from praecli.actions.chronicle.story import Noted
from praecli.core.names import counted, listed, with_count
from praecli.core.numbers import span
from praecli.rules.gear import money
from praecli.views.layout.markup import FORMATS, Page, Section

_LAST_LINES = 6


def noted(result: Noted) -> list[str]:
    return [f"Noted for the {'GM' if result.secret else 'recap'}: {result.note}"]


def _fight(fought: Fought) -> str:
    against = f" with {fought.against}" if fought.against else ""
    said = f"A fight of {counted(fought.rounds, 'round')}{against}."
    if fought.beaten and fought.beaten == fought.enemies:
        said += " None was left standing."
    elif fought.beaten:
        said += f" {fought.beaten} of the {fought.enemies} enemies fell."
    if fought.unseen:
        said += f" Never seen: {fought.unseen}."
    return f"{said} {listed(fought.fallen)} went down." if fought.fallen else said


def _told(one: Happening) -> str:
    if one.fight:
        return _fight(one.fight)
    if one.journey:
        return f"{listed(one.journey.names)} travelled {one.journey.distance} in {span(one.journey.seconds)}."
    if one.gift:
        return f"{one.gift.giver} gave {one.gift.what} to {one.gift.taker}."
    if one.death:
        return f"{one.death} is dead."
    return f"{one.revival} lives again." if one.revival else one.note or ""


def _happening(one: Happening) -> tuple[str, str]:
    return one.clock or "", f"GM only: {_told(one)}" if one.secret else _told(one)


def _by_number(numbers: Mapping[str, int], form: str) -> str:
    """Those with the same number are named together."""
    groups = {number: [name for name in numbers if numbers[name] == number] for number in numbers.values()}
    return "; ".join(form.format(number=number, names=listed(names)) for number, names in groups.items())


def _day(day: Day) -> Section:
    loot = [money.spell_price(day.toks)] if day.toks else []
    loot += [with_count(name, count) for name, count in day.items.items()]
    summed = {
        "Loot": ", ".join(loot),
        "XP": _by_number(day.xp, "{number} for {names}"),
        "Levels": _by_number(day.levels, "{names} reached level {number}"),
        "Relationships": "; ".join(day.relationships),
    }
    lines = [*map(_happening, day.happenings), *((label, text) for label, text in summed.items() if text)]
    return Section("What happened" if day.day is None else f"Day {day.day}", lines)


def last_lines(result: Recap) -> list[str]:
    """Those of the last two days, as plain text."""
    lines = [pair for day in result.days[-2:] for pair in _day(day).lines]
    return [f"{label} · {text}" if label else text for label, text in lines[-_LAST_LINES:]]


def recap(result: Recap) -> list[str]:
    days = [day.day for day in result.days if day.day]
    subtitle = "The story so far." if result.days else "Nothing has happened since the last one."
    if days:
        subtitle = f"Day {days[0]}." if days[0] == days[-1] else f"Days {days[0]} to {days[-1]}."
    heading = "Recap for the GM" if result.for_gm else "Recap"
    return FORMATS[result.form]([Page(heading, subtitle, list(map(_day, result.days)), is_prose=True)])
