"""Lengths of time and times of day, as they are typed."""

import re
from collections.abc import Sequence
from math import ceil

from praecli.core.errors import Usage
from praecli.core.numbers import MINUS
from praecli.core.units import UNITS, quantity
from praecli.results.clock import BadSpan
from praecli.rules.downtime.clock import DAWN, DAY, HOUR, MINUTE, next_at

LONGEST = 100 * UNITS["years"].size
_NAMED = {"dawn": DAWN, "morning": DAWN, "noon": 12 * HOUR, "dusk": 18 * HOUR, "midnight": 0}
_TIME = r"(\d{1,2})(?::(\d\d))? ?([ap]m)?"


def length(words: Sequence[str]) -> int:
    """In seconds."""
    typed = " ".join(words)
    if typed.startswith(("-", MINUS)):
        raise Usage(BadSpan(typed.replace(MINUS, "-")[:60], "negative"))
    found = quantity([re.sub(r"(?i)^an? ", "1 ", re.sub(r"(?i),| and\b|^for ", "", typed))], "time")
    if found is None:
        raise Usage(BadSpan(typed[:60], "unreadable"))
    seconds = ceil(found.converted(UNITS["seconds"]))
    if seconds > LONGEST:
        raise Usage(BadSpan(typed[:60], "too long"))
    return seconds


def time_of_day(text: str) -> int:
    if text.lower() in _NAMED:
        return _NAMED[text.lower()]
    found = re.fullmatch(_TIME, text.lower(), re.ASCII)
    if not found:
        raise Usage(BadSpan(text[:60], "no time of day"))
    hours, minutes, half = int(found[1]), int(found[2] or 0), found[3]
    if hours > (12 if half else 23) or minutes > 59:
        raise Usage(BadSpan(text[:60], "no time of day"))
    if half == "am":
        hours %= 12
    elif half == "pm":
        hours = hours % 12 + 12
    return hours * HOUR + minutes * MINUTE


def dated(text: str) -> int | None:
    """The moment of `day 3 14:00`."""
    found = re.fullmatch(r"day ?(\d{1,9}),?(?: at)? ?(.*)", text.lower(), re.ASCII)
    if not found or not int(found[1]):
        return None
    return (int(found[1]) - 1) * DAY + (time_of_day(found[2]) if found[2] else DAWN)


def moment_to_come(text: str, now: int) -> int:
    """A day and a time, or the next time that the clock shows this."""
    moment = dated(text)
    if moment is None:
        return next_at(now, time_of_day(text))
    if not now <= moment <= now + LONGEST:
        raise Usage(BadSpan(text[:60], "past" if moment < now else "too long"))
    return moment


def _is_a_moment(text: str) -> bool:
    """Rather than a length of time."""
    text = text.lower()
    has_half = re.fullmatch(r"\d+ ?[ap]m", text) is not None
    return has_half or text.startswith("day") or ":" in text or text in _NAMED


def when_and_what(words: Sequence[str], now: int) -> tuple[int, str]:
    """The longest run of first words that says when, and the rest."""
    if words and words[0].lower() in ("in", "at", "on"):
        words = words[1:]
    for count in range(min(len(words) - 1, 4), 0, -1):
        when, what = " ".join(words[:count]), " ".join(words[count:])
        try:
            if _is_a_moment(when):
                return moment_to_come(when, now), what
            return now + length(words[:count]), what
        except Usage as error:
            is_wording = isinstance(error.reason, BadSpan) and error.reason.fault in (
                "unreadable",
                "no time of day",
            )
            if count == 1 or not is_wording:
                raise
    raise Usage('Say when and what, as in: prae time remind 2h "The guard changes"')
