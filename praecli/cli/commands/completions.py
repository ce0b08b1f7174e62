"""completions."""

import os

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
    work = job(lambda result: script(result.shell).splitlines(), lambda _: _Script(shell))
    return replace(work, document=True, output=output, makes_home=True)
