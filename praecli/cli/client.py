"""The command line's side of a game: its environment, the table's words, and printing."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from praecli.cli import terminal
from praecli.cli.app import Typed
from praecli.core.dice import AskedDice, Dice, WrongDice
from praecli.core.errors import BadFile, Refusal, UnknownName, Usage
from praecli.core.values import Value
from praecli.game.campaign import Batch
from praecli.game.game import Game, Surroundings
from praecli.game.outcomes import Outcome
from praecli.results.report import Judged
from praecli.rules.refusals import SkillHasNoTasks
from praecli.views.changes import harmless
from praecli.views.layout.text import dim
from praecli.views.report import sentences

T = TypeVar("T")


class Meant(Value):
    """Some plain commands, to be done as one change."""

    commands: Sequence[Sequence[str]]
    # The words that they were read from, if those were not plain already.
    said: Sequence[str] = ()


def preferred() -> str | None:
    return os.environ.get("PRAE_CHARACTER") or None


def open_game() -> Game:
    return Game.open(surroundings=Surroundings(preferred(), terminal.warn, terminal.progress))


def dice_for(game: Game, typed: Typed) -> Dice:
    dice = game.dice_for(typed.call.common)
    if not typed.ask or "dice" in typed.call.common:
        return dice
    if not sys.stdin.isatty():
        raise Usage("-d asks for the dice, which needs a terminal. Give them with --dice 7,7,3.")
    return AskedDice(dice.seed, terminal.ask)


def understood(
    args: Sequence[str], do: Callable[[Meant], T], scratch: Callable[[], Batch], chosen: str | None = None
) -> T:
    """Words are taken as they were typed. Only if that is refused are they read as the table's words."""
    try:
        return do(Meant([args]))
    except Refusal as refusal:
        if not isinstance(refusal, Usage) and not isinstance(refusal.reason, SkillHasNoTasks):
            raise
        from praecli.cli.words.reading import plain

        try:
            commands = plain(args, refusal, scratch, chosen)
        except BadFile:
            commands = []
        if not commands:
            raise refusal from None
        try:
            return do(Meant(commands, args))
        except UnknownName:
            if isinstance(refusal, WrongDice):
                raise refusal from None
            raise


def read_as(words: Sequence[str]) -> str:
    """The plain command that some words were taken for."""
    import shlex

    return dim(harmless(f"Read as: prae {shlex.join(terminal.without_seed(words))}"))


def present(
    outcome: Outcome, as_json: bool, already_said: set[str] | None = None, reworded: bool = False
) -> int:
    """Print an outcome, and give its exit status. A script passes the warnings that it has given so far."""
    report = outcome.report
    warnings = sentences(report.warnings)
    if report.sample:
        warnings.append("This is the sample character. Make your own with `prae new`.")
    said = set() if already_said is None else already_said
    for warning in warnings:
        if warning not in said:
            terminal.warn(warning)
    said.update(warnings)
    if as_json:
        import json

        terminal.write([json.dumps(outcome.to_dict())], as_is=True)
    elif outcome.output:
        wrote = f"{'Would write' if outcome.call.common.get('dry_run') else 'Wrote'} {outcome.output}"
        terminal.write([harmless(line) for line in (wrote, *sentences(report.notes))])
    else:
        terminal.write(outcome.lines(), as_is=report.document is not None)
        if reworded and (report.changes or report.notes or report.dry_run):
            terminal.write([read_as(outcome.call.words)])
        if report.sequel:
            terminal.write(
                [dim(f"{report.sequel.purpose}:"), terminal.offered(outcome.call.words, report.sequel.flag)]
            )
    return 1 if isinstance(report.result, Judged) and not report.result.legal else 0
