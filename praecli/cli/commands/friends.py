"""The friend commands."""

from praecli.actions import friends
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, split
from praecli.views import friends as views


def listing() -> Job:
    """People at the table whose sheets are elsewhere.

    Commands take their names, change your side only, and print what to tell them.

    prae friend
    """
    return job(views.listing, friends.listing)


def add(names: list[str] = argument("TEXT")) -> Job:
    """Name the friends whom you play with.

    prae friend add Ash "Old Tom"
    """
    return job(views.listing, friends.add, [name for name in split(names) if name not in ("and", "")])


def remove(names: list[str] = argument("FRIEND")) -> Job:
    """Take friends off the list.

    prae friend remove ash
    """
    return job(views.listing, friends.remove, split(names))
