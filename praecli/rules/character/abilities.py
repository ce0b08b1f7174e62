"""Using an ability: whether it is allowed, which of its uses is meant, and what it costs."""

from collections.abc import Collection, Mapping, Sequence

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import listed, title
from praecli.core.values import Value
from praecli.rules import refusals
from praecli.rules.character import conditions, derived, effects, health
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import profile
from praecli.rules.gear import items
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Ability, Tier
from praecli.rules.tables.words import AbilityKind, PartOfTurn, Resource

_TAKES: dict[AbilityKind, PartOfTurn] = {"talent": "nothing", "trick": "focus", "arcana": "action"}


class Use(Value):
    """One way of using an ability, and the Momentum (or Marks) put into it."""

    name: str
    label: str
    ability: Ability
    tier: Tier
    spent: int
    # How the Momentum is shared out, for an ability that has a choice of that.
    points: Mapping[str, int] = {}

    @property
    def range(self) -> int | None:
        return self.ability.range if self.tier.range is None else self.tier.range

    @property
    def takes(self) -> PartOfTurn:
        return self.tier.takes or _TAKES[self.ability.kind]


def uses(book: Book, name: str) -> list[Use]:
    """Every use of an ability, each at its least cost."""
    ability, label = book.abilities[name], book.abilities.label(name)
    return [Use(name, label, ability, tier, tier.cost) for tier in ability.uses]


def _no_such_cost(ability: str, costs: Sequence[tuple[int, int | None]], asked: int) -> str:
    spelt = dict.fromkeys((str(least) if top is None else f"{least} to {top}" for least, top in costs))
    return f"{title(ability)} costs {listed(spelt, 'or')}, not {asked}."


def choose(book: Book, name: str, option: str | None = None, cost: int | None = None) -> Use:
    """The first use that has this option and this cost. An option must be one of the ability's own."""
    ability = book.abilities[name]
    if not ability.uses:
        raise Refusal(hinted(f"{title(name)} is always on, and prae counts it already.", "always on", name))
    offered = [tier for tier in ability.uses if option in (None, tier.option)]
    for tier in offered:
        if cost is None or tier.cost <= cost <= tier.highest_cost:
            return Use(name, book.abilities.label(name), ability, tier, tier.cost if cost is None else cost)
    raise Usage(_no_such_cost(name, [(tier.cost, tier.most) for tier in offered], cost or 0))


def require_able(character: Character, what: str, needs: Collection[str]) -> None:
    """Refuse what a condition bars, such as Potence while Blind or an Action while Stunned."""
    health.require_alive(character)
    require_unbarred(character, what, needs)


def require_unbarred(character: Character, what: str, needs: Collection[str]) -> None:
    for name in conditions.stacks(character) if profile(character).bars else ():
        if barred := [need for need in conditions.row(character.book, name).bars if need in needs]:
            raise Refusal(refusals.Barred(character.name, name, what, min(barred)))


def require_allowed(character: Character, use: Use) -> None:
    ability, build = use.ability, character.build
    require_unbarred(character, use.label, {*ability.keywords, use.takes})
    if ability.kind == "talent" or ability.skill is None:
        return
    for name in build.equipped:
        if ability.skill in items.item(build, name).bars:
            raise Refusal(
                f"{title(name)} bars the Tricks and Arcana of {title(ability.skill)}, such as {use.label}. "
                "Unequip it first."
            )


def _momentum_cost(character: Character, use: Use, situation: Situation) -> int:
    if use.ability.kind == "arcana":
        return max(0, use.spent + effects.total(character, "arcana cost", situation).value)
    return use.spent


def price(character: Character, use: Use, fighting: bool, situation: Situation) -> dict[Resource, int]:
    """Momentum in a fight; outside one, 1 mana for the lowest tier (house ruling 70)."""
    costs = dict(use.tier.pays)
    if use.tier.cost and fighting:
        costs["momentum"] = costs.get("momentum", 0) + _momentum_cost(character, use, situation)
    elif use.tier.cost:
        costs["mana"] = costs.get("mana", 0) + 1
    return costs


def pay(character: Character, use: Use, fighting: bool, situation: Situation) -> Character:
    """Take its `price`, or refuse."""
    label = use.label
    if use.tier.cost and not fighting:
        lowest = min(tier.cost for tier in use.ability.uses if tier.cost)
        if use.spent > lowest:
            raise Refusal(
                hinted(
                    f"Outside a fight 1 mana buys {label} at its lowest tier, {lowest} (a house ruling).",
                    "only lowest tier",
                    use.spent,
                )
            )
        label = f"Outside a fight, {label}"
    for resource, cost in price(character, use, fighting, situation).items():
        if resource == "momentum" and cost > (held := character.state.momentum):
            conversion = derived.conversion(character).value if character.state.mana else None
            raise Refusal(refusals.too_little_momentum(character.name, label, cost, held, conversion))
        character = character.spend(resource, cost, label)
    return character
