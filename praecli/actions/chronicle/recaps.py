"""The story, gathered by day for the players or for the GM."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile
from typing import Annotated, Unpack

from praecli.actions.chronicle import story
from praecli.actions.documents import format_for
from praecli.actions.parameters import Common, Flag, Format, Output
from praecli.actions.players.story import known
from praecli.actions.session.current import Session
from praecli.core.fields import Place
from praecli.core.values import ForText, Sparse, Value, replace
from praecli.formats.story import Entry, read
from praecli.results.report import Result
from praecli.rules.downtime.clock import MINUTE, day_of, time_of
from praecli.store import documents

# These are added up for a day, and the rest are told in order.
_SUMMED = ("money", "item", "xp", "level", "regard")


class Fought(Value):
    rounds: int
    against: str
    enemies: int
    beaten: int
    fallen: Sequence[str]
    unseen: Sparse[str] = None


class Journey(Value):
    names: Sequence[str]
    distance: str
    seconds: int


class Gift(Value):
    giver: str
    taker: str
    what: str


class Happening(Value):
    clock: str | None
    note: Sparse[str] = None
    fight: Sparse[Fought] = None
    journey: Sparse[Journey] = None
    gift: Sparse[Gift] = None
    # Each a name.
    death: Sparse[str] = None
    revival: Sparse[str] = None
    secret: Sparse[bool] = None


class Day(Value):
    # None where no clock was running.
    day: int | None
    happenings: Sequence[Happening]
    toks: int
    items: Mapping[str, int]
    xp: Mapping[str, int]
    levels: Mapping[str, int]
    relationships: Sequence[str]


class Recap(Result):
    days: Sequence[Day]
    closed: bool
    for_gm: ForText[bool]
    form: ForText[str]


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
    told = Happening(None if entry.seconds is None else time_of(entry.seconds), secret=entry.secret or None)
    first, last = ", ".join(entry.who[:1]), ", ".join(entry.who[-1:])
    match entry.kind:
        case "fight":
            fought = Fought(
                entry.amount, entry.text, entry.enemies, entry.beaten, entry.who, entry.unseen or None
            )
            return replace(told, fight=fought)
        case "journey":
            return replace(told, journey=Journey(entry.who, entry.text, entry.amount * MINUTE))
        case "gift":
            return replace(told, gift=Gift(first, last, entry.text))
        case "death":
            return replace(told, death=first)
        case "revival":
            return replace(told, revival=first)
    return replace(told, note=" ".join(entry.text.split()))


def _is_same_journey(earlier: Entry, later: Entry) -> bool:
    is_alike = (earlier.kind, earlier.amount, earlier.secret) == ("journey", later.amount, later.secret)
    return later.kind == "journey" and is_alike and set(earlier.who).isdisjoint(later.who)


def _deaths_in(fight: Entry, latest_first: Sequence[Entry]) -> int:
    return len(list(takewhile(lambda death: set(death.who) <= set(fight.who), latest_first)))


def _tidied(entries: Sequence[Entry]) -> list[Entry]:
    """A journey that was typed for each traveller is one, and a death that was taken back at once is none.

    A fight is written down as it ends, but is told before the deaths in it.
    """
    kept: list[Entry] = []
    for entry in entries:
        lately = list(takewhile(lambda one: one.kind == "death", reversed(kept)))
        died = next((one for one in lately if entry.kind == "revival" and one.who == entry.who), None)
        if died:
            del kept[len(kept) - 1 - lately.index(died)]
        elif entry.kind == "fight":
            kept.insert(len(kept) - _deaths_in(entry, lately), entry)
        elif kept and _is_same_journey(kept[-1], entry):
            kept[-1] = replace(kept[-1], who=(*kept[-1].who, *entry.who))
        else:
            kept.append(entry)
    return kept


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
        [_happening(entry) for entry in entries if entry.kind not in _SUMMED],
        sum(entry.amount for entry in entries if entry.kind == "money"),
        dict(items),
        dict(xp),
        levels,
        list(regard.values()),
    )


def recap(
    session: Session,
    *,
    all: Annotated[bool, Flag("From the very beginning.")] = False,
    close: Annotated[bool, Flag("The next recap starts here.")] = False,
    gm: Annotated[bool, Flag("With the GM's notes and secrets, and what NPCs think.")] = False,
    format: Format = None,
    output: Output = None,
    **_common: Unpack[Common],
) -> Recap:
    """The story since the last recap, to send to the players.

    prae recap
    prae recap -o recap.html --close
    """
    form = format_for(output, format)
    session.as_document(output)
    entries = _entries(session, all)
    entries = _tidied(entries if gm else known(entries))
    days = groupby(entries, lambda entry: None if entry.seconds is None else day_of(entry.seconds))
    result = Recap([_day(number, list(group)) for number, group in days], close, gm, form)
    if close:
        story.add(session, Entry("close"))
    return result
