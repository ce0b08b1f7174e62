"""A script: many commands, saved together or not at all."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from praecli.cli import client
from praecli.cli.app import Typed, parse
from praecli.cli.registry import Routine
from praecli.cli.splitting import words_of
from praecli.cli.typography import respaced, retyped
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.values import replace
from praecli.game.calls import Call
from praecli.game.campaign import Batch
from praecli.game.game import Game, dice_for
from praecli.game.outcomes import Outcome
from praecli.results.saying import say
from praecli.store import documents

MOST_LINES = 10_000
MOST_ROLLS = 100_000


def read(file: str) -> list[str]:
    if file == "-":
        contents: bytes | None = sys.stdin.buffer.read(documents.LARGEST + 1)
    else:
        # No shell has expanded it, if it was typed in `play`.
        contents = documents.read_bytes(os.path.expanduser(file))
    if contents is None:
        raise BadFile(f"There is no script {file}. Check the path, or give - to read standard input.")
    return within_limit(documents.decode(contents, "The script"))


def within_limit(text: str) -> list[str]:
    lines = text.splitlines()
    if len(text.encode(errors="replace")) > documents.LARGEST or len(lines) > MOST_LINES:
        raise BadFile(f"A script is at most 1 MB and {MOST_LINES:,} lines. Split it.")
    return lines


def needs_a_terminal(typed: Typed) -> bool:
    return typed.ask or isinstance(typed.call.command, Routine) or typed.keeps_watching


def _reverses(call: Call) -> bool:
    return call.command.name in ("undo", "redo") or "rewind" in call.options


def _rolls(step: object) -> int:
    return int(step.call.options.get("times", 0)) if isinstance(step, Typed) else 0


def _require_few(rolls: int) -> None:
    if rolls > MOST_ROLLS:
        raise Usage(
            f"A script makes at most {MOST_ROLLS:,} rolls with --times. Split it, or use `prae odds`."
        )


class Done(NamedTuple):
    outcome: Outcome
    as_json: bool
    reworded: bool


class Script:
    def __init__(self, typed: Typed, lines: list[str]) -> None:
        """`typed` is the `run` command itself."""
        if "dice" in typed.call.common or typed.ask:
            raise Usage(
                "Real dice go on the line of the script that rolls them. Use --seed for the whole script."
            )
        self._typed, self._lines = typed, lines
        # Each line's outcome so far, or else the help that it asked for.
        self.done: list[Done | str] = []
        # A line that is refused here may yet be read as the table's words.
        self._steps = list(map(self._as_typed, lines))
        self._rolls = sum(map(_rolls, self._steps))
        _require_few(self._rolls)

    def _step(self, words: Sequence[str]) -> Typed | str:
        typed = parse(words) if words else ""
        if isinstance(typed, str):
            return typed
        if needs_a_terminal(typed) or _reverses(typed.call):
            raise Usage(f"`{typed.call.line}` cannot be part of a script. Run it on its own.")
        inherited = self._typed.call.common.copy()
        inherited.pop("seed", None)
        inherited.pop("dry_run", None)
        return Typed(
            replace(typed.call, common=inherited | typed.call.common), typed.json or self._typed.json
        )

    def _as_typed(self, line: str) -> Typed | str | None:
        with suppress(Refusal):
            return self._step(retyped(words_of(line)))
        return None

    def _do(self, batch: Batch, line: str, known: Typed | str | None, seed: int) -> None:
        words = known.call.typed if isinstance(known, Typed) else retyped(words_of(line))

        def attempt(meant: client.Meant) -> None:
            for number, command in enumerate(meant.commands):
                step = known if command is words and known is not None else self._step(command)
                if isinstance(step, str):
                    self.done += [step] if step else []
                    return
                outcome = batch.do(step.call, dice_for(step.call.common, seed + number))
                self.done.append(Done(outcome, step.json, reworded=bool(meant.said)))
                self._rolls += _rolls(step)
                _require_few(self._rolls)

        client.understood(words, attempt, batch.scratch, self._typed.call.common.get("character"))

    def run(self, game: Game) -> None:
        seeds = game.dice_for(self._typed.call.common)

        def work(batch: Batch) -> None:
            self.done, self._rolls = [], 0
            seeds.begin()
            for number, (line, step) in enumerate(zip(self._lines, self._steps, strict=True), 1):
                try:
                    if step != "":
                        self._do(batch, line, step, seeds.random.getrandbits(64))
                except Refusal as refusal:
                    where = f"Stopped at line {number} ({line.strip()[:80]})"
                    raise type(refusal)(f"{where}: {say(refusal.reason)} Nothing was saved.") from None

        makes_home = any("new" in respaced(line).lower().split()[:2] for line in self._lines)
        game.transact(self._typed.call, work, makes_home)

    def present(self, exports: bool = True) -> int:
        status, warned = 0, set[str]()
        for step in self.done:
            if isinstance(step, str):
                print(step)
                continue
            outcome, as_json, reworded = step
            if self._typed.call.common.get("dry_run"):
                # Text says so once, at the end; JSON says so in every object.
                marked = outcome.report.dry_run or self._typed.json or step is self.done[-1]
                call = replace(outcome.call, common=outcome.call.common | {"dry_run": True})
                outcome = replace(outcome, call=call, report=replace(outcome.report, dry_run=marked))
            if exports or not outcome.output:
                status = max(status, client.present(outcome, as_json, warned, reworded))
        return status
