"""The creation and levelling rules (rulings 16 to 23 and 28). A sheet that breaks them still plays."""

from collections import Counter
from collections.abc import Iterator

from praecli.core.errors import hinted
from praecli.core.header import Problem
from praecli.core.names import counted, listed, title
from praecli.rules.character.model import Build
from praecli.rules.gear import items, load
from praecli.rules.tables.rituals import Ritual
from praecli.rules.tables.words import ATTRIBUTES, BASIC, CATEGORIES, RANKS, TRAINED, UNTRAINED, Specialty

SPECIALTIES: dict[Specialty, str] = {"styles": "strike", "elements": "blast", "tones": "scold"}
STARTING_ABILITIES = {"ritual": 1, "talent": 1, "trick": 1, "arcana": 2}
STARTING_BASICS, STARTING_RAISES, _MOST_OF_A_CATEGORY = 7, 3, 4


def chosen_skills(build: Build) -> dict[str, int]:
    """The ranks paid for from Basic up; the Way's attacks are Trained for free."""
    free = build.way_row.attacks
    return {skill: rank for skill, rank in build.skills.items() if rank > UNTRAINED and skill not in free}


def skill_points_left(build: Build) -> int:
    spent = sum(rank - UNTRAINED for rank in chosen_skills(build).values())
    spent += sum(max(0, build.rank(attack) - TRAINED) for attack in build.way_row.attacks)
    return STARTING_BASICS + STARTING_RAISES + build.level - 1 - spent


def starting_skills_left(build: Build) -> tuple[int, int]:
    """The Basic picks and the raises to Trained that creation still has room for."""
    chosen = chosen_skills(build)
    by_category = Counter(build.book.category(skill) for skill in chosen)
    # Childhood takes one of each category; of the other four picks, at most three can share one.
    further = sum(min(count, _MOST_OF_A_CATEGORY) - 1 for count in by_category.values())
    basics = len(by_category) + min(further, STARTING_BASICS - len(CATEGORIES))
    raised = [skill for skill, rank in chosen.items() if rank >= TRAINED]
    return STARTING_BASICS - basics, max(0, STARTING_RAISES - len(raised))


def attribute_points_left(build: Build) -> dict[str, int]:
    points = build.book.level(build.level).points
    return {
        parent: budget - sum(map(build.attribute, ATTRIBUTES[parent]))
        for parent, budget in zip(build.priority, points, strict=False)
    }


def chosen_abilities(build: Build) -> dict[str, str]:
    """Each ability that fills a slot, with its kind. The Way's own and the common rituals are free."""
    book = build.book
    return {name: book.kind_of(name) for name in build.abilities if book.ability_or_ritual(name).skill}


def abilities_left(build: Build) -> int:
    return build.book.level(build.level).abilities - len(chosen_abilities(build))


def kinds_missing(build: Build) -> list[str]:
    return list((Counter(STARTING_ABILITIES) - Counter(chosen_abilities(build).values())).elements())


def specialties_left(build: Build, kind: Specialty) -> int:
    return build.rank(SPECIALTIES[kind]) - UNTRAINED - len(set(build.specialties(kind)))


def _attributes(build: Build) -> Iterator[Problem]:
    if sorted(build.priority) != sorted(ATTRIBUTES):
        yield Problem(
            "priority",
            "The priority must name Body, Mind and Spirit, once each.",
            'Write, highest first: priority = ["mind", "spirit", "body"].',
        )
        return
    level = build.book.level(build.level)
    for parent, value in zip(build.priority, level.attributes, strict=True):
        if build.attribute(parent) != value:
            message = (
                f"{title(parent)} is {build.attribute(parent)}; its priority gives {value} at this level."
            )
            yield Problem("attribute", message, f"Remove {parent} from [attributes].")
        for sub in ATTRIBUTES[parent]:
            if build.attribute(sub) > value:
                message = f"{title(sub)} {build.attribute(sub)} is above {title(parent)} {value}."
                yield Problem("sub-attribute cap", message, f"Lower {sub} to {value}.")
    for parent, left in attribute_points_left(build).items():
        if left < 0:
            message = f"{title(parent)}'s sub-attributes have {counted(-left, 'point')} too many."
            yield Problem(
                "attribute points", message, f"Take {-left} from {listed(ATTRIBUTES[parent], 'or')}."
            )


def _skills(build: Build) -> Iterator[Problem]:
    book, top = build.book, build.book.level(build.level).max_rank
    if not build.way:
        yield Problem("way", "Every character follows a Way.", hinted("Set way.", "choose a way"))
    for attack in build.way_row.attacks:
        if build.rank(attack) < TRAINED:
            yield Problem(
                "way attack", f"The Way makes {title(attack)} Trained.", f'Set {attack} = "trained".'
            )
    for skill, rank in build.skills.items():
        if rank > top:
            message = (
                f"{title(skill)} is {title(RANKS[rank - 1])}; the maximum rank is {title(RANKS[top - 1])}."
            )
            yield Problem("maximum rank", message, f"Lower it to {RANKS[top - 1]}.")
    left, (basics, raises) = skill_points_left(build), starting_skills_left(build)
    categories = Counter(book.category(skill) for skill in chosen_skills(build))
    if left < 0:
        message = f"The skills take {counted(-left, 'skill point')} more than level {build.level} gives."
        yield Problem("skill points", message, f"Lower ranks by {-left} in all.")
    elif left < basics + raises:
        yield _starting_skills(categories, raises)
    teaching = {book.category(skill) for skill in chosen_skills(build) if not book.is_attack(skill)}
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


def _abilities(build: Build) -> Iterator[Problem]:
    book, left = build.book, abilities_left(build)
    taught = build.way_row.teaches
    for name in dict.fromkeys(build.abilities):
        row = book.ability_or_ritual(name)
        if row.skill and build.rank(row.skill) < BASIC:
            message = f"{title(name)} needs Basic {title(row.skill)}."
            yield Problem("ability skill", message, f"Raise {row.skill} to basic, or choose another ability.")
        closed = row.unfinished if isinstance(row, Ritual) else row.way and name not in taught
        if closed:
            yield Problem("way ability", f"{title(name)} is not open to this character.", "Remove it.")
    if left < 0:
        message = f"There are {counted(-left, 'ability', 'abilities')} more than level {build.level} gives."
        yield Problem("ability count", message, f"Remove {-left}.")
    elif len(missing := kinds_missing(build)) > left:
        message = "Everyone starts with a Ritual, a Talent, a Trick and two Arcana."
        yield Problem("ability kinds", message, f"Make room for: {listed(map(title, missing))}.")


def _specialties(build: Build) -> Iterator[Problem]:
    chosen = {"abilities": build.abilities, **{str(kind): build.specialties(kind) for kind in SPECIALTIES}}
    for heading, names in chosen.items():
        for name, count in Counter(names).items():
            if count > 1:
                yield Problem("duplicate", f"{title(name)} is in {heading} {count} times.", "Keep one.")
    for kind, attack in SPECIALTIES.items():
        if (left := specialties_left(build, kind)) < 0:
            rank = build.rank(attack)
            message = f"{title(RANKS[rank - 1])} {title(attack)} allows {rank - UNTRAINED} {kind}."
            yield Problem(kind, message, f"Remove {-left}.")
    for name in build.elements:
        parents = build.book.elements[name].parents
        if parents and not set(parents) & set(build.elements):
            message = f"{title(name)} is an advanced element, and needs {listed(map(title, parents), 'or')}."
            yield Problem("advanced element", message, "Learn one of them first.")
    element = build.way_row.element
    if element and element not in build.elements and specialties_left(build, "elements") <= 0:
        yield Problem(
            "way element", f"This Way must learn {title(element)}.", f"Put {element} among the elements."
        )


def _gear(build: Build) -> Iterator[Problem]:
    carried = items.carried(build)
    for name, count in Counter(build.equipped).items():
        if count > carried.get(name, 0) and not build.npc:
            yield Problem(
                "equipped", f"{name} is equipped but not carried.", "Add it to [gear], or unequip it."
            )
    if len(items.equipped(build, "armor")) > 1:
        yield Problem("armor", "Only one suit of armor can be worn.", "Unequip the other.")
    if (used := items.hands_used(build)) > items.HANDS:
        yield Problem("hands", f"What is equipped takes {used} hands.", "Unequip something.")
    if load.slots(build) > (most := build.book.constants.max_slots):
        yield Problem(
            "load", f"The gear fills {load.slots(build)} slots; {most} is the most.", "Drop something."
        )


def choice_problems(build: Build) -> list[Problem]:
    return [problem for part in (_attributes, _skills, _abilities, _specialties) for problem in part(build)]


def problems(build: Build) -> list[Problem]:
    """A monster answers to no creation rule."""
    broken = [] if build.npc else choice_problems(build)
    return [*broken, *_gear(build)]


def unspent(build: Build) -> dict[str, int]:
    if build.npc:
        return {}
    left = {f"{parent} points": count for parent, count in attribute_points_left(build).items()}
    left |= {"skill points": skill_points_left(build), "abilities": abilities_left(build)}
    left |= {kind: specialties_left(build, kind) for kind in SPECIALTIES}
    return {what: count for what, count in left.items() if count > 0}
