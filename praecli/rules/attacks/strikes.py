"""Strikes: range, damage and critical effects (rulings 55, 68 and 69)."""

from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.data import Row
from praecli.rules.attacks import weapons
from praecli.rules.attacks.weapons import Weapon
from praecli.rules.character import effects
from praecli.rules.character.effects import Situation, Source
from praecli.rules.character.model import Character
from praecli.rules.gear import items


def distant_cover(weapon: Weapon, spaces: int, allies_beside: int, hidden: bool) -> int:
    """The stacks of Covered that distance gives a target."""
    close, distant, arc = weapon.bands
    if spaces > arc:
        raise Refusal(f"{title(weapon.name)} reaches {arc} spaces at most, not {spaces}. Get closer.")
    if spaces > distant and not hidden:
        raise Refusal(
            f"Beyond {distant} spaces {title(weapon.name)} must arc, "
            f"which hits only a still target while you are "
            "Hidden. Get closer, or add --hidden."
        )
    if not close < spaces <= distant:
        return 0
    return allies_beside + (0 if hidden else (spaces - close) // 2)


def triggered(character: Character, weapon: Weapon, marks: int) -> list[Row]:
    return [row for row in weapons.criticals(character.book, weapon.type) if marks >= row["marks"]]


def base_damage(character: Character, weapon: Weapon) -> Total:
    base = Total.of("Body", character.attribute("body"), "ruling 55")
    base = base.plus(items.label(character.book, weapon.name), weapon.damage)
    return effects.overridden(character, "strike_damage", base)


def damage(
    character: Character,
    weapon: Weapon,
    situation: Situation,
    marks: int,
    criticals: list[Row],
    stored: int = 0,
) -> Total:
    """A hit's damage before the target's Armor. `stored` Marks become Power instead."""
    base = base_damage(character, weapon)
    sources = (Source(title(row["effect"]), row) for row in criticals)
    bonus = effects.total(character, "damage", {**situation, "marks": marks}, *sources)
    return (
        base.plus("Mark" if marks == 1 else "Marks", marks).plus("stored as Power", -stored) + bonus
    ).at_least(0)
