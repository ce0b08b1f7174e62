"""Portent's two larger uses, which take back what has happened (lines 4003 to 4020).

The files are put back as undo would, but as a change of its own, in which the points stay spent.
"""

from itertools import islice
from typing import NamedTuple

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.names import match
from praecli.core.numbers import exact, whole
from praecli.engine.refusals import Overrulable
from praecli.results import rituals as results
from praecli.rules.character import health
from praecli.rules.downtime.clock import MINUTE, ROUND
from praecli.rules.tables.words import RANKS
from praecli.store import journal, log, paths, undoing
from praecli.store.journal import Entry


class _Glimpse(NamedTuple):
    points: int
    rank: int
    seconds: int | None


_EVENT, _SERIES, _FIGHT = _Glimpse(2, 3, ROUND), _Glimpse(8, 4, 2 * MINUTE), _Glimpse(8, 4, None)


def _is_of_a_fight(entry: Entry) -> bool:
    return any(change.file == paths.ENCOUNTER for change in entry.changes)


def _event(session: Session) -> list[Entry]:
    """The last change or, if a roll that changed nothing has come since, nothing."""
    last, logged = next(undoing.done(session.draft), None), log.tail(session.draft.home, 1)
    if last is None:
        raise Refusal(results.CannotRewind("too little"))
    if (
        logged
        and logged[0].command != log.shortened(last.command)
        and not {"undo", "redo"} & {*logged[0].command.split()}
    ):
        session.notes.append(results.TakenBack(logged[0].command, ()))
        return []
    if _is_of_a_fight(last):
        raise Refusal(results.CannotRewind("in a fight"))
    if len([change for change in last.changes if paths.is_owned(change.file)]) > 1 and not session.overruled:
        raise Refusal(Overrulable(results.CannotRewind("several")))
    return [last]


def _fight(session: Session) -> list[Entry]:
    """All since the fight began, if it is still running or has only just ended."""
    entries: list[Entry] = []
    for entry in undoing.done(session.draft):
        if not entries and session.encounter.fight is None and not _is_of_a_fight(entry):
            break
        entries.append(entry)
        if any(change.file == paths.ENCOUNTER and change.before is None for change in entry.changes):
            return entries
    raise Refusal(results.CannotRewind("no fight"))


def _series(session: Session, count: int) -> list[Entry]:
    entries = list(islice(undoing.done(session.draft), count))
    if len(entries) < count:
        raise Refusal(results.CannotRewind("too little"))
    return entries


def _glimpse(what: str) -> _Glimpse:
    if exact(what) is not None:
        return _SERIES
    kind = match(what, ("event", "fight"), "thing to take back called", {"combat": "fight"})
    return _EVENT if kind == "event" else _FIGHT


def rewind(session: Session, what: str) -> results.Rewound:
    """`what` is an event, a fight, or a number of changes."""
    seer, clock = session.character(), session.time.clock
    glimpse = _glimpse(what)
    if glimpse is _EVENT and session.in_fight(seer.key):
        raise Refusal(results.CannotRewind("in a fight"))
    if seer.build.rank("insight") < glimpse.rank:
        raise Refusal(results.RewindNeedsRank(seer.name, RANKS[glimpse.rank - 1]))
    left = seer.spend("portent", glimpse.points, "That glimpse").state.portent
    if glimpse is _SERIES:
        entries = _series(session, whole(what, "The number of changes", 1, journal.KEPT))
    else:
        entries = _event(session) if glimpse is _EVENT else _fight(session)
    for entry in entries:
        session.notes.append(results.TakenBack(entry.command, entry.undoing))
        session.notes += undoing.reverse(session.draft, entry, undo=True)
    earlier = Session(session.draft, session.dice)
    then = earlier.open(seer.key)
    if then.state.portent < glimpse.points:
        raise Refusal(results.CannotRewind("before the casting"))
    passed = clock.now - earlier.time.clock.now if clock and earlier.time.clock else 0
    if glimpse.seconds is not None and passed > glimpse.seconds:
        raise Refusal(results.CannotRewind("too long"))
    health.require_alive(then)
    earlier.save(then.with_state(portent=min(left, then.state.portent - glimpse.points)))
    earlier.flush()
    session.draft.write(paths.LAST_ROLL, None)
    session.changes += earlier.changes
    return results.Rewound(seer.name, glimpse.points, [entry.command for entry in entries])
