"""Who can cast a ritual, and who can add an augment to it (rulings 105 and 107)."""

from collections.abc import Mapping, Sequence

from praecli.core.names import listed, title
from praecli.rules.character.model import Build
from praecli.rules.tables.rituals import RitualOption
from praecli.rules.tables.words import RANKS


def knows(build: Build, name: str) -> bool:
    row = build.book.rituals[name]
    return not row.unfinished and (row.skill is None or name in build.abilities)


def spell(option: RitualOption) -> str:
    """What an augment needs, as in 'Adept Sneak or Adept Deception'."""

    def ranked(ranks: Mapping[str, int], last: str) -> str:
        return listed((title(f"{RANKS[rank - 1]} {skill}") for skill, rank in ranks.items()), last)

    needs = [ranked(option.requires, "and"), ranked(option.requires_one, "or")]
    if option.element:
        needs.append(f"{title(option.element)} proficiency or Conjure Element")
    return ", ".join(filter(None, needs))


def are_met(option: RitualOption, people: Sequence[Build]) -> bool:
    """Whether the caster and contributors have, between them, what an augment needs."""

    def someone_has(skill: str, rank: int) -> bool:
        return any(person.rank(skill) >= rank for person in people)

    if not all(someone_has(skill, rank) for skill, rank in option.requires.items()):
        return False
    if option.requires_one and not any(someone_has(*need) for need in option.requires_one.items()):
        return False
    return option.element is None or any(
        option.element in person.elements or "conjure element" in person.abilities for person in people
    )
