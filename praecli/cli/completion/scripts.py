"""The shells' completion scripts, from the command tree."""

import os
import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from typer.core import TyperArgument

from praecli.cli.app import command, shared_options
from praecli.cli.registry import COMMANDS

if TYPE_CHECKING:
    from typer._click import Parameter

FILES = {"bash": "prae.bash", "zsh": "_prae", "fish": "prae.fish"}


def _spec(params: Iterable["Parameter"]) -> str:
    tokens = []
    for param in params:
        if isinstance(param, TyperArgument):
            tokens += re.findall(r"[\w|=-]+", param.metavar or "")
        else:
            tokens += [f"{name}={param.metavar}" if param.metavar else name for name in param.opts]
    return "".join(f" {token}" for token in tokens)


@cache
def grammar() -> str:
    return "\n".join(
        [
            f":{_spec(shared_options())} --help",
            *(f"{name}:{_spec(command(name).own_params)}" for name in COMMANDS),
        ]
    )


def script(shell: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "shells", FILES[shell]), encoding="utf-8") as file:
        return file.read().replace("@GRAMMAR@", grammar())
