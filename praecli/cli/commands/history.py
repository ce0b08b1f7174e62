"""undo, redo and log."""

from praecli.actions import history
from praecli.cli.jobs import Job, job
from praecli.cli.options import count
from praecli.core.values import replace
from praecli.views import history as views


def undo() -> Job:
    """Take back the last change, whole.

    prae undo
    """
    return replace(job(views.undone, history.undo), scriptable=False)


def redo() -> Job:
    """Make an undone change again.

    prae redo
    """
    return replace(job(views.redone, history.redo), scriptable=False)


def log(entries: int = count("The number of entries", 20, 1)) -> Job:
    """The last rolls and changes.

    prae log
    prae log 50
    """
    return job(views.log, history.recent, entries)
