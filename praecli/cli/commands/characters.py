"""list, use, edit, path, rename, remove and schema."""

import os
import shlex

from praecli.actions import characters as sheets
from praecli.cli import runner, terminal
from praecli.cli.jobs import Job, Options, Routine, job
from praecli.cli.options import argument, choice, flag
from praecli.core.errors import Usage
from praecli.core.header import SYSTEMS
from praecli.core.terms import Report
from praecli.views import characters as views

_NAME = argument("NAME", None)


def listing() -> Job:
    """Every character, the current one starred.

    prae list
    """
    return job(views.listing, sheets.listing)


def use(
    name: list[str] | None = _NAME, turn: bool = flag("--turn", "In a fight, follow whoever's turn it is.")
) -> Job:
    """Choose the current character.

    prae use bram
    prae use --turn
    """
    return job(views.use, sheets.use, " ".join(name) if name else None, turn)


def edit(
    name: str | None = _NAME, homebrew: bool = flag("--homebrew", "Edit homebrew.toml instead.")
) -> Routine:
    """Open a sheet in your editor, and check it afterwards.

    prae edit
    """

    def run(options: Options) -> int:
        import subprocess

        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
        if not editor and not terminal.is_interactive():
            raise Usage(
                "There is no terminal to edit in. Set EDITOR, or open the file that `prae path` prints."
            )
        editor = editor or ("notepad" if os.name == "nt" else "vi")
        found = runner.perform(job(views.path, sheets.materialise, name, homebrew), options).report
        try:
            subprocess.run([*shlex.split(editor, posix=os.name != "nt"), found["path"]], check=False)
        except (OSError, ValueError) as error:
            raise Usage(
                f"The editor '{editor}' would not start: {error}. Set EDITOR to one that does."
            ) from None
        return runner.present(runner.perform(job(views.verified, sheets.verify, found["key"]), options))

    return Routine(run)


def path(name: str | None = _NAME, home: bool = flag("--home", "The folder that holds everything.")) -> Job:
    """Where a sheet is kept.

    prae path
    prae path --home
    """
    return job(views.path, sheets.path, name, home)._replace(document=True)


def rename(name: str = argument("NAME"), new: str | None = argument("NEW", None)) -> Job:
    """Rename a character. With one name, the current character takes it.

    prae rename bram "Bram the Bold"
    """
    return job(views.renamed, sheets.rename, *((None, name) if new is None else (name, new)))


def remove(name: str = argument("NAME")) -> Job:
    """Remove a sheet. `undo` brings it back.

    prae remove bram
    """
    return job(views.removed, sheets.remove, name)


def schema(system: str = choice("--system", SYSTEMS, "The game whose sheets it describes.", "prae")) -> Job:
    """A JSON Schema for sheets, so that editors complete and check them.

    prae schema
    """

    def view(report: Report) -> list[str]:
        import json

        return json.dumps(report, indent=2).splitlines()

    return job(view, sheets.schema, system)._replace(document=True)
