"""completions."""

import os
import shlex

from praecli.actions.session.current import Session
from praecli.cli.completion.scripts import FILES, script
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, flag
from praecli.core.names import match
from praecli.core.values import Value, replace


class _Script(Value):
    shell: str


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


def _prepare(session: Session, shell: str, install: bool) -> _Script:
    if install:
        session.notes += _still_needed(shell)
    return _Script(shell)


def completions(
    shell: str = argument("bash|zsh|fish"),
    install: bool = flag("--install", "Write it where the shell looks."),
) -> Job:
    """Print or install a shell's completion script.

    --install also says what else the shell needs.

    prae completions fish
    prae completions bash --install
    """
    shell = match(shell, FILES, "shell")
    output = _installed(shell) if install else None
    work = job(lambda result: script(result.shell).splitlines(), _prepare, shell, install)
    return replace(work, document=True, output=output, makes_home=True)
