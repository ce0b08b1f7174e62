"""What an ability, a ritual or a weapon takes and gives, in a line, for someone without the book."""

from collections.abc import Sequence

from praecli.core.names import counted, listed, title
from praecli.core.numbers import span
from praecli.rules.attacks import weapons
from praecli.rules.character import abilities
from praecli.rules.gear import items
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Item, Tier
from praecli.rules.tables.rituals import Ritual, RitualOption
from praecli.rules.tables.words import PartOfTurn, resource_label

_TIMING: dict[PartOfTurn, str] = {"action": "with an attack", "nothing": "any time"}


def _cost(tier: Tier) -> str:
    parts = [f"{count} {resource_label(what)}" for what, count in tier.pays.items()]
    return " and ".join(parts)


def _costs(tiers: Sequence[Tier]) -> str:
    momentum = dict.fromkeys(
        str(tier.cost) if tier.most is None else f"{tier.cost} to {tier.most}" for tier in tiers if tier.cost
    )
    costs = [f"{listed(momentum, 'or')} Momentum"] if momentum else []
    costs += dict.fromkeys(_cost(tier) for tier in tiers if tier.pays)
    if not all(tier.cost or tier.pays for tier in tiers):
        costs.insert(0, "free")
    return listed(costs, "or")


def of_ability(book: Book, name: str) -> str:
    """Each timing with its cost, as in 'Reaction, 2 Momentum'."""
    uses = abilities.uses(book, name)
    if book.abilities[name].kind == "talent" and all(use.takes == "nothing" for use in uses):
        return "takes no action"
    timed: dict[str, list[Tier]] = {}
    for use in uses:
        timed.setdefault(_TIMING.get(use.takes) or title(use.takes), []).append(use.tier)
    return "; or ".join(f"{timing}, {_costs(tiers)}" for timing, tiers in timed.items())


def measures_of(row: Ritual) -> str:
    """As in 'criteria 3, radius 2 miles'."""
    parts = (f"{name} {value} {row.units.get(name, '')}" for name, value in row.measures.items())
    return ", ".join(part.strip().replace(" tn ", " TN ") for part in parts)


def of_ritual(row: Ritual) -> str:
    if row.unfinished:
        return "no price in the book"
    lasts = f", lasts {span(row.duration)}" if row.duration else ""
    return f"{row.mana} mana, {span(row.seconds)}{lasts}"


def of_option(option: RitualOption) -> str:
    parts = [f"+{option.mana or 0} mana"]
    if option.seconds:
        parts.append(f"{'+' if option.seconds > 0 else '-'}{span(abs(option.seconds))}")
    each = f" for each {option.per_spaces} spaces" if option.per_spaces else ""
    more = f", +1 mana for each {title(option.mana_per)}" if option.mana_per else ""
    return ", ".join(parts) + each + more


def of_learnt(book: Book, name: str) -> str:
    return of_ability(book, name) if name in book.abilities else of_ritual(book.rituals[name])


def reach_of(row: Item) -> str:
    ranges = weapons.ranges_of(row, thrown=False)
    return "melee" if ranges is None else f"range {ranges.close}/{ranges.distant}/{ranges.arc}"


def critical_effects(book: Book, weapon_type: str) -> str:
    effects = weapons.criticals(book, weapon_type)
    told = (f"{title(row.effect)} at {row.marks} Marks: {row.text}" for row in effects)
    return " ".join(told) or "No critical effect."


def of_weapon(book: Book, row: Item) -> str:
    facts = (f"{items.weapon_damage(row)} damage", counted(items.hands(row), "hand"), reach_of(row))
    return f"{', '.join(facts)}. {critical_effects(book, row.type or 'plain')}"


def taught_by(book: Book, skill: str) -> str:
    """What a rank in a skill opens up."""
    names = [name for name in (*book.abilities, *book.rituals) if book.ability_or_ritual(name).skill == skill]
    return listed(f"{title(name)} ({title(book.kind_of(name))})" for name in names)
