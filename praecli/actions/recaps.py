"""The story, gathered by day for the players."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from praecli.actions import story
from praecli.actions.session.current import Session
from praecli.core.fields import Place
from praecli.formats.story import Entry, read
from praecli.results.story import Day, Fought, Happening, Recap
from praecli.rules.downtime.clock import day_of, time_of
from praecli.store import documents


def _entries(session: Session, everything: bool) -> list[Entry]:
    found: list[Entry] = []
    for file in reversed(story.chapters(session)):
        at = Place(session.draft.path(file), session.warnings)
        found = read(documents.parse(session.draft.read(file) or b"", at.file), at) + found
        closes = [place for place, entry in enumerate(found) if entry.kind == "close"]
        if closes and not everything:
            return found[closes[-1] + 1 :]
    return [entry for entry in found if entry.kind != "close"]


def _happening(entry: Entry) -> Happening:
    clock = None if entry.seconds is None else time_of(entry.seconds)
    if entry.kind == "note":
        return Happening(clock, " ".join(entry.text.split()), None)
    return Happening(clock, None, Fought(entry.amount, entry.text, entry.enemies, entry.beaten, entry.who))


def _day(number: int | None, entries: Sequence[Entry]) -> Day:
    items, xp, levels = Counter[str](), Counter[str](), dict[str, int]()
    regard: dict[tuple[str, ...], str] = {}
    for entry in entries:
        name = ", ".join(entry.who[:1])
        if entry.kind == "item":
            items[entry.text] += entry.amount
        elif entry.kind == "xp":
            xp[name] += entry.amount
        elif entry.kind == "level":
            levels[name] = entry.amount
        elif entry.kind == "regard":
            # The last word on each thing stands.
            regard[name, entry.text.rpartition(": ")[0]] = f"{name} and {entry.text}"
    return Day(
        number,
        [_happening(entry) for entry in entries if entry.kind in ("note", "fight")],
        sum(entry.amount for entry in entries if entry.kind == "money"),
        dict(items),
        dict(xp),
        levels,
        list(regard.values()),
    )


def recap(session: Session, everything: bool, closing: bool) -> Recap:
    entries = _entries(session, everything)
    days = groupby(entries, lambda entry: None if entry.seconds is None else day_of(entry.seconds))
    result = Recap([_day(number, list(group)) for number, group in days], closing)
    if closing:
        story.add(session, Entry("close"))
    return result
