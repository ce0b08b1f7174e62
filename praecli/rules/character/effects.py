"""The one path for modifiers. Gear, load, conditions, injuries, Talents and homebrew are all sources of
effects, and an effect says to what, how much and when."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from praecli.core.names import title
from praecli.core.terms import Term, Total
from praecli.data import Row
from praecli.rules.character import conditions
from praecli.rules.character.model import Character, Condition
from praecli.rules.gear import items, load
from praecli.rules.tables.book import ATTRIBUTES, PARENT

# What holds at this moment, each with its count: {"lore": 1, "boosted": 2, "threats": 3}.
Situation = Mapping[str, int]
NOTHING: Situation = {}

TARGETS = (
    *("dice", "modifier", "critical range", "marks", "damage", "healing", "scold aim", "own praise"),
    *("incoming dice", "incoming critical range", "guard", "armor", "vulnerable", "protected", "praise"),
    *("category", "pace", "initiative", "initial momentum", "conversion", "max recovery", "max mana"),
    *("reactions", "punish", "punish taken", "arcana cost", "exchange"),
    *("retaliation", "spikes", "stern", "alacrity", "conduit"),
)


class Source(NamedTuple):
    label: str
    row: Row
    stacks: int = 1
    condition: Condition | None = None
    # Gear, Talents and load make a standing value, which an override replaces.
    standing: bool = False


def facts(character: Character) -> dict[str, int]:
    """What is true of the character, for an effect's `when` and `per`."""
    if "facts" not in character.memo:
        weapons = [items.item(character, name) for name in items.equipped(character, "weapon")]
        character.memo["facts"] = {
            **{
                name: n
                for name, n in conditions.stacks(character).items()
                if conditions.is_known(character.book, name)
            },
            **{
                name: 1
                for name in character.equipped
                if items.item(character, name)["kind"] in ("armor", "shield")
            },
            **dict.fromkeys(character.state.stances, 1),
            **{f"{skill} rank": character.rank(skill) for skill in character.book["skills"]},
            **{name: character.attribute(name) for name in (*ATTRIBUTES, *PARENT)},
            "level": character.level,
            "stern": character.state.stern,
            "hand free": items.hands_used(character) < items.HANDS,
            "unarmed": not weapons,
            "unarmored": not items.equipped(character, "armor"),
            "two weapons": len(weapons) > 1,
            "large weapon": any(items.load_of(row) >= 1 for row in weapons),
        }
    known: dict[str, int] = character.memo["facts"]
    return known


def _own_sources(character: Character) -> Iterator[Source]:
    book, state = character.book, character.state
    for name in dict.fromkeys(character.equipped):
        yield Source(items.label(book, name), items.item(character, name), standing=True)
    for table, names in (("abilities", character.known), ("tones", dict.fromkeys(character.tones))):
        for name in names:
            if name in book[table]:
                yield Source(book.label(table, name), book[table][name], standing=True)
    if level := load.encumbrance(character):
        brewed = " (homebrew)" if book.ruling("free_slots") else ""
        yield Source(f"Encumbrance{brewed}", book["states"]["encumbrance"], level, standing=True)
    counts = {"fatigue": state.fatigue, "exhaustion": state.exhaustion} | dict.fromkeys(state.stances, 1)
    for name, count in (counts | {"two weapons": facts(character)["two weapons"]}).items():
        if count:
            yield Source(book.label("states", name), book["states"][name], count)
    for name in character.injuries:
        if name in book["injuries"]:
            yield Source(book.label("injuries", name), book["injuries"][name])
    for cause, name in conditions.imposed(character):
        yield Source(title(cause), conditions.row(book, name))
    for held in state.conditions:
        brewed = " (homebrew)" if book.is_homebrew("conditions", held.name) else ""
        yield Source(
            held._replace(stacks=1).label + brewed, conditions.row(book, held.name), held.stacks, held
        )
    for skill, dice in state.scene.items():
        yield Source("for the scene", {"effects": [{"to": "dice", "when": [skill]}]}, dice)


def sources(character: Character, situation: Situation = NOTHING) -> list[Source]:
    if "sources" not in character.memo:
        character.memo["sources"] = list(_own_sources(character))
    found: list[Source] = list(character.memo["sources"])
    book = character.book
    for name, count in situation.items():
        if not count:
            continue
        if name in book["conditions"]:
            found.append(Source(book.label("conditions", name), book["conditions"][name], count))
        elif name in book["states"] and not facts(character).get(name):
            found.append(Source(book.label("states", name), book["states"][name], count))
    for name in dict.fromkeys(character.styles) if situation.get("strike") else ():
        row = book["styles"][name]
        if situation.get(f"style {name}") or count_of(character, situation, row.get("implied_by", "")):
            found.append(Source(book.label("styles", name), row))
    return found


def count_of(character: Character, situation: Situation, name: str) -> int:
    return max(situation.get(name, 0), facts(character).get(name, 0))


def holds(rule: Row, character: Character, situation: Situation) -> bool:
    """Whether all of `when`, one of `any` and none of `unless` are so."""

    def true(name: str) -> bool:
        return bool(count_of(character, situation, name))

    return (
        all(map(true, rule.get("when", ())))
        and ("any" not in rule or any(map(true, rule["any"])))
        and not any(map(true, rule.get("unless", ())))
    )


def scaled(rule: Row, amount: int, character: Character, situation: Situation) -> int:
    times = count_of(character, situation, rule["per"]) if "per" in rule else 1
    return amount * (times // int(rule.get("over", 1)))


def _applying(
    character: Character, target: str, situation: Situation, extra: tuple[Source, ...] = ()
) -> list[tuple[Source, Term]]:
    found: dict[object, tuple[Source, Term]] = {}
    for source in (*sources(character, situation), *extra):
        for effect in source.row.get("effects", ()):
            if effect["to"] != target:
                continue
            here = situation
            if source.condition and situation.get(f"against {source.condition.by}"):
                here = {**situation, "creator": 1}
            stacks = 1 if source.row.get("once") else source.stacks
            amount = scaled(effect, effect.get("amount", 1), character, here) * stacks
            if amount and holds(effect, character, here):
                # Bonuses of one named type do not add: the highest counts (ruling 26).
                group = effect.get("bonus", len(found))
                if group not in found or amount > found[group][1].amount:
                    found[group] = source, Term(source.label, amount, effect.get("ruling", ""))
    return list(found.values())


def total(character: Character, target: str, situation: Situation = NOTHING, *extra: Source) -> Total:
    return Total(term for _, term in _applying(character, target, situation, extra))


def overridden(character: Character, key: str, value: Total) -> Total:
    return Total.of("by override", character.overrides[key]) if key in character.overrides else value


def derive(character: Character, target: str, base: Total, situation: Situation = NOTHING) -> Total:
    """A derived value: its base and standing effects, or else its override; then whatever is passing."""
    applying = _applying(character, target, situation)
    value = base + Total(term for source, term in applying if source.standing)
    value = overridden(character, target.replace(" ", "_"), value)
    return value + Total(term for source, term in applying if not source.standing)


def use_up(character: Character, situation: Situation, *targets: str) -> Character:
    """Without the Short conditions that have just had their effect."""
    used = {source.condition for target in targets for source, _ in _applying(character, target, situation)}
    return conditions.end(character, lambda held: held.duration == "short" and held in used)


def fill_in(text: str, values: Mapping[str, int] | None) -> str:
    """A rule's text with `{endurance rank}` in words, and the character's number beside it."""

    def spell(found: re.Match[str]) -> str:
        words = f"your {title(found[1]).replace(' Rank', ' rank')}"
        return f"{words} ({values[found[1]]})" if values and found[1] in values else words

    return re.sub(r"\{([a-z ]+)\}", spell, text)
