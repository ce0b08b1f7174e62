"""Portent's two larger uses, which take back what has happened (lines 4003 to 4020).

The files are put back as undo would, but as a change of its own, in which the points stay spent.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from praecli.actions.chronicle import story
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.fields import Place
from praecli.core.names import match, title
from praecli.core.numbers import exact, whole
from praecli.engine.refusals import Overrulable
from praecli.formats.story import Entry as Written
from praecli.formats.story import read
from praecli.results import rituals as results
from praecli.rules.character import health
from praecli.rules.downtime.clock import MINUTE, ROUND
from praecli.rules.tables.words import RANKS
from praecli.store import documents, journal, log, paths, undoing
from praecli.store.journal import Entry

_IN_A_FIGHT = "2 points take back only an event outside a fight. For 8, use --rewind fight."


class _Glimpse(NamedTuple):
    points: int
    rank: int
    seconds: int | None


_EVENT, _SERIES, _FIGHT = _Glimpse(2, 3, ROUND), _Glimpse(8, 4, 2 * MINUTE), _Glimpse(8, 4, None)


def _holds_a_fight(contents: bytes | None) -> bool:
    """The file also holds a site between its fights."""
    return (
        contents is not None and re.search(rb"(?im)^\W*round\W*=", contents.partition(b"\n[")[0]) is not None
    )


def _is_of_a_fight(entry: Entry) -> bool:
    changes = (change for change in entry.changes if change.file == paths.ENCOUNTER)
    return any(_holds_a_fight(change.before) or _holds_a_fight(change.after) for change in changes)


def _is_only_writing(entry: Entry) -> bool:
    """A note is no event, and is never taken back."""
    lasting = [change for change in entry.changes if not change.file.startswith(paths.PRIVATE)]
    return all(change.file.startswith(f"{paths.STORY}/") for change in lasting)


def _series(session: Session, count: int) -> list[Entry]:
    """The last changes, with the notes among them."""
    entries = []
    for entry in undoing.done(session.draft):
        entries.append(entry)
        if len([one for one in entries if not _is_only_writing(one)]) == count:
            return entries
    raise Refusal("The journal does not go back that far. `prae log` shows what has been done.")


def _taken_back(command: str, summary: Sequence[str]) -> str:
    return " ".join([f"`prae {command}` never happened.", "; ".join(summary)]).strip()


def _event(session: Session) -> list[Entry]:
    """The last change or, if a roll that changed nothing has come since, nothing."""
    entries = _series(session, 1)
    last, journalled = entries[-1], [log.shortened(entry.command) for entry in entries]
    for line in log.tail(session.draft.home.log(), len(entries)):
        if line.command not in journalled and {"undo", "redo"}.isdisjoint(line.command.split()):
            session.notes.append(_taken_back(line.command, ()))
            return []
    if any(word.lstrip("-").startswith("rewind") for word in last.command.split()):
        raise Refusal("The last thing that happened was a glimpse. Points are spent straight after an event.")
    if _is_of_a_fight(last):
        raise Refusal(_IN_A_FIGHT)
    if len([change for change in last.changes if paths.is_owned(change.file)]) > 1 and not session.overruled:
        raise Refusal(
            Overrulable("That befell several characters, and 2 points are for one. For 8, use --rewind 1.")
        )
    return entries


def _notes(entries: Sequence[Entry]) -> Iterator[Written]:
    """Those that some changes wrote, the earliest first."""
    for change in (change for entry in reversed(entries) for change in entry.changes):
        if change.file.startswith(f"{paths.STORY}/"):
            at = Place(change.file, [])
            before, after = (
                read(documents.parse(side or b"", change.file), at) for side in (change.before, change.after)
            )
            yield from (one for one in after[len(before) :] if one.kind in ("note", "close"))


def _fight(session: Session) -> list[Entry]:
    """All since the fight began, if it is still running or has only just ended."""
    entries: list[Entry] = []
    for entry in undoing.done(session.draft):
        is_first = all(map(_is_only_writing, entries)) and not _is_only_writing(entry)
        if is_first and session.encounter.fight is None and not _is_of_a_fight(entry):
            break
        entries.append(entry)
        if any(
            change.file == paths.ENCOUNTER and not _holds_a_fight(change.before) for change in entry.changes
        ):
            return entries
    raise Refusal("No fight is running or has just ended, as far back as the journal goes.")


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
        raise Refusal(_IN_A_FIGHT)
    if seer.build.rank("insight") < glimpse.rank:
        raise Refusal(
            f"That glimpse needs {title(RANKS[glimpse.rank - 1])} Insight, which {seer.name} lacks. "
            "Try `prae reroll`."
        )
    left = seer.spend("portent", glimpse.points, "That glimpse").state.portent
    if glimpse is _SERIES:
        entries = _series(session, whole(what, "The number of changes", 1, journal.KEPT))
    else:
        entries = _event(session) if glimpse is _EVENT else _fight(session)
    for entry in entries:
        if not _is_only_writing(entry):
            session.notes.append(_taken_back(entry.command, entry.undoing))
        session.notes += undoing.reverse(session.draft, entry, undo=True)
    earlier = session.afresh()
    then = earlier.open(seer.key)
    if then.state.portent < glimpse.points:
        raise Refusal("That goes back to before those Portent points were gained. Take back less.")
    passed = clock.now - earlier.time.clock.now if clock and earlier.time.clock else 0
    if glimpse.seconds is not None and passed > glimpse.seconds:
        raise Refusal(
            "That took too long: 2 points take back 6 seconds, and 8 take back 2 minutes or a fight."
        )
    health.require_alive(then)
    earlier.save(then.with_state(portent=min(left, then.state.portent - glimpse.points)))
    for note in _notes(entries):
        story.add(earlier, note)
    earlier.flush()
    session.draft.write(paths.LAST_ROLL, None)
    session.differences += earlier.differences
    return results.Rewound(
        seer.name, glimpse.points, [entry.command for entry in entries if not _is_only_writing(entry)]
    )
