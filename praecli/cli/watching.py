"""Keeping a screen or a page up to date. It only reads the home, so it never takes the lock."""

import gc
import shutil
import sys
import time
from contextlib import suppress

from praecli.cli import runner, terminal
from praecli.cli.jobs import Job, Options
from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.results.ways_out import say
from praecli.store import exports, log
from praecli.store.draft import Draft

_SECONDS_BETWEEN_LOOKS = 0.4
_CLEAR = "\x1b[H\x1b[2J"


def _signs(home: str) -> object:
    """What may change the picture besides the files that it was drawn from."""
    return log.size(home), Draft(home).stems(), shutil.get_terminal_size()


def _has_changed(draft: Draft) -> bool:
    try:
        return draft.is_stale()
    except Refusal:
        return True


def _show(work: Job, options: Options, draft: Draft) -> None:
    outcome = runner.attempt(work, options, draft, Dice(0))
    if work.output:
        with exports.written(
            draft.home, {runner.destination(work.output): runner.document(outcome).encode()}, terminal.warn
        ):
            return
    if sys.stdout.isatty() and not options.json:
        sys.stdout.write(_CLEAR)
    runner.present(outcome)


def keep_showing(work: Job, options: Options) -> int:
    """Until Ctrl-C. A file that does not open leaves the last picture standing."""
    gc.enable()
    home, complaint = runner.find_home(), ""
    if work.output:
        exports.check_destination(home, work.output)
        terminal.write(["Keeping this page up to date. Ctrl-C stops.", runner.destination(work.output)])
    with suppress(KeyboardInterrupt):
        while True:
            draft, signs = Draft(home), _signs(home)
            try:
                _show(work, options, draft)
                complaint = ""
            except Refusal as refusal:
                said = say(refusal.reason)
                if said != complaint:
                    terminal.warn(complaint := said)
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            while not _has_changed(draft) and _signs(home) == signs:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
    return 0
