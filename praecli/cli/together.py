"""Several commands that one sentence meant, done as one change."""

import json
from collections.abc import Sequence

from praecli.cli import client, terminal
from praecli.cli.app import Typed, parse
from praecli.core.dice import Dice
from praecli.core.errors import Refusal, Usage
from praecli.core.values import replace
from praecli.game.campaign import Batch
from praecli.game.game import Game
from praecli.game.outcomes import Outcome
from praecli.results.saying import say


def require_apart(steps: Sequence[Typed]) -> None:
    if steps[1:] and any(step.call.command.name in ("undo", "redo") for step in steps):
        raise Usage("`undo` and `redo` go on a line of their own.")


def begin(dice: Dice, number: int) -> None:
    """Under one --seed, the parts must not all roll alike."""
    dice.begin()
    dice.random.seed(f"{dice.seed} {number}")


def perform(game: Game, meant: client.Meant) -> tuple[list[Outcome], bool]:
    """What came of each, and whether that is wanted as JSON."""
    steps = [typed for typed in map(parse, meant.commands) if isinstance(typed, Typed)]
    require_apart(steps)
    first = steps[0]
    dice = [client.dice_for(game, step) for step in steps]

    def work(batch: Batch) -> None:
        for number, (step, own) in enumerate(zip(steps, dice, strict=True)):
            begin(own, number)
            try:
                batch.do(replace(step.call, common=step.call.common | {"dry_run": False}), own)
            except Refusal as refusal:
                raise type(refusal)(f"{say(refusal.reason)} None of that line was done.") from None

    outcomes = game.transact(replace(first.call, typed=meant.said), work)
    if first.call.common.get("dry_run"):
        outcomes = [replace(one, report=replace(one.report, dry_run=True)) for one in outcomes]
    return outcomes, first.json


def present(outcomes: Sequence[Outcome], as_json: bool) -> int:
    if as_json:
        terminal.write([json.dumps({"results": [one.to_dict() for one in outcomes]})], as_is=True)
        return 0
    warned = set[str]()
    return max([client.present(outcome, False, warned, reworded=True) for outcome in outcomes])
