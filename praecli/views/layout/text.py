"""Colour, width and small pictures. Colour is never the only sign of anything."""

import re
import shutil
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from math import ceil

BOLD, DIM, RED, GREEN, YELLOW, CYAN = "1", "2", "31", "32", "33", "36"
_CODES = re.compile("\x1b\\[[\\d;]*m")


def styled(text: object, *codes: str) -> str:
    return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if codes and text != "" else str(text)


def bold(text: object) -> str:
    return styled(text, BOLD)


def dim(text: object) -> str:
    return styled(text, DIM)


def unstyled(text: str) -> str:
    return _CODES.sub("", text)


def length(text: str) -> int:
    """The columns that a text takes."""
    text = unstyled(text)
    if text.isascii():
        return len(text)
    spacing = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in spacing)


def padded(text: str, columns: int, right: bool = False) -> str:
    gap = " " * (columns - length(text))
    return gap + text if right else text + gap


def width() -> int:
    return max(20, shutil.get_terminal_size().columns)


def height() -> int:
    return shutil.get_terminal_size().lines


def fitted(parts: Iterable[tuple[int, str]], columns: int) -> str:
    """Dotted, without as many of the least important parts as it takes. Of equals, the last goes first."""
    kept = list(parts)
    while len(kept) > 1 and length(dotted(*(text for _, text in kept))) > columns:
        del kept[min(reversed(range(len(kept))), key=lambda place: kept[place][0])]
    return dotted(*(text for _, text in kept))


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def wrapped(line: str, columns: int, hang: int | None = None) -> list[str]:
    """Broken between words, with further lines indented."""
    if length(line) <= columns:
        return [line]
    indent = len(line) - len(line.lstrip(" "))
    first, *words = line[indent:].split(" ")
    lines = [" " * indent + first]
    for word in words:
        if length(lines[-1]) + 1 + length(word) <= columns:
            lines[-1] += f" {word}"
        elif word:
            lines.append(" " * (indent + 2 if hang is None else hang) + word)
    return lines


def flowed(label: str, parts: Iterable[str], columns: int, separator: str = " · ") -> list[str]:
    """A labelled list, broken between its items where it can be."""
    lines: list[str] = []
    for part in parts:
        if lines and length(lines[-1] + separator + part) < columns:
            lines[-1] += separator + part
        else:
            lead = label
            if lines:
                # A comma stays at the end of its line, and a dot goes.
                lines[-1] += separator.strip(" ·")
                lead = " " * length(label)
            lines += wrapped(lead + part, columns - 1, length(label))
    return lines


def _exactly(number: Fraction | float) -> Fraction:
    """A float is the decimal that it prints as, so that 0.285 rounds up."""
    return Fraction(str(number))


def percent(chance: Fraction | float) -> str:
    """Only a certainty is 100%, and only an impossibility 0%."""
    rounded = int(_exactly(chance) * 100 + Fraction(1, 2))
    if rounded == 100 and chance < 1:
        return ">99%"
    return "<1%" if rounded == 0 and chance > 0 else f"{rounded}%"


def decimal(value: Fraction | float, places: int = 1) -> str:
    return f"{float(value):.{places}f}".rstrip("0").removesuffix(".")


def bar(share: Fraction | float, cells: int, *codes: str) -> str:
    full = max(0, min(cells, ceil(_exactly(share) * cells)))
    return styled("█" * full, *codes) + dim("░" * (cells - full))


def outcome(word: str) -> str:
    return styled(word, BOLD, {"success": GREEN, "hit": GREEN, "tie": YELLOW}.get(word, RED))
