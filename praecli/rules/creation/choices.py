"""The choices still open to a character, one at a time, each with only its legal answers.

The guided creation asks these questions, and a random character answers them with dice.
"""

from collections.abc import Iterable
from itertools import permutations
from random import Random
from typing import NamedTuple

from praecli.core.names import listed, title
from praecli.rules.character import effects
from praecli.rules.character.model import Character
from praecli.rules.creation import legality
from praecli.rules.tables.book import ATTRIBUTES, BASIC, CATEGORIES, RANKS, TRAINED, UNTRAINED

_FEEDS = ("Conversion", "Initiative", "Recovery")
_WANTED: dict[str | None, str] = {
    "ritual": "a Ritual",
    "talent": "a Talent",
    "trick": "a Trick",
    "arcana": "an Arcana",
}
_SUITED, _FAVOURED = 6, 30


class Question(NamedTuple):
    kind: str
    prompt: str
    # Each answer, with a line that explains it.
    options: dict[str, str]


def answer(character: Character, kind: str, choice: str) -> Character:
    """The character with one more choice made, legal or not."""
    if kind == "way":
        attacks = character.book["ways"][choice].get("attacks", ())
        trained = {attack: max(TRAINED, character.rank(attack)) for attack in attacks}
        return character.but(way=choice, skills={**character.skills, **trained})
    if kind == "priority":
        return character.but(priority=tuple(choice.split(", ")))
    if kind == "attributes":
        return character.with_entry(kind, choice, character.attribute(choice) + 1)
    if kind == "skills":
        return character.with_entry(kind, choice, character.rank(choice) + 1)
    return character.but(**{kind: (*getattr(character, kind), choice)})


def next_question(character: Character) -> Question | None:
    book = character.book
    if not character.way:
        ways = {
            name: f"{listed(map(title, row['attacks']))}. {row.get('text', '')}"
            for name, row in book["ways"].items()
        }
        return Question("way", "Which Way did you train in?", ways)
    if not character.priority:
        attacks = {"body": "Strike", "mind": "Blast", "spirit": "Scold"}
        orders = {
            ", ".join(order): f"Best at {CATEGORIES[order[0]]} skills and {attacks[order[0]]}; "
            f"weakest at {CATEGORIES[order[2]]} ones."
            for order in sorted(
                permutations(ATTRIBUTES), key=lambda order: order[0] != _main_attribute(character)
            )
        }
        return Question("priority", "Rank your attributes, highest first.", orders)
    known = set(legality.choice_problems(character))
    for question in _open_questions(character):
        legal = {
            choice: text
            for choice, text in question.options.items()
            if known.issuperset(legality.choice_problems(answer(character, question.kind, choice)))
        }
        if legal:
            return question._replace(options=legal)
    return None


def _open_questions(character: Character) -> Iterable[Question]:
    book = character.book
    for parent, left in legality.attribute_points_left(character).items():
        if left > 0:
            subs = {
                sub: f"Now {character.attribute(sub)}. Adds to "
                + listed(
                    [
                        *(title(skill) for skill, row in book["skills"].items() if row["attribute"] == sub),
                        feeds,
                    ]
                )
                for sub, feeds in zip(ATTRIBUTES[parent], _FEEDS, strict=True)
            }
            yield Question("attributes", f"Spend a {title(parent)} point ({left} left).", subs)
    if legality.skill_points_left(character) > 0:
        yield from _skill_questions(character)
    if (left := legality.abilities_left(character)) > 0:
        kind = next(iter(legality.kinds_missing(character)), None)
        values = effects.facts(character)
        abilities = {
            name: f"{title(row['skill'])} {title(row['kind'])}. "
            + effects.fill_in(row.get("text", ""), values)
            for name, row in book.learnable().items()
            if kind in (None, row["kind"]) and character.rank(row["skill"]) >= BASIC
        }
        yield Question(
            "abilities",
            f"Learn {_WANTED.get(kind, 'any ability')} ({left} left).",
            abilities,
        )
    for kind in legality.SPECIALTIES:
        if (left := legality.specialties_left(character, kind)) > 0:
            texts = {name: row.get("text", "") for name, row in book[kind].items()}
            yield Question(
                kind, f"Choose from the {title(legality.SPECIALTIES[kind])} {kind} ({left} left).", texts
            )


def _skill_questions(character: Character) -> Iterable[Question]:
    book, chosen = character.book, legality.chosen_skills(character)

    def ask(prompt: str, skills: Iterable[str]) -> Question:
        return Question(
            "skills",
            prompt,
            {
                skill: f"To {title(RANKS[character.rank(skill)])}. {book['skills'][skill]['text']}"
                for skill in skills
                if character.rank(skill) < len(RANKS)
            },
        )

    untrained = [skill for skill in book["skills"] if character.rank(skill) == UNTRAINED]
    basics, raises = legality.starting_skills_left(character)
    for category in CATEGORIES.values():
        # An attack teaches no abilities, so starting with these keeps a Ritual and a Talent within reach.
        teaching = [
            skill
            for skill in book["skills"]
            if book.category(skill) == category and not book.is_attack(skill)
        ]
        if not chosen.keys() & teaching:
            yield ask(
                f"Childhood: a {category} skill that you grew up with.",
                (s for s in teaching if s in untrained),
            )
    if basics:
        stage = "Childhood: one more skill" if basics > 3 else f"Training: a new skill ({basics} left)"
        fits = (
            s for s in untrained if legality.starting_skills_left(answer(character, "skills", s))[0] < basics
        )
        yield ask(f"{stage}.", fits)
    if raises:
        yield ask(
            f"Training: raise a skill ({raises} left).", (s for s, rank in chosen.items() if rank == BASIC)
        )
    yield ask(f"Spend a skill point ({legality.skill_points_left(character)} left).", book["skills"])


def _main_attribute(character: Character) -> str:
    attacks = legality.way_attacks(character)
    return str(character.book["skills"][attacks[0]]["attribute"]) if attacks else ""


def _weight(character: Character, kind: str, choice: str) -> int:
    """How well an answer suits the character's Way. A zero is taken only when nothing else is left."""
    book, way = character.book, character.way_row
    attacks, suits = way.get("attacks", ()), way.get("suits", ())
    if kind == "priority":
        return choice.startswith(_main_attribute(character))
    if kind == "attributes":
        return 1 + 2 * sum(book["skills"][skill]["attribute"] == choice for skill in suits)
    if kind == "skills":
        if book.is_attack(choice):
            return _FAVOURED * (choice in attacks)
        return _SUITED if choice in suits else character.rank(choice)
    if kind == "abilities":
        row = book["abilities"].get(choice, {})
        needs = {
            need for use in row.get("uses", ()) for need in use.get("needs", ()) if need in book["skills"]
        }
        barred = {skill for name in way.get("gear", ()) for skill in book["gear"][name].get("bars", ())}
        return needs <= set(attacks) and (row.get("kind") == "talent" or row.get("skill") not in barred)
    return _FAVOURED if choice == way.get("element") else 1


def suitable(character: Character, question: Question, random: Random) -> str:
    options = list(question.options)
    weights = [_weight(character, question.kind, choice) for choice in options]
    return random.choices(options, weights if any(weights) else None)[0]


def at_random(character: Character, random: Random) -> Character:
    while question := next_question(character):
        character = answer(character, question.kind, suitable(character, question, random))
    return character
