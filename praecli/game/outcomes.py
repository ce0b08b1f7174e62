"""What came of a command, as keys, as text, and as the journal and the log keep it."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from praecli.core.values import Value, keyed
from praecli.game.calls import Call
from praecli.results.report import Report, Result
from praecli.store import log
from praecli.store.versions import Change
from praecli.views import report as reporting
from praecli.views.changes import change_lines
from praecli.views.layout.text import unstyled

if TYPE_CHECKING:
    from praecli.store.journal import Entry


class Outcome(Value):
    # Where `lines` keeps its answer.
    __slots__ = ("_lines",)

    call: Call
    report: Report
    # On the wall clock.
    moment: float

    @property
    def result(self) -> Result:
        return cast(Result, self.report.result).told(self)

    @property
    def output(self) -> str | None:
        """The file to which it is exported, as that was given."""
        return self.report.document.output if self.report.document else None

    def lines(self) -> list[str]:
        lines: list[str] | None = getattr(self, "_lines", None)
        if lines is None:
            lines = reporting.lines(self.report, self.call.command.view, self.call.common.get("why", False))
            object.__setattr__(self, "_lines", lines)
        return lines

    def text(self) -> str:
        text = "\n".join(self.lines())
        return f"{text}\n" if self.report.document else unstyled(text)

    def to_dict(self) -> dict[str, Any]:
        document, filed = self.report.document, {}
        if self.output:
            filed["path"] = self.output
        elif document and not document.is_json:
            filed["text"] = self.text()
        return reporting.keys_of(self.report, self.call.common.get("why", False), filed)

    @property
    def rolled(self) -> bool:
        return not keyed(self.report.result).keys().isdisjoint(("dice", "rolls"))

    def summary(self) -> list[str]:
        """A few plain lines."""
        lines = change_lines(self.report.changes)
        if self.rolled or not lines:
            lines.insert(0, self.lines()[0])
        return [unstyled(line) for line in lines]


def entry(
    call: Call, outcomes: Sequence[Outcome], changes: list[Change], reverses: Sequence[str] = ()
) -> "Entry":
    """`call` is the one that they all come of."""
    from praecli.store.journal import Entry

    changed = [outcome for outcome in outcomes if outcome.report.changes] or outcomes[-1:]
    summary = [line for outcome in changed for line in outcome.summary()]
    undoing: list[str] = []
    for outcome in reversed(changed):
        undoing += map(unstyled, change_lines(outcome.report.changes, backwards=True))
    return Entry(call.line, summary, undoing, changes, reverses)


def logged(outcomes: Sequence[Outcome], is_lasting: bool) -> list[str]:
    """A line for each roll and each change, and for a lone command that saved anything at all."""
    return [
        log.line(one.moment, one.call.line, "; ".join(one.summary()), one.report.when)
        for one in outcomes
        if not one.report.dry_run
        and ((is_lasting and len(outcomes) == 1) or one.rolled or one.report.changes)
    ]


def exported(outcomes: Sequence[Outcome]) -> dict[str, bytes]:
    return {
        os.path.abspath(os.path.expanduser(one.output)): one.text().encode()
        for one in outcomes
        if one.output and not one.report.dry_run
    }
