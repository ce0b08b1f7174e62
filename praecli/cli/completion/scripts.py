"""The shells' completion scripts, from the command tree."""

import os
import re
from collections.abc import Iterable
from functools import cache

from praecli.cli.registry import COMMANDS, SHARED, TOPICS
from praecli.game.calls import Slot

FILES = {"bash": "prae.bash", "zsh": "_prae", "fish": "prae.fish"}


def _spec(slots: Iterable[Slot]) -> str:
    tokens = []
    for slot in slots:
        kind = slot.parameter.kind
        if slot.flags:
            tokens += [f"{flag}={kind}" if kind else flag for flag in slot.flags]
        else:
            tokens += re.findall(r"[\w|=-]+", kind or "")
    return "".join(f" {token}" for token in tokens)


@cache
def grammar() -> str:
    return "\n".join(
        [
            f":{_spec(SHARED.values())} --help",
            *(f"{name}:{_spec(command.slots.values())}" for name, command in COMMANDS.items()),
            f"help: {'|'.join(TOPICS)}",
        ]
    )


def script(shell: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "shells", FILES[shell]), encoding="utf-8") as file:
        return file.read().replace("@GRAMMAR@", grammar())
