"""Keeping a screen or a page up to date. It only reads the home, so it never takes the lock."""

import gc
import os
import shutil
import sys
import time
from contextlib import suppress

from praecli.actions.chronicle.watching import require_sense
from praecli.actions.session.current import Manner
from praecli.cli import client, terminal
from praecli.cli.app import Typed
from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.game.campaign import Batch, Campaign
from praecli.game.game import Game
from praecli.game.outcomes import exported
from praecli.results.saying import say
from praecli.store import exports, log
from praecli.store.home import Folder

_SECONDS_BETWEEN_LOOKS = 0.4
_CLEAR = "\x1b[H\x1b[2J"


def _signs(home: Folder) -> object:
    """What may change the picture besides the files that it was drawn from."""
    return log.size(home.folder), shutil.get_terminal_size()


def _show(typed: Typed, home: Folder) -> None:
    outcome = Batch(Campaign(home), Manner(preferred=client.preferred())).do(typed.call, Dice(0))
    if outcome.output:
        with exports.written(home.folder, exported([outcome]), terminal.warn):
            return
    if sys.stdout.isatty() and not typed.json:
        sys.stdout.write(_CLEAR)
    client.present(outcome, typed.json)


def keep_showing(game: Game, typed: Typed) -> int:
    """Until Ctrl-C. A file that does not open leaves the last picture standing."""
    gc.enable()
    game.prepare()
    folder, complaint, options = game.campaign.home.folder, "", typed.call.options
    page = options.get("html")
    require_sense(options.get("players", False), options.get("gm", False), page)
    if page not in (None, "-"):
        exports.check_destination(folder, page)
        terminal.write(
            ["Keeping this page up to date. Ctrl-C stops.", os.path.abspath(os.path.expanduser(page))]
        )
    with suppress(KeyboardInterrupt):
        while True:
            home = Folder(folder)
            signs = _signs(home)
            try:
                _show(typed, home)
                complaint = ""
            except Refusal as refusal:
                said = say(refusal.reason)
                if said != complaint:
                    terminal.warn(said)
                complaint = said
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            while not home.is_out_of_date() and _signs(home) == signs:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
    return 0
