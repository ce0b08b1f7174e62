"""The choices still open to a character, one at a time, each with only its legal answers.

The guided creation asks these questions, and a random character answers them with dice.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from random import Random
from typing import Literal

from praecli.core.names import listed, title
from praecli.core.values import Value, replace
from praecli.rules.character import briefs, texts
from praecli.rules.character.model import Build
from praecli.rules.creation import legality
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Way
from praecli.rules.tables.words import ATTRIBUTES, BASIC, CATEGORIES, RANKS, TRAINED, UNTRAINED

ChoiceKind = Literal["way", "priority", "attributes", "skills", "abilities", "styles", "elements", "tones"]
_FEEDS = ("Conversion", "Initiative", "Recovery")
_ATTACKS = {"body": "Strike", "mind": "Blast", "spirit": "Scold"}
_WANTED = {"ritual": "a Ritual", "talent": "a Talent", "trick": "a Trick", "arcana": "an Arcana"}
_SUITED, _FAVOURED = 6, 30


class Question(Value):
    kind: ChoiceKind
    prompt: str
    # Each answer, with a line that explains it.
    options: dict[str, str]


def answer(build: Build, kind: ChoiceKind, choice: str) -> Build:
    """The build with one more choice made, legal or not."""
    match kind:
        case "way":
            skills = dict(build.skills)
            for attack in build.book.ways[choice].attacks:
                skills[attack] = max(TRAINED, build.rank(attack))
            return replace(build, way=choice, skills=skills)
        case "priority":
            return replace(build, priority=tuple(choice.split(", ")))
        case "attributes":
            return replace(build, attributes={**build.attributes, choice: build.attribute(choice) + 1})
        case "skills":
            return replace(build, skills={**build.skills, choice: build.rank(choice) + 1})
        case "abilities":
            return replace(build, abilities=(*build.abilities, choice))
        case "styles":
            return replace(build, styles=(*build.styles, choice))
        case "elements":
            return replace(build, elements=(*build.elements, choice))
        case "tones":
            return replace(build, tones=(*build.tones, choice))


def _about_way(book: Book, way: Way) -> str:
    lines = [f"{listed(map(title, way.attacks))}. {way.text}"]
    for name in way.teaches:
        row = book.abilities[name]
        named = f"{title(row.kind)}, {book.abilities.label(name)} ({briefs.of_ability(book, name)})"
        lines.append(f"{named}: {texts.fill_in(row.text, None)}")
    return "\n".join(lines)


def _about_skill(build: Build, skill: str) -> str:
    book, rank = build.book, build.rank(skill)
    suits = " Suits your Way." if skill in build.way_row.suits else ""
    about = f"To {title(RANKS[rank])}. {book.skills[skill].text}{suits}"
    for kind, attack in legality.SPECIALTIES.items():
        if skill == attack:
            return (
                f"{about}\nEach rank gives one of the {kind}: "
                f"{listed(map(title, book.specialties(kind)), 'or')}."
            )
    taught = briefs.taught_by(book, skill)
    return f"{about}\nIt {'unlocks' if rank == UNTRAINED else 'has unlocked'} {taught}." if taught else about


def next_question(build: Build) -> Question | None:
    if not build.way:
        ways = {name: _about_way(build.book, way) for name, way in build.book.ways.items()}
        return Question("way", "Which Way did you train in?", ways)
    if not build.priority:
        return _priority_question(build)
    known = set(legality.choice_problems(build))
    for question in _open_questions(build):
        legal = {
            choice: text
            for choice, text in question.options.items()
            if known.issuperset(legality.choice_problems(answer(build, question.kind, choice)))
        }
        if legal:
            return replace(question, options=legal)
    return None


def _suggested_priority(build: Build) -> tuple[str, ...]:
    """The attributes of the Way's attacks, and then those behind most of the skills that suit it."""
    book, way = build.book, build.way_row
    attacks = [book.skills[skill].attribute for skill in way.attacks]
    categories = [book.category(skill) for skill in way.suits]
    rest = sorted(ATTRIBUTES, key=lambda parent: -categories.count(CATEGORIES[parent]))
    return tuple(dict.fromkeys([*attacks, *rest]))


def _priority_question(build: Build) -> Question:
    suited_first = sorted(permutations(ATTRIBUTES), key=lambda order: order[0] != _main_attribute(build))
    suggested, orders = _suggested_priority(build), {}
    for high, middle, low in suited_first:
        lead = "Suggested. " if (high, middle, low) == suggested else ""
        orders[f"{high}, {middle}, {low}"] = (
            f"{lead}Best at {_ATTACKS[high]} and {CATEGORIES[high]} skills; weakest at {CATEGORIES[low]}."
        )
    return Question("priority", "Rank your attributes, highest first.", orders)


def _open_questions(build: Build) -> Iterator[Question]:
    for parent, left in legality.attribute_points_left(build).items():
        if left > 0:
            yield _attribute_question(build, parent, left)
    if legality.skill_points_left(build) > 0:
        yield from _skill_questions(build)
    if (left := legality.abilities_left(build)) > 0:
        yield _ability_question(build, left)
    for kind, attack in legality.SPECIALTIES.items():
        if (left := legality.specialties_left(build, kind)) > 0:
            about = {name: row.text for name, row in build.book.specialties(kind).items()}
            yield Question(kind, f"Choose from the {title(attack)} {kind} ({left} left).", about)


def _attribute_question(build: Build, parent: str, left: int) -> Question:
    subs = {}
    for sub, feeds in zip(ATTRIBUTES[parent], _FEEDS, strict=True):
        skills = [title(name) for name, skill in build.book.skills.items() if skill.attribute == sub]
        subs[sub] = f"Now {build.attribute(sub)}. Adds to {listed([*skills, feeds])}"
    return Question("attributes", f"Spend a {title(parent)} point ({left} left).", subs)


def _ability_question(build: Build, left: int) -> Question:
    book, missing = build.book, legality.kinds_missing(build)
    about = {}
    for name in (*book.abilities, *book.rituals):
        row, kind = book.ability_or_ritual(name), book.kind_of(name)
        if row.skill and build.rank(row.skill) >= BASIC and (not missing or kind == missing[0]):
            terms = f"{title(row.skill)} {title(kind)}: {briefs.of_learnt(book, name)}"
            about[name] = f"{terms}\n{texts.fill_in_for_build(row.text, build)}"
    wanted = _WANTED[missing[0]] if missing else "any ability"
    return Question("abilities", f"Learn {wanted} ({left} left).", about)


def _skill_questions(build: Build) -> Iterator[Question]:
    book, chosen = build.book, legality.chosen_skills(build)

    def ask(prompt: str, skills: Iterable[str]) -> Question:
        about = {skill: _about_skill(build, skill) for skill in skills if build.rank(skill) < len(RANKS)}
        return Question("skills", prompt, about)

    untrained = [skill for skill in book.skills if build.rank(skill) == UNTRAINED]
    basics, raises = legality.starting_skills_left(build)
    for category in CATEGORIES.values():
        # An attack teaches no abilities, so starting with these keeps a Ritual and a Talent within reach.
        teaching = [s for s in book.skills if book.category(s) == category and not book.is_attack(s)]
        if not chosen.keys() & teaching:
            prompt = f"Childhood: a {category} skill that you grew up with."
            yield ask(prompt, (skill for skill in teaching if skill in untrained))
    if basics:
        stage = "Childhood: one more skill" if basics > 3 else f"Training: a new skill ({basics} left)"
        fits = (s for s in untrained if legality.starting_skills_left(answer(build, "skills", s))[0] < basics)
        yield ask(f"{stage}.", fits)
    if raises:
        basic = (skill for skill, rank in chosen.items() if rank == BASIC)
        yield ask(f"Training: raise a skill ({raises} left).", basic)
    yield ask(f"Spend a skill point ({legality.skill_points_left(build)} left).", book.skills)


def _main_attribute(build: Build) -> str:
    attacks = build.way_row.attacks
    return build.book.skills[attacks[0]].attribute if attacks else ""


def _is_usable(build: Build, name: str) -> bool:
    """Whether the Way's attacks and armor let an ability be used at all."""
    book, way = build.book, build.way_row
    if name not in book.abilities:
        return True
    ability = book.abilities[name]
    needs = {need for tier in ability.uses for need in tier.needs if need in book.skills}
    barred = {skill for item in way.gear for skill in book.gear[item].bars}
    return needs <= set(way.attacks) and (ability.kind == "talent" or ability.skill not in barred)


def _weight(build: Build, kind: ChoiceKind, choice: str) -> int:
    """How well an answer suits the character's Way. A zero is taken only when nothing else is left."""
    book, way = build.book, build.way_row
    match kind:
        case "priority":
            return 1 if choice.startswith(_main_attribute(build)) else 0
        case "attributes":
            return 1 + 2 * [book.skills[skill].attribute for skill in way.suits].count(choice)
        case "skills" if book.is_attack(choice):
            return _FAVOURED if choice in way.attacks else 0
        case "skills":
            return _SUITED if choice in way.suits else build.rank(choice)
        case "abilities":
            return 1 if _is_usable(build, choice) else 0
    return _FAVOURED if choice == way.element else 1


def suitable(build: Build, question: Question, random: Random) -> str:
    options = list(question.options)
    weights = [_weight(build, question.kind, choice) for choice in options]
    return random.choices(options, weights if any(weights) else None)[0]


def at_random(build: Build, random: Random) -> Build:
    while question := next_question(build):
        build = answer(build, question.kind, suitable(build, question, random))
    return build
