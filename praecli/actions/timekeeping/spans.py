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
    found = re.fullmatch(_TIME, text.lower(), re.ASCII)
    if text.lower() in _NAMED:
        return _NAMED[text.lower()]
    if not found or int(found[1]) > (12 if found[3] else 23) or int(found[2] or 0) > 59:
        raise Usage(BadSpan(text[:60], "no time of day"))
    hours = int(found[1]) % 12 + (12 if found[3] == "pm" else 0) if found[3] else int(found[1])
    return hours * HOUR + int(found[2] or 0) * MINUTE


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


def when_and_what(words: Sequence[str], now: int) -> tuple[int, str]:
    """The longest run of first words that says when, and the rest."""
    words = words[1:] if words[:1] and words[0].lower() in ("in", "at", "on") else words
    for count in range(min(len(words) - 1, 4), 0, -1):
        when, what = " ".join(words[:count]), " ".join(words[count:])
        try:
            if when.lower().startswith("day") or ":" in when or when.lower() in _NAMED:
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
