"""The completions command."""

import os
import shlex
from typing import Annotated

from praecli.actions.parameters import Flag, Text
from praecli.actions.session.current import Session
from praecli.cli.completion import scripts
from praecli.core.names import match
from praecli.results.report import Document, Result


class Script(Result):
    shell: str


def _installed(shell: str) -> str:
    data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    config = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return {
        "bash": f"{data}/bash-completion/completions/prae",
        "zsh": "~/.zfunc/_prae",
        "fish": f"{config}/fish/completions/prae.fish",
    }[shell]


def _still_needed(shell: str) -> list[str]:
    path = _installed(shell)
    return {
        "bash": [
            "The bash-completion package loads it. Without that, as on macOS, add this to ~/.bashrc "
            "(on macOS, ~/.bash_profile), and open a new shell:",
            f"  source {path if path.startswith('~') else shlex.quote(path)}",
        ],
        "zsh": [
            "Add this to ~/.zshrc, before any other compinit, and open a new shell:",
            "  fpath+=~/.zfunc; autoload -Uz compinit; compinit",
        ],
        "fish": ["It works from the next new shell."],
    }[shell]


def completions(
    session: Session,
    shell: Annotated[str, Text("bash|zsh|fish")],
    *,
    install: Annotated[bool, Flag("Write it where the shell looks.")] = False,
) -> Script:
    """Print or install a shell's completion script.

    --install also says what else the shell needs.

    prae completions fish
    prae completions bash --install
    """
    shell = match(shell, scripts.FILES, "shell")
    session.document = Document(_installed(shell) if install else None)
    if install:
        session.notes += _still_needed(shell)
    return Script(shell)


def shown(result: Script) -> list[str]:
    return scripts.script(result.shell).splitlines()
