"""Pricing a ritual, and sustaining it (rulings 98 to 109)."""

from collections.abc import Mapping, Sequence

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import fold, match, title, with_count
from praecli.core.numbers import ceil_div, setting, whole
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.attacks.blasts import hexes
from praecli.rules.character.model import Build
from praecli.rules.downtime.clock import DAY
from praecli.rules.rituals import senses
from praecli.rules.tables.book import Book
from praecli.rules.tables.rituals import Ritual, RitualOption
from praecli.rules.tables.words import BASIC

_CONTRIBUTORS = (0, 5, 15, 50, 100, 1000)
_QUICKEST = 60
_PHASE = 9 * DAY
_BASIC_ELEMENTS = ("earth", "air", "water", "fire")


class RitualOrder(Value):
    """A ritual as someone asks for it: how many of each enhancement and augment, and its settings."""

    name: str
    row: Ritual
    counts: Mapping[str, int]
    settings: Mapping[str, str]

    @property
    def inputs(self) -> dict[str, int | str]:
        return {**self.counts, **self.settings}

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(f"{name}={value}" for name, value in self.inputs.items())

    @property
    def chosen(self) -> dict[str, RitualOption]:
        return {name: self.row.options[name] for name in self.counts}


class Price(Value):
    mana: Total
    seconds: Total
    duration: int
    measures: Mapping[str, int]
    contributors: int

    @property
    def upfront(self) -> int:
        return ceil_div(self.mana.value, 2)


class SustainPhase(Value):
    first_day: int
    renewals: int
    each: int


def order(book: Book, name: str, words: Sequence[str]) -> RitualOrder:
    row = book.rituals[name]
    if row.unfinished:
        raise Refusal(
            f"{title(name)} is unfinished in the book, with no cost or time. A GM can price it in homebrew."
        )
    counts: dict[str, int] = {}
    settings: dict[str, str] = {}
    kind = f"enhancement or augment of {title(name)} called"
    for word in words:
        text, value = setting(word)
        if "element" in row.settings and fold(text) in _BASIC_ELEMENTS:
            text, value = "element", text
        chosen = match(text, [*row.options, *row.settings], kind, book.enhancement_aliases)
        if chosen in row.settings:
            settings[chosen] = value or "1"
        elif count := whole("1" if value is None else value, chosen):
            counts[chosen] = counts.get(chosen, 0) + count
    if "element" in settings:
        settings["element"] = match(
            settings["element"], _BASIC_ELEMENTS, "basic element", book.elements.aliases
        )
    return RitualOrder(name, row, counts, settings)


def rank_for(caster: Build | None, row: Ritual) -> int:
    """A common ritual uses the highest rank held (ruling 107). With nobody to ask, the caster is Basic."""
    if caster is None:
        return BASIC
    return caster.rank(row.skill) if row.skill else max(map(caster.rank, caster.book.skills))


def _of_element(element: str | None, measures: Mapping[str, int]) -> dict[str, int]:
    """The numbers of a space that has every stack and all the potency (lines 3778 to 3816)."""
    stacks, potency = measures.get("stacks", 1), measures.get("potency", 1)
    numbers = {
        "earth": {"armor": 3 + stacks},
        "air": {"wind mph": 60 * potency, "size pushed": stacks - 1},
        "water": {"vulnerable": potency - 1},
        "fire": {"damage": 3 * (stacks + potency - 1)},
    }
    return {name: number for name, number in numbers.get(element or "", {}).items() if number}


def _measures(asked: RitualOrder, caster: Build | None) -> dict[str, int]:
    rank = rank_for(caster, asked.row)
    measures = {"contributors": _CONTRIBUTORS[rank - 1], **asked.row.measures}
    for name, times in asked.row.ranked.items():
        measures[name] = measures.get(name, 0) + times * rank
    for name, option in asked.chosen.items():
        for measure, more in option.adds.items():
            measures[measure] = measures.get(measure, 0) + more * asked.counts[name]
    if "size" in measures:
        measures["spaces"] = hexes(measures["size"])
    if resist := _resist_tn(asked, caster, rank):
        measures["resist tn"] = resist
    if asked.row.function == "senses" and asked.settings:
        measures |= senses.measures(asked.settings, measures.get("points", 0), rank)
    if asked.row.function == "element":
        measures |= _of_element(asked.settings.get("element"), measures)
    if "detect tn" in measures:
        measures["detect tn"] = max(1, measures["detect tn"])
    return measures


def price(book: Book, asked: RitualOrder, caster: Build | None) -> Price:
    row, measures = asked.row, _measures(asked, caster)
    cited = "homebrew" if book.rituals.is_homebrew(asked.name) else ""
    mana = Total.of(title(asked.name), row.mana, cited)
    seconds = Total.of(title(asked.name), row.seconds, cited)
    duration = row.duration
    for name, option in asked.chosen.items():
        count = units = asked.counts[name]
        if option.per_spaces:
            units *= ceil_div(measures.get("spaces", 1), option.per_spaces)
        label = with_count(title(name), count)
        mana += Total.of(label, (option.mana or 0) * units + asked.counts.get(option.mana_per or "", 0))
        seconds += Total.of(label, (option.seconds or 0) * (1 if option.timed_once else units))
        duration += option.duration * count
    seconds = seconds.at_least(min(_QUICKEST, row.seconds), "ruling 104")
    contributors = measures.pop("contributors")
    return Price(mana, seconds, duration, measures, contributors)


def _resist_tn(asked: RitualOrder, caster: Build | None, rank: int) -> int:
    """Fear and Euphoria: 3, the caster's rank and the augment's skill, and Inspirit up to its cap."""
    tn = 0
    for option in asked.chosen.values():
        if option.resist is not None and option.requires:
            held = [caster.rank(skill) for skill in option.requires] if caster else []
            tn = max(tn, option.resist + rank + max([*option.requires.values(), *held]))
    for name, option in asked.chosen.items():
        if tn and option.resist_cap is not None:
            tn = max(tn, min(tn + asked.counts[name], rank + option.resist_cap))
    return tn


def is_accepted(asked: RitualOrder, elapsed: int) -> bool:
    """Whether it has become part of the world, so many seconds after the casting."""
    can_be = asked.row.sustain == "accepted" and asked.settings.get("element") not in ("fire", "air")
    return can_be and elapsed >= 3 * _PHASE


def renewal_cost(asked: RitualOrder, priced: Price, elapsed: int) -> int:
    """What a renewal costs so many seconds after the casting (ruling 98)."""
    phase = 0 if asked.row.sustain == "flat" else elapsed // _PHASE
    return 0 if is_accepted(asked, elapsed) else ceil_div(priced.mana.value, 2 ** min(phase, 2))


def schedule(asked: RitualOrder, priced: Price, days: int) -> list[SustainPhase]:
    """The renewals that cover some days from the casting, a phase for each rate."""
    require_sustainable(asked, priced)
    starts = [0] if asked.row.sustain == "flat" else [0, _PHASE, 2 * _PHASE, 3 * _PHASE]

    def before(moment: int) -> int:
        return max(0, ceil_div(min(moment, days * DAY), priced.duration) - 1)

    return [
        SustainPhase(start // DAY, before(end) - before(start), renewal_cost(asked, priced, start))
        for start, end in zip(starts, [*starts[1:], days * DAY], strict=True)
        if start < days * DAY
    ]


def cost_to_keep(asked: RitualOrder, priced: Price, renewals: int, more_seconds: int) -> int | None:
    """For the renewals that would make it last so much longer. None if it cannot be sustained."""
    if asked.row.sustain is None or priced.duration <= 0:
        return None
    first, last = renewals + 1, renewals + ceil_div(more_seconds, priced.duration)
    # The price changes no more after the third phase.
    settled = min(last, max(first, ceil_div(3 * _PHASE, priced.duration)))
    early = sum(renewal_cost(asked, priced, number * priced.duration) for number in range(first, settled))
    return early + (last - settled + 1) * renewal_cost(asked, priced, settled * priced.duration)


def require_sustainable(asked: RitualOrder, priced: Price) -> None:
    if asked.row.sustain is None or priced.duration <= 0:
        raise Refusal(f"{title(asked.name)} cannot be sustained. Cast it again instead.")


def shares(priced: Price, pledges: Sequence[int], interrupted: bool) -> list[int]:
    """What the caster and then each contributor pays. An interrupted casting draws in that order."""
    if sum(pledges) > priced.mana.value:
        raise Usage(
            hinted(
                f"That gives {sum(pledges)} mana, and the ritual costs only {priced.mana.value}.",
                "pledged too much",
            )
        )
    due = priced.upfront if interrupted else priced.mana.value
    paid = []
    for share in (priced.mana.value - sum(pledges), *pledges):
        paid.append(min(share, due))
        due -= paid[-1]
    return paid
