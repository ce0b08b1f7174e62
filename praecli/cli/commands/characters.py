"""list, use, edit, path, rename, remove and schema."""

from praecli.actions import characters
from praecli.cli import runner
from praecli.cli.jobs import Job, Options, Routine, job
from praecli.cli.options import argument, choice, flag
from praecli.core.header import SYSTEMS
from praecli.core.values import replace
from praecli.results.characters import ToEdit
from praecli.views import characters as views

_NAME = argument("NAME", None)


def listing() -> Job:
    """Every character, the current one starred.

    prae list
    """
    return job(views.listing, characters.listing)


def use(
    name: list[str] | None = _NAME, turn: bool = flag("--turn", "In a fight, follow whoever's turn it is.")
) -> Job:
    """Choose the current character.

    prae use bram
    prae use --turn
    """
    return job(views.use, characters.use, " ".join(name) if name else None, turn)


def edit(
    name: str | None = _NAME, homebrew: bool = flag("--homebrew", "Edit homebrew.toml instead.")
) -> Routine:
    """Open a sheet in your editor, and check it afterwards.

    prae edit
    """

    def run(options: Options) -> int:
        from praecli.cli import editor

        program = editor.chosen()
        found = runner.perform(job(views.path, characters.materialise, name, homebrew), options).report.result
        assert isinstance(found, ToEdit)
        editor.edit(program, found.path)
        return runner.present(runner.perform(job(views.verified, characters.verify, found.key), options))

    return Routine(run)


def path(name: str | None = _NAME, home: bool = flag("--home", "The folder that holds everything.")) -> Job:
    """Where a sheet is kept.

    prae path
    prae path --home
    """
    return replace(job(views.path, characters.path, name, home), document=True)


def rename(name: str = argument("NAME"), new: str | None = argument("NEW", None)) -> Job:
    """Rename a character. With one name, the current character takes it.

    prae rename bram "Bram the Bold"
    """
    from praecli.actions import renaming

    if new is None:
        return job(views.renamed, renaming.rename, None, name)
    return job(views.renamed, renaming.rename, name, new)


def remove(name: str = argument("NAME")) -> Job:
    """Remove a sheet. `undo` brings it back.

    prae remove bram
    """
    return job(views.removed, characters.remove, name)


def schema(system: str = choice("--system", SYSTEMS, "The game whose sheets it describes.", "prae")) -> Job:
    """A JSON Schema for sheets, so that editors complete and check them.

    prae schema
    """
    return replace(job(views.schema, characters.schema, system), document=True, is_json=True)
