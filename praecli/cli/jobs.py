"""What a command hands to the runner."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

from praecli.actions.session.current import Session
from praecli.core.terms import Report
from praecli.views.layout.text import View

P = ParamSpec("P")


class Options(NamedTuple):
    """What every command takes."""

    command: str = ""
    character: str | None = None
    json: bool = False
    dice: str | None = None
    ask: bool = False
    seed: int | None = None
    dry_run: bool = False
    why: bool = False


class Routine(NamedTuple):
    """A command that talks to the user or runs others. It gives the exit status."""

    run: Callable[[Options], int]


class Job(NamedTuple):
    view: View
    action: Callable[[Session], Report]
    # The view is a whole file, such as a hand-out: always UTF-8, never wrapped, with nothing added.
    document: bool = False
    output: str | None = None
    makes_home: bool = False
    scriptable: bool = True
    # What to do instead for someone at a terminal.
    guided: Routine | None = None


def job(
    view: View, action: Callable[Concatenate[Session, P], Report], /, *args: P.args, **kwargs: P.kwargs
) -> Job:
    return Job(view, lambda session: action(session, *args, **kwargs))
