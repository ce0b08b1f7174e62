"""Pricing a ritual, and what it needs (rulings 98 to 109)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, listed, match, title
from praecli.core.numbers import ceil_div, setting, whole
from praecli.core.terms import Total
from praecli.data import Row
from praecli.rules.attacks.blasts import hexes
from praecli.rules.character.model import Character
from praecli.rules.tables.book import BASIC, RANKS, Book

DAY = 86_400
_CONTRIBUTORS = (0, 5, 15, 50, 100, 1000)
_QUICKEST = 60
_PHASE = 9 * DAY
_BASIC_ELEMENTS = ("earth", "air", "water", "fire")


class Order(NamedTuple):
    """A ritual as someone asks for it."""

    name: str
    row: Row
    counts: dict[str, int]
    settings: dict[str, str]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(f"{name}={value}" for name, value in (self.counts | self.settings).items())


class Quote(NamedTuple):
    mana: Total
    seconds: Total
    duration: int
    measures: dict[str, int]
    contributors: int

    @property
    def upfront(self) -> int:
        return ceil_div(self.mana.value, 2)


class Phase(NamedTuple):
    first_day: int
    renewals: int
    each: int


def options(row: Row) -> dict[str, Row]:
    return {**row.get("enhancements", {}), **row.get("augments", {})}


def order(book: Book, name: str, words: Sequence[str]) -> Order:
    row = book["rituals"][name]
    if row.get("unfinished"):
        raise Refusal(
            f"{title(name)} is unfinished in the book, with no cost or time. A GM can price it in homebrew."
        )
    counts: dict[str, int] = {}
    settings: dict[str, str] = {}
    offered = row.get("settings", {})
    for word in words:
        text, value = setting(word)
        if "element" in offered and fold(text) in _BASIC_ELEMENTS:
            text, value = "element", text
        chosen = match(
            text,
            [*options(row), *offered],
            f"enhancement or augment of {title(name)} called",
            book.aliases("enhancements"),
        )
        if chosen in offered:
            settings[chosen] = value or "1"
        elif count := whole("1" if value is None else value, chosen):
            counts[chosen] = counts.get(chosen, 0) + count
    if "element" in settings:
        settings["element"] = match(
            settings["element"], _BASIC_ELEMENTS, "basic element", book.aliases("elements")
        )
    return Order(name, row, counts, settings)


def rank_for(caster: Character | None, row: Row) -> int:
    """A common ritual uses the highest rank held (ruling 107). With nobody to ask, the caster is Basic."""
    if caster is None:
        return BASIC
    return caster.rank(row["skill"]) if "skill" in row else max(map(caster.rank, caster.book["skills"]))


def quote(book: Book, asked: Order, caster: Character | None) -> Quote:
    row, rank = asked.row, rank_for(caster, asked.row)
    cited = "homebrew" if book.is_homebrew("rituals", asked.name) else ""
    mana, seconds = (
        Total.of(title(asked.name), row["mana"], cited),
        Total.of(title(asked.name), row["seconds"], cited),
    )
    duration = int(row.get("duration", 0))
    measures = {"contributors": _CONTRIBUTORS[rank - 1], **row.get("measures", {})}
    for name, times in row.get("ranked", {}).items():
        measures[name] = measures.get(name, 0) + times * rank
    for name, count in asked.counts.items():
        for measure, more in options(row)[name].get("adds", {}).items():
            measures[measure] = measures.get(measure, 0) + more * count
    if "size" in measures:
        measures["spaces"] = hexes(measures["size"])
    for name, count in asked.counts.items():
        option = options(row)[name]
        units = count * (
            ceil_div(measures.get("spaces", 1), option["per_spaces"]) if "per_spaces" in option else 1
        )
        label = title(name) + (f" x{count}" if count > 1 else "")
        extra = asked.counts.get(option.get("mana_per", ""), 0)
        mana += Total.of(label, option.get("mana", 0) * units + extra)
        seconds += Total.of(label, option.get("seconds", 0) * (1 if option.get("timed_once") else units))
        duration += option.get("duration", 0) * count
    if resist := _resist_tn(asked, caster, rank):
        measures["resist tn"] = resist
    if "detect tn" in measures:
        measures["detect tn"] = max(1, measures["detect tn"])
    seconds = seconds.at_least(min(_QUICKEST, row["seconds"]), "ruling 104")
    return Quote(mana, seconds, duration, measures, measures.pop("contributors"))


def _resist_tn(asked: Order, caster: Character | None, rank: int) -> int:
    """Fear and Euphoria: 3, the caster's rank and the augment's skill, and Inspirit up to its cap."""
    chosen = {name: options(asked.row)[name] for name in asked.counts}
    tns = [
        option["resist"]
        + rank
        + max(max(least, caster.rank(skill) if caster else 0) for skill, least in skills)
        for option in chosen.values()
        if "resist" in option and (skills := option.get("requires", {}).items())
    ]
    tn = int(max(tns, default=0))
    for name, option in chosen.items():
        if tn and "resist_cap" in option:
            tn = max(tn, min(tn + asked.counts[name], rank + option["resist_cap"]))
    return tn


def renewal_cost(asked: Order, priced: Quote, elapsed: int) -> int:
    """What a renewal costs so many seconds after the casting (ruling 98)."""
    phase = 0 if asked.row["sustain"] == "flat" else elapsed // _PHASE
    accepted = asked.row["sustain"] == "accepted" and asked.settings.get("element") not in ("fire", "air")
    return 0 if accepted and phase >= 3 else ceil_div(priced.mana.value, 1 << min(phase, 2))


def schedule(asked: Order, priced: Quote, days: int) -> list[Phase]:
    """The renewals that cover some days from the casting, a phase for each rate."""
    require_sustainable(asked, priced)
    starts = [0] if asked.row["sustain"] == "flat" else [0, _PHASE, 2 * _PHASE, 3 * _PHASE]

    def before(moment: int) -> int:
        return max(0, ceil_div(min(moment, days * DAY), priced.duration) - 1)

    return [
        Phase(start // DAY, before(end) - before(start), renewal_cost(asked, priced, start))
        for start, end in zip(starts, [*starts[1:], days * DAY], strict=True)
        if start < days * DAY
    ]


def require_sustainable(asked: Order, priced: Quote) -> None:
    if "sustain" not in asked.row or priced.duration <= 0:
        raise Refusal(f"{title(asked.name)} cannot be sustained. Cast it again instead.")


def knows(character: Character, name: str) -> bool:
    row = character.book["rituals"][name]
    return not row.get("unfinished") and ("skill" not in row or name in character.abilities)


def requirement(option: Row) -> str:
    def spell(ranks: Mapping[str, int], last: str) -> str:
        return listed((title(f"{RANKS[rank - 1]} {skill}") for skill, rank in ranks.items()), last)

    needs = [spell(option.get("requires", {}), "and"), spell(option.get("requires_one", {}), "or")]
    if "element" in option:
        needs.append(f"{title(option['element'])} proficiency or Conjure Element")
    return ", ".join(filter(None, needs))


def qualifies(option: Row, people: Iterable[Character]) -> bool:
    """Whether the caster and contributors have, between them, what an augment needs."""
    group = list(people)

    def someone(skill: str, rank: int) -> bool:
        return any(person.rank(skill) >= rank for person in group)

    element = option.get("element")
    return (
        all(someone(*need) for need in option.get("requires", {}).items())
        and ("requires_one" not in option or any(someone(*need) for need in option["requires_one"].items()))
        and (
            not element or any(element in one.elements or "conjure element" in one.abilities for one in group)
        )
    )


def shares(priced: Quote, pledges: Sequence[int], interrupted: bool) -> list[int]:
    """What the caster and then each contributor pays. An interrupted casting draws in that order."""
    if sum(pledges) > priced.mana.value:
        raise Usage(
            f"--from gives {sum(pledges)} mana, and the ritual costs only {priced.mana.value}. Give less."
        )
    due, paid = priced.upfront if interrupted else priced.mana.value, []
    for share in (priced.mana.value - sum(pledges), *pledges):
        paid.append(min(share, due))
        due -= paid[-1]
    return paid
