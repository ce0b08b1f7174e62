"""Damage, healing and dying (rulings 56, 57, 89, 90, 95 and 96)."""

from praecli.core.errors import Refusal, hinted
from praecli.core.names import numbered
from praecli.core.numbers import LIMIT
from praecli.core.terms import Total
from praecli.core.values import Value, replace, with_entry
from praecli.rules.character import conditions, derived, effects
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character
from praecli.rules.refusals import dead
from praecli.rules.tables.words import DamageType

UNNAMED_INJURY = "unnamed injury"
_IGNORE_ARMOR = ("psychic", "pure")
_PLENTY = 1000


class Softening(Value):
    """What Reactions take off one instance of damage."""

    reductions: Total = Total()
    # The name of the Reaction that stops it at the bottom of the Health Category.
    stopped_by: str | None = None


UNSOFTENED = Softening()


def through(character: Character, damage: Total, kind: DamageType, situation: Situation = NOTHING) -> Total:
    """What gets past Vulnerable, Armor, and a monster's resistances (ruling 134)."""
    if damage.value <= 0:
        return damage.at_least(0)
    if kind in character.build.immune:
        return damage.replaced("immunity", 0, "ruling 134")
    damage += effects.total(character, "vulnerable", situation)
    if kind != "pure" and (resisted := character.build.resist.get(kind)):
        damage = damage.plus("resistance" if resisted > 0 else "weakness", -resisted, "ruling 134")
    if kind not in _IGNORE_ARMOR:
        damage = damage.plus("Armor", -derived.armor(character, situation).value)
    return damage.at_least(0, "house ruling 57")


def soak(character: Character, kind: DamageType, situation: Situation) -> int:
    """What Armor, resistances and Vulnerable take off a blow that is more than they can stop."""
    return _PLENTY - through(character, Total.of("", _PLENTY), kind, situation).value


def take(
    character: Character,
    damage: Total,
    kind: DamageType,
    situation: Situation = NOTHING,
    softening: Softening = UNSOFTENED,
) -> tuple[Character, Total]:
    """The character after one instance of damage, and how much was dealt."""
    dealt = through(character, damage, kind, situation) + softening.reductions
    dealt = dealt.at_least(0, "house ruling 57")
    if damage.value <= 0 or kind in character.build.immune:
        return character, dealt
    lasting = kind == "persistent" or conditions.has(character, "poisoned")
    if kind in _IGNORE_ARMOR:
        character = effects.use_up(character, situation, "vulnerable")
    else:
        character = effects.use_up(character, situation, "vulnerable", "armor")
    absorbed = min(dealt.value, derived.reinforce(character))
    if softening.stopped_by:
        room = absorbed + character.state.hp - _bottom(character)
        dealt = dealt.replaced(softening.stopped_by, min(dealt.value, room))
    if absorbed:
        character = lose_reinforce(character, absorbed)
    lost = dealt.value - absorbed
    if lasting and lost:
        character = conditions.end_short(character, "poisoned")
        character = character.with_state(persistent=min(character.state.persistent + lost, LIMIT))
    if dealt.value and character.state.conditions:
        character = conditions.end(
            character, lambda held: conditions.row(character.book, held.name).ends_on_damage
        )
    if dealt.value and situation.get("fighting") and effects.total(character, "stern").value:
        character = character.with_state(stern=character.state.stern + 1)
    return set_hp(character, max(character.state.hp - lost, -LIMIT)), dealt


def _bottom(character: Character) -> int:
    """The lowest HP of the current Health Category."""
    below = [top for top in (0, *derived.category_tops(character).values()) if top < character.state.hp]
    return max(below) + 1 if below else min(character.state.hp, derived.death_threshold(character))


def lose_reinforce(character: Character, amount: int) -> Character:
    """What an ability gave goes before what the sheet counts."""
    fleeting = min(amount, derived.reinforce(character) - character.state.reinforce)
    book = character.book
    character = conditions.reduce(character, lambda held: conditions.row(book, held.name).reinforce, fleeting)
    return character.with_state(reinforce=character.state.reinforce - (amount - fleeting))


def with_injury(character: Character, name: str, recovery: int | None) -> Character:
    """With the Recovery that an injury still takes set or, for None, the injury gone."""
    return character.with_state(injuries=with_entry(character.state.injuries, name, recovery))


def set_hp(character: Character, hp: int) -> Character:
    """Reaching 0 brings an injury, which costs as much Recovery as the HP goes below 0."""
    if hp > 0:
        return character.with_state(hp=hp, stabilized=False, wound="")
    injuries, wound = character.state.injuries, character.state.wound
    if character.state.hp > 0 and not character.npc:
        names = numbered(UNNAMED_INJURY)
        wound = next(name for name in names if name not in injuries)
    elif wound not in injuries:
        return character.with_state(hp=hp)
    return with_injury(character.with_state(hp=hp, wound=wound), wound, max(1, -hp, injuries.get(wound, 0)))


def with_hp_known(character: Character, hp: int) -> Character:
    """Someone whose HP was unknown, once the GM says how many they have left."""
    build, full = character.build, max(1, derived.damage_taken(character) + max(0, hp))
    known = replace(build, hp_unknown=False, overrides={**build.overrides, "max_hp": min(full, LIMIT)})
    return character.with_build(known).with_state(hp=hp)


def heal(character: Character, amount: int) -> Character:
    """Healing stops at the top of the current Health Category, and never reaches the dying."""
    if character.state.hp <= 0:
        return character
    top = min(derived.category_tops(character)[derived.category(character)], derived.max_hp(character).value)
    return character.with_state(hp=max(character.state.hp, min(character.state.hp + amount, top)))


def can_restore(character: Character) -> bool:
    """Whether there is a higher Health Category to reach."""
    top = derived.category_tops(character).get(derived.category(character), 0)
    return top < derived.max_hp(character).value


def restore_category(character: Character) -> Character:
    require_alive(character)
    if derived.needs_stabilizing(character):
        raise Refusal(
            hinted(
                f"{character.name} is dying, and must be stabilized first.", "not stabilized", character.key
            )
        )
    tops = derived.category_tops(character)
    current = tops.get(derived.category(character), 0)
    top = min((top for top in tops.values() if top > current), default=current)
    return set_hp(character, max(character.state.hp, min(top, derived.max_hp(character).value)))


def require_alive(character: Character) -> None:
    if derived.is_dead(character):
        raise Refusal(dead(character.name))
