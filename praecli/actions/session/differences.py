"""What a command changed on a character, as old and new values."""

from typing import Any

from praecli.core.names import title
from praecli.core.terms import Report
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.character.resources import RESOURCES
from praecli.rules.downtime import social
from praecli.rules.gear import items, load, money
from praecli.rules.tables.book import ATTRIBUTES, PARENT, RANKS


def _tracked(character: Character) -> dict[str, Any]:
    state, book = character.state, character.book
    values: dict[str, Any] = {
        "name": character.name,
        "level": character.level,
        "HP": state.hp,
        "health": title(derived.category(character)),
        "max HP": derived.max_hp(character).value,
        **{name if name == "mana" else title(name): getattr(state, name) for name in RESOURCES},
        "stabilized": state.stabilized,
    }
    for held in state.conditions:
        label = held._replace(stacks=1).label
        values[label] = values.get(label, 0) + held.stacks
    values |= {title(name): True for name in state.stances}
    values |= {f"{title(skill)} dice this scene": dice for skill, dice in state.scene.items()}
    values |= {title(name): character.attribute(name) for name in (*ATTRIBUTES, *PARENT)}
    values |= {f"{title(skill)} rank": title(RANKS[character.rank(skill) - 1]) for skill in book["skills"]}
    for kind in ("abilities", "styles", "elements", "tones"):
        values |= {f"knows {title(name)}": True for name in getattr(character, kind)}
    values |= {f"{items.shown(book, name)} carried": entry["count"] for name, entry in character.gear.items()}
    for kit, entry in character.gear.items():
        values |= {
            f"{title(part)} used from the {title(kit)}": n for part, n in (entry["used"] or {}).items()
        }
    values |= {f"counter {name}": counter["value"] for name, counter in character.counters.items()}
    values |= {f"{title(name)} (Recovery owed)": cost for name, cost in character.injuries.items()}
    values |= {
        f"{title(npc)}: {what}": value for npc in character.social for what, value in _ties(character, npc)
    }
    values |= {f"reputation with {title(group)}": text for group, text in character.reputation.items()}
    return values | {
        "equipped": ", ".join(items.shown(book, name) for name in character.equipped) or None,
        "purse": money.spell(character.purse),
        "slots": load.slots(character),
        "encumbrance": load.encumbrance(character),
        "Guard": derived.guard(character).value,
        "Armor": derived.armor(character).value,
        "Pace": derived.pace(character).value,
    }


def _ties(character: Character, npc: str) -> list[tuple[str, Any]]:
    return [
        (key.replace("_", " "), social.spell(key, value) if key in social.SCALES else value)
        for key, value in character.social[npc].items()
    ]


def between(before: Character, after: Character) -> list[Report]:
    if new_ties := after.social.keys() - before.social.keys():
        before = before.but(social={**before.social, **dict.fromkeys(new_ties, social.RELATIONSHIP.blank)})
    if after.state.hp > 0:
        before = before.with_state(stabilized=False)
    return compare(after.name, _tracked(before), _tracked(after))


def compare(name: str, before: dict[str, Any], after: dict[str, Any]) -> list[Report]:
    """A count that is absent on one side is 0 there."""
    changes = []
    for what in {**after, **before}:
        old, new = before.get(what), after.get(what)
        if isinstance(sample := new if old is None else old, int):
            old, new = old or type(sample)(), new or type(sample)()
        if old != new:
            changes.append({"name": name, "what": what, "old": old, "new": new})
    return changes
