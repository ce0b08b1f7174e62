"""From words to an exit status, for the shell and for `play` alike."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from praecli.cli import client, terminal
from praecli.cli.app import parse
from praecli.cli.registry import Routine
from praecli.core.errors import InternalFault, Refusal, SystemFault
from praecli.game.game import Game

INTERRUPTED, TERMINATED = 130, 143
_GUIDED = ("new", "level-up", "choose")


def _leave(number: int, frame: object) -> NoReturn:
    # `timeout` sends it twice, and the second must not cut the tidying short.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(TERMINATED)


@contextmanager
def tidy_if_terminated() -> Iterator[None]:
    """SIGTERM unwinds as Ctrl-C does, so that a rating dismisses its workers."""
    # Only the main thread may set a handler.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, _leave)
    try:
        yield
    except (KeyboardInterrupt, SystemExit, SystemFault):
        terminal.erase_progress()
        raise
    finally:
        if signal.getsignal(signal.SIGTERM) is _leave:
            signal.signal(signal.SIGTERM, before)


def _carry_out(game: Game, meant: client.Meant) -> int:
    if len(meant.commands) > 1:
        from praecli.cli import together

        with tidy_if_terminated():
            outcomes, as_json = together.perform(game, meant)
        return together.present(outcomes, as_json)
    typed = parse(meant.commands[0])
    if isinstance(typed, str):
        print(typed)
        return 0
    call = typed.call
    if isinstance(call.command, Routine):
        return int(call.command.function(typed, *call.arguments, **call.options))
    if typed.keeps_watching:
        from praecli.cli import watching

        return watching.keep_showing(game, typed)
    if call.command.name in _GUIDED and not typed.json and terminal.is_interactive():
        from praecli.cli import guiding

        typed = guiding.completed(game, typed)
    with tidy_if_terminated():
        outcome = game.perform(typed.call, client.dice_for(game, typed))
    return client.present(outcome, typed.json, reworded=bool(meant.said))


def dispatch(args: Sequence[str]) -> int:
    game, tried = client.open_game(), [client.Meant([args])]

    def carry_out(meant: client.Meant) -> int:
        tried.append(meant)
        return _carry_out(game, meant)

    try:
        if not all(map(str.isascii, args)):
            from praecli.cli.typography import retyped

            args = retyped(args)
        return client.understood(args, carry_out, game.scratch)
    except Refusal as refusal:
        first, *more = tried[-1].commands
        return terminal.refuse(refusal, "--json" in first, () if more else first)


def finish(args: Sequence[str]) -> int:
    """As `dispatch`, with whatever else may go wrong said in a line."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python leaves a stream that the caller closed as None.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    terminal.enable_colour()
    try:
        status = dispatch(args)
        sys.stdout.flush()
    except (KeyboardInterrupt, EOFError):
        # Ctrl-D at a question means what Ctrl-C does.
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        _give_up_on_output()
        if _is_closed_pipe(error):
            return 0
        return terminal.refuse(
            SystemFault(f"The system reported: {error}. Check free space and permissions."), "--json" in args
        )
    except Exception as error:
        if os.environ.get("PRAE_DEBUG"):
            raise
        fault = InternalFault(
            f"prae met a fault of its own ({error!r}). Your sheets are whole. PRAE_DEBUG=1 shows where."
        )
        return terminal.refuse(fault, "--json" in args)
    return status


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _give_up_on_output() -> None:
    """What is still buffered and cannot be written must not be tried again as Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
