"""Using an ability: whether it is allowed, which of its uses is meant, and what it costs."""

from typing import NamedTuple

from praecli.core.errors import Refusal, Usage
from praecli.core.names import listed, match, title
from praecli.core.numbers import exact, whole
from praecli.data import Row
from praecli.rules.character import conditions, derived, effects, health
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.gear import items

_TAKES = {"talent": "nothing", "trick": "focus", "arcana": "action"}


class Use(NamedTuple):
    """One way of using an ability, and the Momentum (or Marks) put into it."""

    name: str
    number: int
    spent: int

    def ability(self, character: Character) -> Row:
        return character.book["abilities"][self.name]

    def row(self, character: Character) -> Row:
        row: Row = self.ability(character)["uses"][self.number]
        return row

    def label(self, character: Character) -> str:
        return character.book.label("abilities", self.name)

    def takes(self, character: Character) -> str:
        return str(self.row(character).get("takes", _TAKES[self.ability(character)["kind"]]))


def find(character: Character, text: str) -> str:
    """A known ability wins a prefix; any other is refused by its own name."""
    book = character.book
    known = [name for name in character.known if name in book["abilities"]]
    aliases = book.aliases("abilities") | {book["abilities"][name].get("name", name): name for name in known}
    everything = [*book["abilities"], *book["rituals"]]
    try:
        name = match(text, known, "ability", aliases)
    except Usage:
        name = match(text, everything, "ability", aliases)
    if name in book["rituals"] and name not in book["abilities"]:
        raise Usage(f"{title(name)} is a ritual. Use `prae ritual`.")
    if name not in known:
        offered = f"Choose from {listed(known, 'or')}" if known else "Add it to the sheet's abilities"
        raise Refusal(f"{character.name} does not know {title(name)}. {offered}.")
    return name


def choose(character: Character, name: str, choices: list[str]) -> Use:
    """The first use that fits the cost and the option named."""
    ability = character.book["abilities"][name]
    uses = dict(enumerate(ability.get("uses", ())))
    if not uses:
        raise Refusal(f"{title(name)} is always on, and prae counts it already: `prae rule {name}` says how.")
    spent = None
    for choice in choices:
        if exact(choice) is None:
            named = [use["option"] for use in uses.values() if "option" in use]
            option = match(choice, named, f"option of {title(name)} called")
            uses = {number: use for number, use in uses.items() if use.get("option") == option}
            continue
        spent, offered = whole(choice, "The cost"), uses
        uses = {
            n: use
            for n, use in uses.items()
            if use.get("cost", 0) <= spent <= use.get("most", use.get("cost", 0))
        }
        if not uses:
            costs = (
                f"{u.get('cost', 0)}" + (f" to {u['most']}" if "most" in u else "") for u in offered.values()
            )
            raise Usage(f"{title(name)} costs {listed(dict.fromkeys(costs), 'or')}, not {spent}.")
    number, use = next(iter(uses.items()))
    return Use(name, number, use.get("cost", 0) if spent is None else spent)


def require_able(character: Character, what: str, needs: set[str]) -> None:
    """Refuse what a condition bars, such as Potence while Blind or an Action while Stunned."""
    health.require_alive(character)
    for name in conditions.stacks(character):
        if barred := needs.intersection(conditions.row(character.book, name).get("bars", ())):
            raise Refusal(
                f"{character.name} is {title(name)}, and {what} needs {title(min(barred))}. "
                f"Wait for it to end, or remove it: prae condition remove {name}"
            )


def require_allowed(character: Character, use: Use) -> None:
    ability = use.ability(character)
    require_able(character, use.label(character), {*ability.get("keywords", ()), use.takes(character)})
    for name in character.equipped if ability["kind"] != "talent" else ():
        if ability.get("skill") in items.item(character, name).get("bars", ()):
            raise Refusal(
                f"{title(name)} bars the Tricks and Arcana of {title(ability['skill'])}, such as "
                f"{use.label(character)}. Unequip it first."
            )


def pay(character: Character, use: Use, fighting: bool, situation: Situation) -> Character:
    """Momentum in a fight; outside one, 1 mana for the lowest tier (house ruling 70)."""
    row, label = use.row(character), use.label(character)
    for resource, amount in row.get("pays", {}).items():
        character = character.spend(resource, amount, label)
    if not row.get("cost"):
        return character
    if not fighting:
        lowest = min(other["cost"] for other in use.ability(character)["uses"] if other.get("cost"))
        if use.spent > lowest:
            raise Refusal(
                f"Outside a fight 1 mana buys {label} at its lowest tier, {lowest} (a house ruling). "
                f"For {use.spent} it needs Momentum: `prae combat start`, or `prae convert`."
            )
        return character.spend("mana", 1, f"Outside a fight, {label}")
    cost = use.spent
    if use.ability(character)["kind"] == "arcana":
        cost = max(0, cost + effects.total(character, "arcana cost", situation).value)
    held, gained = character.state.momentum, derived.conversion(character).value
    if cost > held:
        way_out = (
            f"`prae convert` would give {gained} for 1 mana."
            if character.state.mana
            else "Each turn gives 1."
        )
        raise Refusal(f"{label} takes {cost} Momentum, and {character.name} has {held}. {way_out}")
    return character.with_state(momentum=held - cost)


def take_part_of_turn(character: Character, takes: str, in_encounter: bool) -> Character:
    """Count a Reaction against the round's limit, and any other act against Bleeding."""
    if takes == "reaction" and in_encounter:
        if character.state.reactions >= derived.reactions(character).value:
            raise Refusal(
                f"{character.name} has no Reaction left this round. It returns as their turn begins."
            )
        return character.with_state(reactions=character.state.reactions + 1)
    if takes in ("action", "move", "focus") and "bleeding" in conditions.stacks(character):
        return character.with_state(acts=character.state.acts + 1)
    return character
