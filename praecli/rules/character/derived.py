"""The values that follow from a sheet (rulings 12, 15 and 25)."""

from praecli.core.names import title
from praecli.core.terms import Total
from praecli.rules.character import conditions, effects
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character
from praecli.rules.tables.book import ATTRIBUTES

LIVING = ("desperate", "marred", "unscathed")


def _constant(character: Character, name: str) -> Total:
    return Total.of("base", character.book.constant(name), character.book.ruling(name))


def _third(character: Character, base: int, *attributes: str) -> Total:
    source = f"({' + '.join(map(title, attributes))}) / 3"
    return Total.of("base", base).plus(source, sum(map(character.attribute, attributes)) // 3)


def full_hp(character: Character) -> Total:
    """Maximum HP before Persistent damage."""
    size = Total.of(f"level {character.level}", character.book.level(character.level)["category"])
    size += effects.total(character, "category")
    full = Total(term._replace(amount=term.amount * len(LIVING)) for term in size.terms)
    return effects.overridden(character, "max_hp", full).at_least(1)


def max_hp(character: Character) -> Total:
    return full_hp(character).plus("Persistent damage", -character.state.persistent, "ruling 96").at_least(0)


def category_tops(character: Character) -> dict[str, int]:
    full = full_hp(character).value
    return {name: max(1, full * (index + 1) // len(LIVING)) for index, name in enumerate(LIVING)}


def death_threshold(character: Character) -> int:
    """The lowest HP at which the character is still alive."""
    return -int(character.book.level(character.level)["category"])


def category(character: Character) -> str:
    hp = character.state.hp
    if hp <= 0:
        return "dying" if hp >= death_threshold(character) else "dead"
    return next((name for name, top in category_tops(character).items() if hp <= top), LIVING[-1])


def reinforce(character: Character) -> int:
    held = character.state.conditions
    return character.state.reinforce + sum(
        condition.stacks
        for condition in held
        if conditions.row(character.book, condition.name).get("reinforce")
    )


def guard(character: Character, situation: Situation = NOTHING) -> Total:
    best = max(ATTRIBUTES, key=character.attribute)
    base = _constant(character, "guard_base").plus(title(best), character.attribute(best))
    return effects.derive(character, "guard", base, situation)


def armor(character: Character, situation: Situation = NOTHING) -> Total:
    return effects.derive(character, "armor", Total(), situation).at_least(0)


def pace(character: Character) -> Total:
    return effects.derive(character, "pace", _constant(character, "pace")).at_least(0)


def initiative(character: Character) -> Total:
    base = Total()
    for name in ("agility", "wit", "empathy"):
        base = base.plus(title(name), character.attribute(name))
    return effects.derive(character, "initiative", base)


def initial_momentum(character: Character, situation: Situation = NOTHING) -> Total:
    base = _third(character, 3, "agility", "wit", "empathy")
    return effects.derive(character, "initial momentum", base, situation).at_least(0)


def conversion(character: Character) -> Total:
    return effects.derive(character, "conversion", _third(character, 3, "might", "will", "vigor")).at_least(0)


def max_recovery(character: Character) -> Total:
    return effects.derive(
        character, "max recovery", _third(character, 1, "brawn", "resolve", "faith")
    ).at_least(0)


def max_mana(character: Character) -> Total:
    return effects.derive(character, "max mana", _constant(character, "mana_capacity")).at_least(0)


def reactions(character: Character) -> Total:
    return effects.derive(character, "reactions", Total.of("base", 1))


def punish(character: Character) -> Total:
    return effects.derive(character, "punish", Total.of("Body", character.attribute("body"))).at_least(0)


def capacities(character: Character) -> dict[str, int]:
    """The most that a sheet may hold of each resource that has a limit."""
    return {
        "hp": full_hp(character).value,
        "mana": max_mana(character).value,
        "recovery": max_recovery(character).value,
    }


def within_capacity(character: Character) -> Character:
    """After a change that may have lowered a maximum, such as taking off a homebrew amulet."""
    over = {
        name: most for name, most in capacities(character).items() if getattr(character.state, name) > most
    }
    return character.with_state(**over) if over else character


def named(character: Character) -> dict[str, int]:
    """Every number that a rule's text may mention."""
    return effects.facts(character) | {
        value.__name__.replace("_", " "): value(character).value
        for value in (guard, pace, initiative, initial_momentum, conversion, punish)
    }
