"""The creation and levelling rules (rulings 16 to 23 and 28). A sheet that breaks them still plays."""

from collections import Counter
from collections.abc import Iterator

from praecli.core.header import Problem
from praecli.core.names import counted, listed, title
from praecli.rules.character.model import Character
from praecli.rules.gear import items, load
from praecli.rules.tables.book import ATTRIBUTES, BASIC, CATEGORIES, RANKS, TRAINED, UNTRAINED

SPECIALTIES = {"styles": "strike", "elements": "blast", "tones": "scold"}
STARTING_ABILITIES = {"ritual": 1, "talent": 1, "trick": 1, "arcana": 2}
STARTING_BASICS, STARTING_RAISES, _MOST_OF_A_CATEGORY = 7, 3, 4


def way_attacks(character: Character) -> list[str]:
    return list(character.way_row.get("attacks", ()))


def chosen_skills(character: Character) -> dict[str, int]:
    """The ranks paid for from Basic up; the Way's attacks are Trained for free."""
    free = way_attacks(character)
    return {skill: rank for skill, rank in character.skills.items() if rank > UNTRAINED and skill not in free}


def skill_points_left(character: Character) -> int:
    spent = sum(rank - UNTRAINED for rank in chosen_skills(character).values())
    spent += sum(max(0, character.rank(attack) - TRAINED) for attack in way_attacks(character))
    return STARTING_BASICS + STARTING_RAISES + character.level - 1 - spent


def starting_skills_left(character: Character) -> tuple[int, int]:
    """The Basic picks and the raises to Trained that creation still has room for."""
    chosen = chosen_skills(character)
    by_category = Counter(character.book.category(skill) for skill in chosen)
    # Childhood takes one of each category; of the other four picks, at most three can share one.
    further = sum(min(count, _MOST_OF_A_CATEGORY) - 1 for count in by_category.values())
    basics = len(by_category) + min(further, STARTING_BASICS - len(CATEGORIES))
    return STARTING_BASICS - basics, max(
        0, STARTING_RAISES - sum(rank >= TRAINED for rank in chosen.values())
    )


def attribute_points_left(character: Character) -> dict[str, int]:
    points = character.book.level(character.level)["points"]
    return {
        parent: budget - sum(map(character.attribute, ATTRIBUTES[parent]))
        for parent, budget in zip(character.priority, points, strict=False)
    }


def chosen_abilities(character: Character) -> dict[str, str]:
    """Each ability that fills a slot, with its kind. The Way's own and the common rituals are free."""
    book = character.book
    rows = {name: book.ability_or_ritual(name) for name in character.abilities}
    return {name: row.get("kind", "ritual") for name, row in rows.items() if "skill" in row}


def abilities_left(character: Character) -> int:
    return int(character.book.level(character.level)["abilities"]) - len(chosen_abilities(character))


def kinds_missing(character: Character) -> list[str]:
    return list((Counter(STARTING_ABILITIES) - Counter(chosen_abilities(character).values())).elements())


def specialties_left(character: Character, kind: str) -> int:
    return character.rank(SPECIALTIES[kind]) - UNTRAINED - len(set(getattr(character, kind)))


def _attributes(character: Character) -> Iterator[Problem]:
    if sorted(character.priority) != sorted(ATTRIBUTES):
        yield Problem(
            "priority",
            "The priority must name Body, Mind and Spirit, once each.",
            'Write, highest first: priority = ["mind", "spirit", "body"].',
        )
        return
    level = character.book.level(character.level)
    for parent, value in zip(character.priority, level["attributes"], strict=True):
        if character.attribute(parent) != value:
            message = (
                f"{title(parent)} is {character.attribute(parent)}; its priority gives {value} at this level."
            )
            yield Problem("attribute", message, f"Remove {parent} from [attributes].")
        for sub in ATTRIBUTES[parent]:
            if character.attribute(sub) > value:
                message = f"{title(sub)} {character.attribute(sub)} is above {title(parent)} {value}."
                yield Problem("sub-attribute cap", message, f"Lower {sub} to {value}.")
    for parent, left in attribute_points_left(character).items():
        if left < 0:
            message = f"{title(parent)}'s sub-attributes have {counted(-left, 'point')} too many."
            yield Problem(
                "attribute points", message, f"Take {-left} from {listed(ATTRIBUTES[parent], 'or')}."
            )


def _skills(character: Character) -> Iterator[Problem]:
    book, top = character.book, character.book.level(character.level)["max_rank"]
    if not character.way:
        yield Problem("way", "Every character follows a Way.", "Set way; `prae rule ways` lists them.")
    for attack in way_attacks(character):
        if character.rank(attack) < TRAINED:
            yield Problem(
                "way attack", f"The Way makes {title(attack)} Trained.", f'Set {attack} = "trained".'
            )
    for skill, rank in character.skills.items():
        if rank > top:
            message = (
                f"{title(skill)} is {title(RANKS[rank - 1])}; the maximum rank is {title(RANKS[top - 1])}."
            )
            yield Problem("maximum rank", message, f"Lower it to {RANKS[top - 1]}.")
    left, (basics, raises) = skill_points_left(character), starting_skills_left(character)
    categories = Counter(book.category(skill) for skill in chosen_skills(character))
    if left < 0:
        message = f"The skills take {counted(-left, 'skill point')} more than level {character.level} gives."
        yield Problem("skill points", message, f"Lower ranks by {-left} in all.")
    elif left < basics + raises:
        yield _starting_skills(categories, raises)
    teaching = {book.category(skill) for skill in chosen_skills(character) if not book.is_attack(skill)}
    for kind, lacking in (("Ritual", {"mental"}), ("Talent", {"physical", "social"})):
        if left <= 0 and not teaching & lacking:
            fix = f"Make one {listed(sorted(lacking), 'or')} skill Basic, other than an attack."
            yield Problem("ability skills", f"No skill here can teach the starting {kind}.", fix)


def _starting_skills(categories: Counter[str], raises: int) -> Problem:
    if missing := [category for category in CATEGORIES.values() if not categories[category]]:
        message = f"Childhood gives a skill of each category, and there is no {listed(missing, 'or')} one."
        return Problem("childhood skills", message, "Move a point there; the Way's attack does not count.")
    category, count = categories.most_common(1)[0]
    if count > _MOST_OF_A_CATEGORY and categories.total() - count < STARTING_BASICS - _MOST_OF_A_CATEGORY:
        message = (
            f"At most {_MOST_OF_A_CATEGORY} starting skills share a category, and {count} are {category}."
        )
        return Problem("training skills", message, "Move one to another category.")
    fix = (
        "Trade a Basic skill for a raise to Trained."
        if raises
        else "Lower a rank to take another Basic skill."
    )
    message = f"Creation gives {STARTING_BASICS} Basic skills, {STARTING_RAISES} of them raised to Trained."
    return Problem("starting skills", message, fix)


def _abilities(character: Character) -> Iterator[Problem]:
    book, left = character.book, abilities_left(character)
    taught = character.but(abilities=()).known
    for name in dict.fromkeys(character.abilities):
        row = book.ability_or_ritual(name)
        if "skill" in row and character.rank(row["skill"]) < BASIC:
            message = f"{title(name)} needs Basic {title(row['skill'])}."
            yield Problem(
                "ability skill", message, f"Raise {row['skill']} to basic, or choose another ability."
            )
        if row.get("unfinished") or ("way" in row and name not in taught):
            yield Problem("way ability", f"{title(name)} is not open to this character.", "Remove it.")
    if left < 0:
        message = (
            f"There are {counted(-left, 'ability', 'abilities')} more than level {character.level} gives."
        )
        yield Problem("ability count", message, f"Remove {-left}.")
    elif len(missing := kinds_missing(character)) > left:
        message = "Everyone starts with a Ritual, a Talent, a Trick and two Arcana."
        yield Problem("ability kinds", message, f"Make room for: {listed(map(title, missing))}.")


def _specialties(character: Character) -> Iterator[Problem]:
    for kind in ("abilities", *SPECIALTIES):
        for name, count in Counter(getattr(character, kind)).items():
            if count > 1:
                yield Problem("duplicate", f"{title(name)} is in {kind} {count} times.", "Keep one.")
    for kind, attack in SPECIALTIES.items():
        if (left := specialties_left(character, kind)) < 0:
            rank = character.rank(attack)
            message = f"{title(RANKS[rank - 1])} {title(attack)} allows {rank - UNTRAINED} {kind}."
            yield Problem(kind, message, f"Remove {-left}.")
    for name in character.elements:
        parents = character.book["elements"][name].get("parents", ())
        if parents and not set(parents) & set(character.elements):
            message = f"{title(name)} is an advanced element, and needs {listed(map(title, parents), 'or')}."
            yield Problem("advanced element", message, "Learn one of them first.")
    element = character.way_row.get("element")
    if element and element not in character.elements and specialties_left(character, "elements") <= 0:
        yield Problem(
            "way element", f"This Way must learn {title(element)}.", f"Put {element} among the elements."
        )


def _gear(character: Character) -> Iterator[Problem]:
    carried = items.carried(character)
    for name, count in Counter(character.equipped).items():
        if count > carried.get(name, 0) and not character.npc:
            yield Problem(
                "equipped", f"{name} is equipped but not carried.", "Add it to [gear], or unequip it."
            )
    if len(items.equipped(character, "armor")) > 1:
        yield Problem("armor", "Only one suit of armor can be worn.", "Unequip the other.")
    if (used := items.hands_used(character)) > items.HANDS:
        yield Problem("hands", f"What is equipped takes {used} hands.", "Unequip something.")
    if load.slots(character) > (most := character.book.constant("max_slots")):
        yield Problem(
            "load", f"The gear fills {load.slots(character)} slots; {most} is the most.", "Drop something."
        )


def choice_problems(character: Character) -> list[Problem]:
    return [
        problem for part in (_attributes, _skills, _abilities, _specialties) for problem in part(character)
    ]


def problems(character: Character) -> list[Problem]:
    """A monster answers to no creation rule."""
    return [*(() if character.npc else choice_problems(character)), *_gear(character)]


def unspent(character: Character) -> dict[str, int]:
    if character.npc:
        return {}
    left = {f"{parent} points": count for parent, count in attribute_points_left(character).items()}
    left |= {"skill points": skill_points_left(character), "abilities": abilities_left(character)}
    left |= {kind: specialties_left(character, kind) for kind in SPECIALTIES}
    return {what: count for what, count in left.items() if count > 0}
