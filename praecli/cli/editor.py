"""Opening a file in the user's editor."""

import os
import shutil
import subprocess
import sys

from praecli.cli import terminal
from praecli.cli.splitting import split_words
from praecli.core.errors import Usage


def chosen() -> str:
    if editor := os.environ.get("VISUAL") or os.environ.get("EDITOR"):
        return editor
    if not terminal.is_interactive():
        raise Usage("There is no terminal to edit in. Set EDITOR, or open the file that `prae path` prints.")
    return "notepad" if sys.platform == "win32" else "vi"


def _found(program: str) -> str | None:
    """Given its folder apart, `which` also finds the .cmd that Windows will not look for."""
    folder, name = os.path.split(os.path.expanduser(program))
    return shutil.which(name, path=folder or None)


def _command(editor: str) -> list[str]:
    """It may be a bare path with spaces in it."""
    if whole := _found(editor):
        return [whole]
    program, *arguments = split_words(editor) or [editor]
    return [_found(program) or program, *map(os.path.expanduser, arguments)]


def edit(editor: str, path: str) -> None:
    try:
        subprocess.run([*_command(editor), path], check=False)
    except (OSError, ValueError, Usage) as error:
        raise Usage(f"The editor '{editor}' would not start: {error}. Set EDITOR to one that does.") from None
