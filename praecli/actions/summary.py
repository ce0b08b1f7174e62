"""A character at a glance, and the party."""

from praecli.actions.rolls import passive_of
from praecli.actions.session.current import Session
from praecli.core.names import title
from praecli.core.terms import Report
from praecli.rules.attacks import strikes, weapons
from praecli.rules.character import conditions, derived, effects, resources
from praecli.rules.character.model import Character
from praecli.rules.gear import items, load, money
from praecli.rules.rolls import checks
from praecli.rules.tables.book import ATTRIBUTES, PARENT

_DERIVED = (
    *(
        derived.max_hp,
        derived.guard,
        derived.armor,
        derived.pace,
        derived.initiative,
        derived.initial_momentum,
    ),
    *(derived.conversion, derived.max_mana, derived.max_recovery),
)


def vitals(character: Character) -> Report:
    """What a line of the party or the tracker needs."""
    state = character.state
    imposed = [f"{title(name)} ({cause})" for cause, name in conditions.imposed(character)]
    return {
        "name": character.name,
        "npc": character.npc,
        "hp": state.hp,
        "category": derived.category(character),
        "category_tops": derived.category_tops(character),
        "stabilized": state.stabilized,
        **{value.__name__: value(character) for value in _DERIVED},
        **{name: getattr(state, name) for name in resources.RESOURCES},
        "reinforce": derived.reinforce(character),
        "conditions": conditions.stacks(character),
        "holding": [*conditions.labels(character), *imposed, *map(title, state.stances)],
    }


def of(character: Character) -> Report:
    book, values, weapon = character.book, derived.named(character), weapons.in_hand(character)
    rows = {name: book.ability_or_ritual(name) for name in character.known}
    return {
        "name": character.name,
        "system": "prae",
        "level": character.level,
        "way": character.way,
        "attributes": {name: character.attribute(name) for name in (*ATTRIBUTES, *PARENT)},
        "skills": {
            skill: passive_of(checks.build(character, skill)) | {"category": book.category(skill)}
            for skill in book["skills"]
        },
        **vitals(character),
        "death_threshold": derived.death_threshold(character),
        "xp_to_level": resources.xp_to_level(character.level),
        "abilities": [
            {
                "name": row.get("name", name),
                "kind": row.get("kind", "ritual"),
                "costs": sorted({use["cost"] for use in row.get("uses", ()) if use.get("cost")}),
                "text": effects.fill_in(row.get("text", ""), values),
            }
            for name, row in rows.items()
        ],
        **{
            kind: getattr(character, kind) for kind in ("styles", "elements", "tones", "injuries", "counters")
        },
        "scene": character.state.scene,
        "rituals": list(character.rituals),
        "weapon": {
            "name": items.shown(book, weapon.name),
            "damage": strikes.base_damage(character, weapon).value,
        },
        "equipped": [items.shown(book, name) for name in character.equipped],
        "gear": {items.shown(book, name): items.count(character, name) for name in character.gear},
        "slots": load.slots(character),
        "free_slots": book.constant("free_slots"),
        "encumbrance": load.encumbrance(character),
        "purse": money.spell(character.purse),
        "toks": money.worth(character.purse),
        "player_notes": {key: text.splitlines() for key, text in character.notes.items()},
    }


def of_key(session: Session, key: str) -> Report:
    if session.system(key) == "prae":
        return of(session.open(key))
    from praecli.actions import guests

    return guests.summary(session, key)


def show(session: Session, name: str | None) -> Report:
    return of_key(session, session.key(name))


def party(session: Session) -> Report:
    return {"party": [of(member) for member in session.party()]}


def export(session: Session, name: str | None, whole_party: bool) -> Report:
    return {"sheets": party(session)["party"] if whole_party else [show(session, name)]}
