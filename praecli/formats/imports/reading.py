"""The parts of another tool's JSON, each refused by name if it is not what it should be."""

from collections.abc import Mapping
from typing import Any

from praecli.core.fields import Place
from praecli.core.names import quoted
from praecli.engine.board.grid import LARGEST
from praecli.formats.fixtures import FARTHEST

AGAIN = "Export the map again."


def table(raw: Any, at: Place) -> Mapping[str, Any]:
    if not isinstance(raw, Mapping):
        raise at.refuse(f"is missing, or is no table. {AGAIN}")
    return raw


def listed(raw: Any, at: Place) -> list[Any]:
    """One that is left out is empty."""
    if not isinstance(raw, list | None):
        raise at.refuse(f"is no list. {AGAIN}")
    return raw or []


def number(raw: Mapping[str, Any], key: str, at: Place) -> float:
    try:
        value = float(raw[key])
    except (KeyError, TypeError, ValueError, OverflowError):
        raise at.into(key).refuse(f"is missing, or is no number. {AGAIN}") from None
    if not abs(value) <= FARTHEST / 2:
        raise at.into(key).refuse(f"is {quoted(raw[key])}, which is far off any map. {AGAIN}")
    return value


def point(raw: Any, at: Place) -> tuple[float, float]:
    return number(table(raw, at), "x", at), number(raw, "y", at)


def prose(raw: Any, longest: int) -> str:
    """Text on one line, with nothing in it that cannot be printed or saved."""
    words = raw.split() if isinstance(raw, str) else ()
    return "".join(filter(str.isprintable, " ".join(words)[:longest])).strip()


def require_fit(width: int, height: int, at: Place) -> None:
    if width > LARGEST or height > LARGEST:
        raise at.refuse(
            f"is {width}x{height} spaces, and a map is at most {LARGEST}x{LARGEST}. "
            "Export a smaller part of it."
        )
    if width < 1 or height < 1:
        raise at.refuse(f"has a map with no spaces. {AGAIN}")
