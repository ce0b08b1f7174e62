"""From a line to its words, where no shell has split it."""

import re
import sys

from praecli.cli.typography import QUOTED, respaced
from praecli.core.errors import Usage

_POSIX_QUOTING = r"""(?<!\w)'(?P<single>[^']*)'|"(?P<double>(?:[^"\\]|\\.)*)"|\\(?P<escaped>\W)"""
# There a backslash parts the folders of a path, so it escapes only a space.
_WINDOWS_QUOTING = r"""(?<!\w)'(?P<single>[^']*)'|"(?P<double>[^"]*)"|\\(?P<escaped> )"""


def split_words(line: str, windows: bool = sys.platform == "win32") -> list[str]:
    """As a shell splits them, but # starts a comment only at the start of a word, an apostrophe inside a
    word is a letter, and so is a backslash before one. Curly quotes hold a word together, but stay on it."""
    quoting = _WINDOWS_QUOTING if windows else _POSIX_QUOTING
    quoting += rf"|(?<![^\s=,])(?P<curly>{QUOTED})"

    def unquoted(part: re.Match[str]) -> str:
        if part["double"] and not windows:
            return re.sub(r'\\(["\\])', r"\1", part["double"])
        return part["double"] or part["single"] or part["escaped"] or part["curly"] or ""

    words = []
    for found in re.finditer(rf"""#|(?:{quoting}|(?<=\w)'|[^\s'"])+|(?P<open>['"])""", line):
        if found[0].startswith("#"):
            break
        if found["open"]:
            raise Usage("A quote is not closed. Close it, or leave it out.")
        words.append(re.sub(quoting, unquoted, found[0]))
    return words


def words_of(line: str) -> list[str]:
    words = split_words(respaced(line))
    # A word processor gives each line a capital.
    return words[1:] if words[:1] in (["prae"], ["Prae"]) else words
