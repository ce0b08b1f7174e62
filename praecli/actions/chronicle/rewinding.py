"""Going back to the start of a fight's round."""

from praecli.core.errors import Reason, Refusal
from praecli.core.values import replace
from praecli.store import documents, journal, paths, undoing
from praecli.store.draft import Draft
from praecli.store.journal import DONE, Entry
from praecli.store.versions import Change


def mark_round(draft: Draft, number: int) -> None:
    """A command that goes on into a new round keeps what it had changed so far."""
    so_far = [Change(file, None, draft.read(file)) for file in draft.written if file != paths.ROUND_START]
    draft.write(paths.ROUND_START, journal.encode(Entry(str(number), [], [], so_far)))


def _round_before(entry: Entry, now: int) -> int | None:
    """That of the fight as a change found it. None if there was none."""
    for change in entry.changes:
        if change.file == paths.ENCOUNTER:
            found = documents.parse(change.before, change.file).get("round") if change.before else None
            return None if found is None else int(found)
    return now


def _midway(entry: Entry, now: int) -> Entry | None:
    """What a command did after it had opened this round, if it marked that."""
    written = next((change.after for change in entry.changes if change.file == paths.ROUND_START), None)
    mark = journal.decode(written) if written else None
    if mark is None or mark.command != str(now):
        return None
    then = {change.file: change.after for change in mark.changes}
    later = [
        replace(change, before=then.get(change.file, change.before))
        for change in entry.changes
        if change.file != paths.ROUND_START
    ]
    if all(change.before == change.after for change in later):
        return None
    return Entry(entry.command, [], [f"Only the part of it that was in round {now}"], later)


def to_round(draft: Draft, now: int) -> undoing.Reversed:
    """Take back every change since the round opened, or none."""
    entries, notes = list[Entry](), list[Reason]()
    for name, entry in zip(draft.home.journal(DONE)[::-1], undoing.done(draft), strict=True):
        if _round_before(entry, now) != now:
            break
        notes += undoing.reverse(draft, entry, undo=True)
        entries.append(entry)
        draft.reverses.append(name)
    else:
        raise Refusal(
            f"The journal does not go back to the start of round {now}. `prae undo N` goes part of the way."
        )
    if rest := _midway(entry, now):
        notes += undoing.reverse(draft, rest, undo=True)
        entries.append(rest)
        # The journal holds whole commands, so this is a change of its own, which `undo` takes back.
        draft.reverses.clear()
    if not entries or not draft.is_lasting():
        raise Refusal(f"Round {now} has only just begun. `prae undo` goes back beyond it.")
    return undoing.Reversed(entries, notes)
