"""The one runner: it owns the dice, the lock, dry runs, saving and the log, for every action."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from praecli.actions import closing
from praecli.actions.session.current import Session
from praecli.cli import terminal
from praecli.cli.jobs import Job, Options
from praecli.core.dice import AskedDice, Dice, TypedDice, WrongDice, read_faces
from praecli.core.errors import BadFile, Refusal, UnknownName, Usage
from praecli.core.values import Value, keyed
from praecli.results.report import Judged, Report
from praecli.rules.refusals import SkillHasNoTasks
from praecli.store import log, paths
from praecli.store.draft import Draft
from praecli.views import report as reporting
from praecli.views.changes import change_lines, harmless
from praecli.views.layout.text import dim, unstyled


class Outcome(Value):
    job: Job
    options: Options
    report: Report
    # The time in the game, for the log.
    when: str = ""

    @property
    def rolled(self) -> bool:
        return not keyed(self.report.result).keys().isdisjoint(("dice", "rolls"))

    def summary(self) -> list[str]:
        """A few plain lines for the journal and the log."""
        lines = change_lines(self.report.changes)
        if self.rolled or not lines:
            lines.insert(0, reporting.lines(self.report, self.job.view)[0])
        return [unstyled(line) for line in lines]


def dice_for(options: Options, seed: int | None = None) -> Dice:
    if options.seed is not None:
        seed = options.seed
    elif seed is None:
        seed = int.from_bytes(os.urandom(8))
    if options.dice is not None:
        return TypedDice(seed, read_faces(options.dice))
    if options.ask and not sys.stdin.isatty():
        raise Usage("-d asks for the dice, which needs a terminal. Give them with --dice 7,7,3.")
    return AskedDice(seed, terminal.ask) if options.ask else Dice(seed)


def attempt(job: Job, options: Options, draft: Draft, dice: Dice) -> Outcome:
    """Run an action against a draft. Nothing reaches the disk."""
    if job.output and not job.makes_home:
        from praecli.store.exports import check_destination

        check_destination(draft.home, job.output)
    session = Session(
        draft.fork() if options.dry_run else draft, dice, options.character, options.anyway, options.secret
    )
    try:
        result = job.action(session)
    except Refusal:
        dice.check_enough()
        raise
    dice.check_all_used()
    closing.close(session)
    report = Report(
        result,
        session.changes,
        session.notes,
        session.warnings,
        session.used_sample,
        options.dry_run,
        session.over_budget,
        session.causes,
    )
    return Outcome(job, options, report, closing.when(session))


def reworded(args: Sequence[str], refusal: Refusal, draft: Draft, chosen: str | None = None) -> list[str]:
    """The plain command that some words mean, if they were refused for their wording. Else it is raised."""
    if not isinstance(refusal, Usage) and not isinstance(refusal.reason, SkillHasNoTasks):
        raise refusal
    from praecli.cli.words.reading import plain

    try:
        meant = plain(args, draft, chosen)
    except BadFile:
        meant = None
    if meant is None:
        raise refusal
    return meant


@contextmanager
def in_place_of(refusal: Refusal) -> Iterator[None]:
    """A reading that turns out to name nobody was wrong, if the words as typed failed only on their dice."""
    try:
        yield
    except UnknownName:
        if isinstance(refusal, WrongDice):
            raise refusal from None
        raise


def find_home(may_be_made: bool = False) -> str:
    home = paths.home()
    if os.environ.get("PRAE_HOME") and not os.path.isdir(home) and not may_be_made:
        raise BadFile(f"PRAE_HOME is {home}, which is not a folder. Correct it, or start it with `prae new`.")
    if os.path.exists(os.path.join(home, paths.PENDING)):
        from praecli.store.lock import locked

        with locked(home):
            _recover(home)
    return home


def _recover(home: str) -> None:
    from praecli.store.transaction import recover

    if happened := recover(home):
        terminal.warn(happened)


def _commit(draft: Draft, command: str, outcomes: list[Outcome]) -> None:
    from praecli.store.transaction import commit

    changed = [outcome for outcome in outcomes if outcome.report.changes] or outcomes[-1:]
    summary = [line for outcome in changed for line in outcome.summary()]
    undoing = []
    for outcome in reversed(changed):
        undoing += [unstyled(line) for line in change_lines(outcome.report.changes, backwards=True)]
    commit(draft, command, summary, undoing)


def document(outcome: Outcome) -> str:
    return "\n".join(reporting.lines(outcome.report, outcome.job.view, document=True)) + "\n"


def destination(output: str) -> str:
    return os.path.abspath(os.path.expanduser(output))


def _exporting(home: str, outcomes: list[Outcome]) -> AbstractContextManager[None]:
    """A file that cannot be written stops the save, and a save that fails writes no file."""
    files = {
        destination(outcome.job.output): document(outcome).encode()
        for outcome in outcomes
        if outcome.job.output and not outcome.options.dry_run
    }
    if not files:
        return nullcontext()
    from praecli.store.exports import written

    return written(home, files, terminal.warn)


def transact(home: str, options: Options, work: Callable[[Draft], list[Outcome]]) -> list[Outcome]:
    """Work first without the lock, so that a query needs none and a prompt never holds it. Then save under
    the lock, working afresh if a file has changed meanwhile."""
    draft = Draft(home)
    outcomes = work(draft)
    if options.dry_run:
        return outcomes
    if draft.is_lasting():
        from praecli.store.lock import locked

        with locked(home):
            _recover(home)
            if draft.reverses or draft.is_stale():
                draft = Draft(home)
                outcomes = work(draft)
            with _exporting(home, outcomes):
                if draft.is_lasting():
                    _commit(draft, options.command, outcomes)
    else:
        with _exporting(home, outcomes):
            if draft.changes():
                from praecli.store.transaction import jot

                jot(draft)
    for outcome in outcomes:
        saved_alone = len(outcomes) == 1 and draft.is_lasting()
        if (saved_alone or outcome.rolled or outcome.report.changes) and not outcome.options.dry_run:
            log.append(home, outcome.options.command, "; ".join(outcome.summary()), outcome.when)
    return outcomes


def perform(job: Job, options: Options) -> Outcome:
    dice, runs = dice_for(options), list[Draft]()

    def work(draft: Draft) -> list[Outcome]:
        if runs:
            dice.restart()
        runs.append(draft)
        return [attempt(job, options, draft, dice)]

    return transact(find_home(job.makes_home), options, work)[0]


def present(outcome: Outcome, already_said: set[str] | None = None) -> int:
    """Print an outcome, and give its exit status. A script passes the warnings that it has given so far."""
    job, options, report = outcome.job, outcome.options, outcome.report
    warnings = reporting.sentences(report.warnings)
    if report.sample:
        warnings.append("This is the sample character. Make your own with `prae new`.")
    said = set() if already_said is None else already_said
    for warning in warnings:
        if warning not in said:
            terminal.warn(warning)
    said.update(warnings)
    filed = _filed(outcome) if job.document and (job.output or options.json) else {}
    if options.json:
        terminal.write([reporting.as_json(report, options.why, filed)], as_is=True)
    elif job.output:
        wrote = f"{'Would write' if options.dry_run else 'Wrote'} {job.output}"
        terminal.write([harmless(line) for line in (wrote, *reporting.sentences(report.notes))])
    else:
        terminal.write(reporting.lines(report, job.view, options.why, job.document), as_is=job.document)
        if job.sequel:
            terminal.write([dim(f"{job.sequel.purpose}:"), terminal.offered(options.words, job.sequel.flag)])
    return 1 if isinstance(report.result, Judged) and not report.result.legal else 0


def _filed(outcome: Outcome) -> dict[str, str]:
    """The JSON key for a document: its path, or else its text."""
    if outcome.job.output:
        return {"path": outcome.job.output}
    return {} if outcome.job.is_json else {"text": document(outcome)}
