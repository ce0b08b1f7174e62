"""What a command changed on a character, as old and new values."""

from collections.abc import Mapping

from praecli.core.names import title
from praecli.core.numbers import dice_code
from praecli.core.values import fields, replace
from praecli.results.friends import TellOfChanges
from praecli.results.report import Change, Tracked
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character
from praecli.rules.character.records import Relationship
from praecli.rules.downtime import social
from praecli.rules.gear import items, load, money
from praecli.rules.rolls import checks
from praecli.rules.tables.words import ATTRIBUTES, PARENT, RANKS, RESOURCES, resource_label


def _health(character: Character) -> dict[str, Tracked]:
    if character.build.hp_unknown:
        return {"damage taken": derived.damage_taken(character)}
    return {
        "HP": character.state.hp,
        "health": title(derived.category(character)),
        "max HP": derived.max_hp(character).value,
    }


def _state(character: Character) -> dict[str, Tracked]:
    state = character.state
    stacks: dict[str, int] = {}
    for held in state.conditions:
        label, count = conditions.counted(character.book, held)
        stacks[label] = stacks.get(label, 0) + count
    return {
        **_health(character),
        **{resource_label(name): state.held(name) for name in RESOURCES},
        "stabilized": state.stabilized,
        **({state.quit: True} if state.quit else {}),
        **stacks,
        **{title(name): True for name in state.stances},
        **{f"{items.shown(character.book, name)} thrown": state.thrown.count(name) for name in state.thrown},
        **{f"{title(skill)} dice this scene": dice for skill, dice in state.scene.items()},
    }


def _build(character: Character) -> dict[str, Tracked]:
    build, book = character.build, character.book
    known = (*build.abilities, *build.styles, *build.elements, *build.tones)
    values: dict[str, Tracked] = {
        **{title(name): build.attribute(name) for name in (*ATTRIBUTES, *PARENT)},
        **{f"{title(skill)} rank": title(RANKS[build.rank(skill) - 1]) for skill in book.skills},
        **{f"knows {title(name)}": True for name in known},
        **{f"{items.shown(book, name)} carried": entry.count for name, entry in build.gear.items()},
    }
    for kit, entry in build.gear.items():
        if entry.mana:
            values[f"mana in {items.shown(book, kit)}"] = entry.mana
        if entry.burnt:
            values[f"minutes burnt of a {items.shown(book, kit)}"] = entry.burnt
        for part, count in (entry.used or {}).items():
            values[f"{title(part)} used from the {title(kit)}"] = count
    return values


def _records(character: Character) -> dict[str, Tracked]:
    records = character.records
    values: dict[str, Tracked] = {
        **{f"counter {name}": counter.value for name, counter in records.counters.items()},
        **{f"{title(name)} (Recovery owed)": cost for name, cost in character.state.injuries.items()},
    }
    for npc, relationship in records.social.items():
        facets = fields(relationship)
        for scale in social.SCALES:
            facets[scale] = social.spell(scale, facets[scale])
        values |= {f"{title(npc)}: {facet.replace('_', ' ')}": value for facet, value in facets.items()}
    return values | {f"reputation with {title(group)}": text for group, text in records.reputation.items()}


def _tracked(character: Character, with_build: bool, with_records: bool) -> dict[str, Tracked]:
    """Most commands change only the state, and then the rest is not looked at."""
    build = character.build
    values: dict[str, Tracked] = {"name": character.name, "level": build.level, **_state(character)}
    if with_build:
        values |= _build(character)
    if with_records:
        values |= _records(character)
    if with_build:
        values |= {
            "equipped": ", ".join(items.shown(character.book, name) for name in build.equipped) or None,
            "purse": money.spell(build.purse),
            "slots": load.slots(build),
            "encumbrance": load.encumbrance(build),
        }
    return values | {
        "Guard": derived.guard(character).value,
        "Armor": derived.armor(character).value,
        "Pace": derived.pace(character).value,
    }


def between(before: Character, after: Character) -> list[Change]:
    if strangers := {npc: Relationship() for npc in after.records.social}:
        before = before.with_records(replace(before.records, social={**strangers, **before.records.social}))
    if after.state.hp > 0 and before.state.stabilized:
        before = before.with_state(stabilized=False)
    if before.build.hp_unknown and not after.build.hp_unknown:
        return [Change(after.name, "HP", None, after.state.hp)]
    with_build = before.build != after.build
    with_records = before.records != after.records or before.state.injuries != after.state.injuries
    old, new = _tracked(before, with_build, with_records), _tracked(after, with_build, with_records)
    return compare(after.name, old, new)


def _follows(character: Character) -> dict[str, Tracked]:
    values: dict[str, Tracked] = {
        "Initiative": derived.initiative(character).value,
        "Initial Momentum": derived.initial_momentum(character).value,
        "Conversion": derived.conversion(character).value,
        "max Recovery": derived.max_recovery(character).value,
        "Reactions": derived.reactions(character).value,
        "Punish damage": derived.punish(character).value,
        "dead below": derived.death_threshold(character),
    }
    for skill in character.book.skills:
        check = checks.build(character, skill)
        values[f"{title(skill)} roll"] = dice_code(check.pool.value, check.modifier.value)
    return values


def of_growth(before: Character, after: Character) -> list[Change]:
    return [*between(before, after), *compare(after.name, _follows(before), _follows(after))]


def to_tell(before: Character, after: Character) -> list[TellOfChanges]:
    """What has happened to a friend's stand-in, if anything has."""
    old, new = (
        {**_state(one), **_build(one), **_records(one), "HP": one.state.hp} for one in (before, after)
    )
    changes = {
        change.what: change.new - change.old
        for change in compare(after.name, old, new)
        if isinstance(change.old, int) and isinstance(change.new, int) and change.what != "damage taken"
    }
    toks = money.worth(after.build.purse) - money.worth(before.build.purse)
    return [TellOfChanges(after.name, changes, toks)] if changes or toks else []


def _absent(other_side: Tracked) -> Tracked:
    """A count that is absent on one side is 0 there, and a truth is false."""
    if isinstance(other_side, bool):
        return False
    return 0 if isinstance(other_side, int) else None


def compare(name: str, before: Mapping[str, Tracked], after: Mapping[str, Tracked]) -> list[Change]:
    changes = []
    for what in {**after, **before}:
        if before.get(what) == after.get(what):
            continue
        old = before.get(what, _absent(after.get(what)))
        new = after.get(what, _absent(old))
        if old != new:
            changes.append(Change(name, what, old, new))
    return changes
