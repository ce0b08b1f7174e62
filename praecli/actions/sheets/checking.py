"""Checking a sheet against the creation rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Unpack

from praecli.actions.guests import sheets as guests
from praecli.actions.parameters import Common, Text, WholeParty
from praecli.actions.session.current import Session
from praecli.actions.sheets import natures
from praecli.actions.sheets.natures import unknown_subject
from praecli.core.header import Problem
from praecli.results.report import Judged
from praecli.results.session import LeftOutOfParty
from praecli.rules.creation import legality


class Checked(Judged):
    name: str
    problems: Sequence[Problem]
    unspent: Mapping[str, int]


class PartyChecked(Judged):
    problems: Sequence[Problem]
    party: Sequence[Checked]


def _checked(session: Session, key: str) -> Checked:
    if session.system(key) != "prae":
        name, problems = guests.problems(session, key)
        return Checked(not problems, name, problems, {})
    build = session.open(key).build
    problems = legality.problems(build)
    for attitude in natures.unknown_subjects(session, build):
        problems.append(Problem("unknown_attitude", "An attitude names nothing.", unknown_subject(attitude)))
    return Checked(not problems, build.name, problems, legality.unspent(build))


def check(
    session: Session,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> Checked | PartyChecked:
    """Check a sheet against the creation rules. Exits 1 if it breaks any.

    prae check
    """
    if not party:
        return _checked(session, session.sheet(session.key(name)))
    rows = [_checked(session, member.key) for member in session.party()]
    for left_out in [warning for warning in session.warnings if isinstance(warning, LeftOutOfParty)]:
        unreadable = Problem("unreadable", "A sheet does not open.", left_out.reason)
        rows.append(Checked(False, "Unreadable sheet", [unreadable], {}))
    problems = [problem for row in rows for problem in row.problems]
    return PartyChecked(not problems, problems, rows)
