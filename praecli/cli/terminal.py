"""Writing to terminals and pipes."""

import io
import os
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TextIO

from praecli.core.errors import Reason, Refusal, Usage
from praecli.core.numbers import MINUS
from praecli.results.saying import message_of, say
from praecli.views.changes import harmless
from praecli.views.layout.text import bar, unstyled, width, wrapped

_PLAIN_GLYPHS = str.maketrans(
    {
        "→": "->",
        "←": "<-",
        "·": "|",
        "█": "#",
        "░": ".",
        "│": "|",
        "▶": ">",
        "…": "...",
        "±": "+/-",
        MINUS: "-",
    }
)


_OFFER = "  prae "


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def enable_colour() -> None:
    """The Windows console prints escape codes as text until it is asked not to."""
    if sys.platform == "win32" and (sys.stdout.isatty() or sys.stderr.isatty()):
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def _stays_whole(line: str) -> bool:
    """A path or a command that was broken could not be pasted."""
    return " " not in line or line.startswith(_OFFER)


def _send(stream: TextIO, lines: Iterable[str]) -> None:
    at_terminal = stream.isatty()
    if at_terminal:
        lines = (
            part for line in lines for part in ([line] if _stays_whole(line) else wrapped(line, width()))
        )
    stream.write(_fit_for(stream, "".join(f"{line}\n" for line in lines)))
    stream.flush()


def takes_any_glyph(stream: TextIO) -> bool:
    return (stream.encoding or "utf-8").lower().startswith("utf")


def _fit_for(stream: TextIO, text: str) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        text = unstyled(text)
    if not takes_any_glyph(stream):
        text = text.translate(_PLAIN_GLYPHS).encode(stream.encoding, "replace").decode(stream.encoding)
    return text


def write(lines: list[str], as_is: bool = False) -> None:
    """`as_is` is for JSON and whole files, which are UTF-8 with LF wherever they go."""
    if not as_is:
        _send(sys.stdout, lines)
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    print(*lines, sep="\n", flush=True)


def warn(reason: Reason) -> None:
    _send(sys.stderr, [harmless(say(reason))])


def without_seed(words: Sequence[str]) -> list[str]:
    kept = list(words)
    while "--seed" in kept:
        del kept[kept.index("--seed") : kept.index("--seed") + 2]
    return kept


def offered(words: Sequence[str], flag: str) -> str:
    """A line with the command that was typed and one more flag, ready to paste."""
    import shlex

    dropped = ("--dry-run", "--run") if flag == "--sprint" else ("--dry-run",)
    kept = [word for word in without_seed(words) if word not in dropped]
    return harmless(f"{_OFFER}{shlex.join([*kept, flag])}")


def refuse(refusal: Refusal, as_json: bool, words: Sequence[str] = ()) -> int:
    message = message_of(refusal)
    if as_json:
        import json

        print(json.dumps({"error": {"code": refusal.code, "message": message}}), file=sys.stderr)
    else:
        from praecli.cli.hints import flag_for

        warn(message)
        if words and (flag := flag_for(refusal.reason)):
            _send(sys.stderr, [offered(words, flag)])
    return refusal.status


def ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not answer:
        raise Usage("No dice were given, so nothing was rolled.")
    return answer


def _overwrite(line: str) -> None:
    if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        sys.stderr.write(_fit_for(sys.stderr, f"\r{line}\x1b[K"))
        sys.stderr.flush()


def erase_progress() -> None:
    _overwrite("")


def progress(done: int, total: int) -> None:
    """On a terminal only, and gone once it is full."""
    if done == total:
        erase_progress()
    else:
        _overwrite(f"{bar(Fraction(done, total), min(30, width() - 30))} {done:,}/{total:,} fights")
