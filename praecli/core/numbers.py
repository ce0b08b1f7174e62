"""Numbers as people type them, read exactly."""

import re
from fractions import Fraction

from praecli.core.errors import Usage
from praecli.core.names import counted, quoted

LIMIT = 1_000_000
# For what piles up over a campaign, as seconds and Toks do.
LONG_LIMIT = 10**11
MINUS = "\N{MINUS SIGN}"
_NUMBER = r"[+-]?(\d{1,12}(\.\d{0,20})?|\.\d{1,20}|\d{1,12}/0*[1-9]\d{0,11})"


def exact(text: object) -> Fraction | None:
    """A whole number, a decimal or a fraction such as 1/4; None for anything else."""
    cleaned = str(text).strip().replace(MINUS, "-")
    return Fraction(cleaned) if len(cleaned) < 40 and re.fullmatch(_NUMBER, cleaned, re.ASCII) else None


def amount(text: object, name: str, low: int = 0, high: int = LIMIT) -> Fraction:
    value = exact(text)
    if value is None or not low <= value <= high:
        raise Usage(f"{name} must be a number from {low:,} to {high:,}, not {quoted(text)}.")
    return value


def whole(text: object, name: str, low: int = 0, high: int = LIMIT) -> int:
    value = text if type(text) is int else exact(text)
    if value is None or value.denominator != 1 or not low <= value <= high:
        raise Usage(f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(text)}.")
    return int(value)


def share(typed: float | str, name: str) -> Fraction:
    """A chance given as 85%, 85 or 0.85."""
    text = str(typed)
    value = amount(text.strip().removesuffix("%"), name, 0, 100)
    return value / 100 if "%" in text or value > 1 else value


def plain(value: Fraction | int) -> int | float:
    """A number for JSON and for reading out."""
    return int(value) if value.denominator == 1 else float(value)


def plain_if_any(value: Fraction | None) -> float | None:
    return None if value is None else plain(value)


def ceil_div(top: Fraction | int, bottom: Fraction | int) -> int:
    return -(-top // bottom)


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def setting(word: str) -> tuple[str, str | None]:
    """The two halves of `name=value`; a bare name has no value."""
    name, equals, value = word.rpartition("=")
    return (name.strip(), value.strip()) if equals else (word.strip(), None)


def name_and_count(text: str, most: int) -> tuple[str, int | None]:
    """The two halves of `howler:3`; a bare name has no count."""
    found = re.fullmatch(r"(.+):(-?\d+)", text)
    if found is None:
        return text, None
    return found[1], whole(found[2], f"The count of {found[1][:60]}", 1, most)


def dice_code(pool: int, modifier: int) -> str:
    """As in 3d+2."""
    return f"{pool}d{modifier:+}"


def span(seconds: int) -> str:
    """A length of time, as in '1 h 30 min'."""
    parts = []
    for unit, size in (("h", 3600), ("min", 60), ("s", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}")
    return " ".join(parts) or "instant"


def how_long(seconds: int) -> str:
    """No finer than it matters."""
    if seconds >= 2 * 86_400:
        return counted(seconds // 86_400, "day")
    if seconds > 3600:
        seconds -= seconds % 60
    return span(seconds) if seconds else "no time"
