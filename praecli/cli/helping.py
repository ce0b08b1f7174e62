"""Help, as plain text. In a command's docstring, the lines that start with `prae` are its examples."""

import inspect
import shutil
import textwrap
from collections.abc import Iterable

from praecli.cli.registry import COMMANDS, GROUPS, SECTIONS, SHARED, TOPICS, subcommands
from praecli.core.names import listed
from praecli.game.calls import Slot

_WIDEST_TERM = 24
_FOR_AN_EVENING = (
    "new",
    "roll",
    "show",
    "strike",
    "scold",
    "blast",
    "damage",
    "gear",
    "rest",
    "rule",
    "undo",
    "play",
)


def _paragraphs(name: str) -> list[str]:
    return (inspect.getdoc(COMMANDS[name].function) or "").split("\n\n")


def prose(name: str) -> list[str]:
    return [" ".join(part.split()) for part in _paragraphs(name) if not part.startswith("prae ")]


def examples(name: str) -> list[str]:
    return [line for part in _paragraphs(name) if part.startswith("prae ") for line in part.splitlines()]


def usage(name: str) -> str:
    words = [f"prae {name}"]
    for slot in COMMANDS[name].slots.values():
        if slot.place != "option":
            word = slot.parameter.kind or ""
            if slot.parameter.repeats and " " not in word:
                word += "..."
            words.append(word if slot.is_needed else f"[{word}]")
    return " ".join(words)


def option_rows(slots: Iterable[Slot]) -> list[tuple[str, str]]:
    return [
        (
            f"{', '.join(sorted(slot.flags, key=len))} {slot.parameter.kind or ''}".rstrip(),
            slot.parameter.about,
        )
        for slot in slots
        if slot.flags
    ]


def _width() -> int:
    return max(min(shutil.get_terminal_size().columns, 80) - 2, 50)


def _section(heading: str, rows: list[tuple[str, str]]) -> list[str]:
    if not rows:
        return []
    lines, widest = ["", f"{heading}:"], min(max(len(term) for term, _ in rows), _WIDEST_TERM)
    for term, about in rows:
        indent = " " * (widest + 4)
        lead = f"  {term:{widest}}  "
        if len(term) > widest:
            lines.append(f"  {term}")
            lead = indent
        lines += textwrap.wrap(
            about, _width(), initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
        )
    return lines


def _verbs(group: str) -> list[str]:
    return _section("Commands", [(verb, prose(f"{group} {verb}")[0]) for verb in subcommands(group)])


def _of_command(name: str) -> list[str]:
    lines = [f"Usage: {usage(name)}"]
    for paragraph in prose(name):
        lines += ["", *textwrap.wrap(paragraph, _width())]
    lines += ["", "Examples:", *(f"  {line}" for line in examples(name)), *_verbs(name)]
    lines += _section("Options", option_rows(COMMANDS[name].slots.values()))
    return lines + _section("On every command", option_rows(SHARED.values()))


def _of_group(group: str) -> list[str]:
    example = examples(f"{group} {subcommands(group)[0]}")[0]
    return [
        f"Usage: prae {group} COMMAND",
        "",
        GROUPS[group],
        *_verbs(group),
        "",
        "Examples:",
        f"  {example}",
    ]


def _in_a_line(name: str) -> tuple[str, str]:
    return name, prose(name)[0] if name in COMMANDS else GROUPS[name]


def _of_topic(topic: str) -> list[str]:
    lines = ["Usage: prae COMMAND, or prae COMMAND --help for its examples and options"]
    for heading in TOPICS[topic]:
        lines += _section(heading, [_in_a_line(name) for name in SECTIONS[heading]])
    return lines + _section("On every command", option_rows(SHARED.values()))


def _first_page() -> list[str]:
    families = listed((topic for topic in TOPICS if topic != "all"), "or")
    further = [
        ("prae roll --help", "One command, with examples."),
        ("prae help FAMILY", f"{families}."),
        ("prae help all", "Every command."),
    ]
    return [
        "Usage: prae COMMAND",
        "",
        "A table companion for Prae. Try: prae roll lore --boosted",
        "Plain words work too: prae lore 9, prae take 7 fire, prae buy rope",
        *_section("To play", [_in_a_line(name) for name in _FOR_AN_EVENING]),
        *_section("More", further),
    ]


def described(name: str) -> str:
    """A command, a group of them, a topic or, with no name, the first page."""
    if name in COMMANDS:
        return "\n".join(_of_command(name))
    if name in TOPICS:
        return "\n".join(_of_topic(name))
    return "\n".join(_of_group(name) if name else _first_page())
