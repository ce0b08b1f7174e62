"""undo, redo and log."""

from praecli.actions import history
from praecli.cli.jobs import Job, job
from praecli.cli.options import count, split, text
from praecli.core.values import replace
from praecli.views import history as views

_ABOUT = text("--target -t", "NAME", "Only what concerns them; -c does the same.")
_STEPS = count("The number of changes", 1, 1)


def undo(steps: int = _STEPS) -> Job:
    """Take back the last change, or the last N.

    prae undo
    """
    return replace(job(views.undone, history.undo, steps), scriptable=False)


def redo(steps: int = _STEPS) -> Job:
    """Make an undone change again, or N of them.

    prae redo
    """
    return replace(job(views.redone, history.redo, steps), scriptable=False)


def log(entries: int = count("The number of entries", 20, 1), target: list[str] | None = _ABOUT) -> Job:
    """The last rolls and changes.

    prae log
    prae log 50 -c mira
    """
    return job(views.log, history.recent, entries, split(target))
