"""Strikes: range, damage and critical effects (rulings 55, 68 and 69)."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, hinted
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.rules.attacks import weapons
from praecli.rules.attacks.weapons import Ranges, Weapon
from praecli.rules.character import derived, effects, weighing
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Build, Character, per_build
from praecli.rules.character.sources import Source
from praecli.rules.gear import items
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import CriticalEffect

SENSE_WHEN_THREATENED = 3


def distant_cover(
    weapon: str, ranges: Ranges, spaces: int, allies_beside: int, hidden: bool, sensed: bool
) -> int:
    """The stacks of Covered that distance gives a target, more if they sense the attacker (ruling 69)."""
    if spaces > ranges.arc:
        raise Refusal(f"{title(weapon)} reaches {ranges.arc} spaces at most, not {spaces}. Get closer.")
    if spaces > ranges.distant and not hidden:
        raise Refusal(
            hinted(
                f"Beyond {ranges.distant} spaces {title(weapon)} must arc, "
                "which hits only a still target while you are Hidden.",
                "must arc",
            )
        )
    if not ranges.close < spaces <= ranges.distant:
        return 0
    return allies_beside + (spaces - ranges.close) // 2 if sensed and not hidden else allies_beside


def triggered(book: Book, weapon: Weapon, marks: int) -> list[CriticalEffect]:
    return [row for row in weapons.criticals(book, weapon.type) if marks >= row.marks]


def base_damage(build: Build, weapon: Weapon) -> Total:
    return _base_damage(build, weapon.name, weapon.type, weapon.damage)


@per_build
def _base_damage(build: Build, name: str, type: str, damage: int) -> Total:
    """A monster's own Strike damage is for its usual weapon. Any other deals what it would for anyone."""
    if type == weapons.NATURAL:
        return Total.of(title(name), damage)
    is_usual = name in (weapons.default_name(build), weapons.UNARMED)
    body = build.attribute("body") if is_usual else derived.body(build).value
    base = Total.of("Body", body, "ruling 55").plus(items.label(build.book, name), damage)
    return weighing.overridden(build, "strike_damage", base) if is_usual else base


def damage(
    character: Character,
    weapon: Weapon,
    situation: Situation,
    marks: int,
    criticals: Sequence[CriticalEffect],
    spent_marks: Total,
) -> Total:
    """A hit's damage before the target's Armor. `spent_marks` is what another use of its Marks changes."""
    base = base_damage(character.build, weapon).plus("Mark" if marks == 1 else "Marks", marks)
    sources = (Source(title(row.effect), row) for row in criticals)
    bonus = effects.total(character, "damage", {**situation, "marks": marks}, *sources)
    return (base + spent_marks + bonus).at_least(0)
