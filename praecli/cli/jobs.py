"""What a command hands to the runner."""

from collections.abc import Callable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from praecli.actions.session.current import Session
from praecli.core.values import Value
from praecli.views.report import View

P = ParamSpec("P")
Result = TypeVar("Result", bound=Value)


class Options(Value):
    """What every command takes."""

    command: str = ""
    words: Sequence[str] = ()
    character: str | None = None
    json: bool = False
    dice: str | None = None
    ask: bool = False
    seed: int | None = None
    dry_run: bool = False
    why: bool = False
    anyway: bool = False
    secret: bool = False


class Routine(Value):
    """A command that talks to the user or runs others. It gives the exit status."""

    run: Callable[[Options], int]


class Sequel(NamedTuple):
    """The flag that turns a preview into the deed."""

    purpose: str
    flag: str


class Job(Value):
    """Made by `job`, which has mypy check that the view takes what the action gives."""

    view: View
    action: Callable[[Session], Value]
    # The view is a whole file, such as a hand-out: always UTF-8, never wrapped, with nothing added.
    document: bool = False
    # That file is JSON already, so --json has no text to add.
    is_json: bool = False
    output: str | None = None
    makes_home: bool = False
    scriptable: bool = True
    # How many times over it rolls, which a script limits.
    rolls: int = 0
    sequel: Sequel | None = None
    # What to do instead for someone at a terminal.
    guided: Routine | None = None


def job(
    view: Callable[[Result], list[str]],
    action: Callable[Concatenate[Session, P], Result],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Job:
    return Job(view, lambda session: action(session, *args, **kwargs))
