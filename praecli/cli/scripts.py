"""A script: many commands over one draft, saved together or not at all."""

import os
import re
import sys
from collections.abc import Iterator, Sequence

from praecli.cli import runner
from praecli.cli.app import parse
from praecli.cli.dispatch import tidy_if_terminated
from praecli.cli.jobs import Job, Options
from praecli.cli.runner import Outcome
from praecli.cli.typography import QUOTED, respaced, retyped
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.values import replace
from praecli.results.ways_out import say
from praecli.store import documents
from praecli.store.draft import Draft

MOST_LINES = 10_000
MOST_ROLLS = 100_000
_POSIX_QUOTING = r"""(?<!\w)'(?P<single>[^']*)'|"(?P<double>(?:[^"\\]|\\.)*)"|\\(?P<escaped>\W)"""
# There a backslash parts the folders of a path, so it escapes only a space.
_WINDOWS_QUOTING = r"""(?<!\w)'(?P<single>[^']*)'|"(?P<double>[^"]*)"|\\(?P<escaped> )"""


def split_words(line: str, windows: bool = sys.platform == "win32") -> list[str]:
    """As a shell splits them, but # starts a comment only at the start of a word, an apostrophe inside a
    word is a letter, and so is a backslash before one. Curly quotes hold a word together, but stay on it."""
    quoting = _WINDOWS_QUOTING if windows else _POSIX_QUOTING
    quoting += rf"|(?<![^\s=,])(?P<curly>{QUOTED})"

    def unquoted(part: re.Match[str]) -> str:
        if part["double"] and not windows:
            return re.sub(r'\\(["\\])', r"\1", part["double"])
        return part["double"] or part["single"] or part["escaped"] or part["curly"] or ""

    words = []
    for found in re.finditer(rf"""#|(?:{quoting}|(?<=\w)'|[^\s'"])+|(?P<open>['"])""", line):
        if found[0].startswith("#"):
            break
        if found["open"]:
            raise Usage("A quote is not closed. Close it, or leave it out.")
        words.append(re.sub(quoting, unquoted, found[0]))
    return words


def words_of(line: str) -> list[str]:
    words = split_words(respaced(line))
    # A word processor gives each line a capital.
    return words[1:] if words[:1] in (["prae"], ["Prae"]) else words


def _read(file: str) -> list[str]:
    if file == "-":
        contents: bytes | None = sys.stdin.buffer.read(documents.LARGEST + 1)
    else:
        # No shell has expanded it, if it was typed in `play`.
        contents = documents.read_bytes(os.path.expanduser(file))
    if contents is None:
        raise BadFile(f"There is no script {file}. Check the path, or give - to read standard input.")
    lines = documents.decode(contents, "The script").splitlines()
    if len(contents) > documents.LARGEST or len(lines) > MOST_LINES:
        raise BadFile(f"A script is at most 1 MB and {MOST_LINES:,} lines. Split it.")
    return lines


def _step(words: Sequence[str], script: Options) -> tuple[Job, Options] | None:
    parsed = parse(words) if words else None
    if parsed is None:
        return None
    work, options = parsed
    if not isinstance(work, Job) or not work.scriptable or options.ask:
        raise Usage(f"`{options.command}` cannot be part of a script. Run it on its own.")
    character = script.character if options.character is None else options.character
    return work, replace(
        options,
        character=character,
        json=options.json or script.json,
        why=options.why or script.why,
        anyway=options.anyway or script.anyway,
        secret=options.secret or script.secret,
    )


def _require_few_rolls(rolls: int) -> None:
    if rolls > MOST_ROLLS:
        raise Usage(
            f"A script makes at most {MOST_ROLLS:,} rolls with --times. Split it, or use `prae odds`."
        )


def _steps(lines: list[str], script: Options) -> Iterator[tuple[Job, Options] | Refusal | None]:
    """One for each line. A line that is refused here may yet be read as the table's words."""
    rolls = 0
    for line in lines:
        try:
            step = _step(retyped(words_of(line)), script)
        except Refusal as refusal:
            yield refusal
            continue
        rolls += step[0].rolls if step else 0
        _require_few_rolls(rolls)
        yield step


def _attempt(
    line: str, step: tuple[Job, Options] | Refusal, script: Options, draft: Draft, seed: int
) -> Outcome | None:
    try:
        if isinstance(step, Refusal):
            raise step
        with draft.whole_or_not():
            return runner.attempt(*step, draft, runner.dice_for(step[1], seed))
    except Refusal as refusal:
        meant = _step(runner.reworded(retyped(words_of(line)), refusal, draft, script.character), script)
        with runner.in_place_of(refusal):
            return runner.attempt(*meant, draft, runner.dice_for(meant[1], seed)) if meant else None


def run_script(file: str, options: Options) -> int:
    if options.dice is not None or options.ask:
        raise Usage(
            "Real dice go on the line of the script that rolls them. Use --seed for the whole script."
        )
    lines, seeds = _read(file), runner.dice_for(options)
    steps = list(_steps(lines, options))
    done: list[Outcome] = []

    def work(draft: Draft) -> list[Outcome]:
        done.clear()
        seeds.restart()
        rolls = 0
        for number, (line, step) in enumerate(zip(lines, steps, strict=False), 1):
            try:
                if step and (outcome := _attempt(line, step, options, draft, seeds.random.getrandbits(64))):
                    done.append(outcome)
                    rolls += outcome.job.rolls
                    _require_few_rolls(rolls)
            except Refusal as refusal:
                where = f"Stopped at line {number} ({line.strip()[:80]})"
                raise type(refusal)(f"{where}: {say(refusal.reason)} Nothing was saved.") from None
        return done

    home = runner.find_home(any("new" in respaced(line).lower().split()[:2] for line in lines))
    try:
        with tidy_if_terminated():
            runner.transact(home, options, work)
    except Refusal:
        _present([outcome for outcome in done if not outcome.job.output], options)
        raise
    return _present(done, options)


def _present(outcomes: list[Outcome], options: Options) -> int:
    status, warned = 0, set[str]()
    for outcome in outcomes:
        if options.dry_run:
            # Text says so once, at the end; JSON says so in every object.
            marked = outcome.report.dry_run or options.json or outcome is outcomes[-1]
            outcome = Outcome(
                outcome.job, replace(outcome.options, dry_run=True), replace(outcome.report, dry_run=marked)
            )
        status = max(status, runner.present(outcome, warned))
    return status
