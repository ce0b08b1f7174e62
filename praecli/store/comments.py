"""Carrying a user's comments over to a file that prae writes afresh."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

_TEXT_OR_COMMENT = re.compile(r'''"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(#.*)''')
_OWNER = re.compile(r"""^[ \t{]*key[ \t]*=[ \t]*["']([^"'\n]*)""", re.MULTILINE)


class _Anchor(NamedTuple):
    """Which line it is, whatever its value and wherever its entry has moved to."""

    owner: str
    heading: str
    key: str


def _anchors(lines: list[str]) -> Iterator[_Anchor]:
    owner = heading = ""
    for number, line in enumerate(lines):
        if line.startswith("["):
            heading = line.strip()
        if line.startswith("[["):
            found = _OWNER.search("\n".join(lines[number : number + 4]))
            owner = found[1] if found else ""
        inline = _OWNER.match(line)
        yield _Anchor(inline[1] if inline else owner, heading, line.partition("=")[0].strip())


def carried_over(old: str, new: str) -> str:
    """Each comment stays above or after its line. One whose line is gone goes to the top."""
    comments: dict[int, str] = {}
    text, line, counted = old.replace("\r\n", "\n"), 0, 0
    for found in _TEXT_OR_COMMENT.finditer(text):
        if found[1]:
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            comments[line] = found[1]
    if not comments:
        return new
    old_lines = [line.removesuffix(comments.get(number, "")) for number, line in enumerate(text.split("\n"))]
    new_lines = new.removesuffix("\n").split("\n")
    places = {anchor: number for number, anchor in reversed(list(enumerate(_anchors(new_lines))))}
    above: dict[int, list[str]] = {}
    waiting: list[str] = []
    for number, anchor in enumerate(_anchors(old_lines)):
        comment, place = comments.get(number), places.get(anchor)
        if comment and anchor.key and place is not None:
            new_lines[place] += f"  {comment}"
        elif comment:
            waiting.append(comment)
        if anchor.key and waiting:
            above.setdefault(place or 0, []).extend(waiting)
            waiting = []
    kept = [part for number, line in enumerate(new_lines) for part in (*above.get(number, ()), line)]
    return "\n".join([*kept, *waiting]) + "\n"


def none_lost(old: str, new: str) -> str:
    """An edited text, with the comments that went with some deleted entry put back at its end."""

    def comments(text: str) -> Counter[str]:
        return Counter(found[1].rstrip() for found in _TEXT_OR_COMMENT.finditer(text) if found[1])

    lost = list((comments(old) - comments(new)).elements())
    return "\n".join([new.rstrip("\n"), "", *lost, ""]) if lost else new
