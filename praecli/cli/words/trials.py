"""Trying a plain command where nothing is saved, so that none is offered that would be refused."""

import shlex
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from praecli.cli.app import parse
from praecli.cli.registry import Routine
from praecli.cli.words.pieces import Words
from praecli.cli.words.tidying import Line
from praecli.core.dice import WrongDice
from praecli.core.errors import Refusal
from praecli.core.names import listed
from praecli.core.values import replace
from praecli.game.campaign import Batch
from praecli.game.game import dice_for

_MOST_OFFERS, _MOST_TRIALS = 3, 16
# It takes seconds, and changes nothing.
_SLOW = "encounter rate"


class Trial(NamedTuple):
    refusal: Refusal | None = None
    # It would change something, write a file, or roll dice.
    acts: bool = False


def spelt(command: Words) -> str:
    return f"`prae {shlex.join(command)}`"


class Trials:
    def __init__(self, line: Line, scratch: Callable[[], Batch]) -> None:
        self._line, self._scratch = line, scratch

    def of(self, command: Words) -> Trial:
        batch = self._scratch()
        before = batch.campaign.written
        try:
            typed = parse(self._line.after(command))
            if isinstance(typed, str) or isinstance(typed.call.command, Routine):
                return Trial()
            if typed.call.command.name == _SLOW:
                return Trial()
            common = typed.call.common | {"dry_run": False}
            outcome = batch.do(replace(typed.call, common=common), dice_for(common, 0))
        except Refusal as refusal:
            return Trial(refusal, acts=isinstance(refusal, WrongDice))
        return Trial(acts=outcome.rolled or bool(outcome.output) or batch.campaign.written != before)

    def working(self, commands: Iterable[Words]) -> list[Words]:
        """The first few that would not be refused."""
        found: list[Words] = []
        for command in dict.fromkeys(map(tuple, islice(commands, _MOST_TRIALS))):
            if len(found) < _MOST_OFFERS and self.of(command).refusal is None:
                found.append(command)
        return found

    def offer(self, commands: Iterable[Words], opening: str = "Did you mean") -> str:
        """A question that names those that would work, if any would."""
        found = self.working(commands)
        return f"{opening} {listed(map(spelt, found), 'or')}?" if found else ""
