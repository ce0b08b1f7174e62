"""The shells' completion scripts, from the command tree."""

import os
import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from typer.core import TyperArgument

from praecli.cli.app import command, shared_options
from praecli.cli.jobs import Job
from praecli.cli.options import argument, flag
from praecli.cli.registry import COMMANDS
from praecli.core.names import match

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


def _installed(shell: str) -> str:
    data, config = (
        os.environ.get("XDG_DATA_HOME") or "~/.local/share",
        os.environ.get("XDG_CONFIG_HOME") or "~/.config",
    )
    return {
        "bash": f"{data}/bash-completion/completions/prae",
        "zsh": "~/.zfunc/_prae",
        "fish": f"{config}/fish/completions/prae.fish",
    }[shell]


def completions(
    shell: str = argument("bash|zsh|fish"),
    install: bool = flag("--install", "Write it where the shell looks."),
) -> Job:
    """Print or install a shell's completion script.

    For zsh, put `fpath+=~/.zfunc` before `compinit` in ~/.zshrc.

    prae completions fish
    prae completions bash --install
    """
    shell = match(shell, FILES, "shell")
    output = _installed(shell) if install else None
    return Job(
        lambda _: script(shell).splitlines(),
        lambda _: {"shell": shell},
        document=True,
        output=output,
        makes_home=True,
    )
