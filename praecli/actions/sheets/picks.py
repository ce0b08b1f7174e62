"""A character's choices, from the way that they are typed."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from praecli.actions.parameters import Common, Flag, Names, Text
from praecli.core.errors import Refusal
from praecli.core.names import match
from praecli.core.numbers import exact, setting, whole
from praecli.core.values import replace, with_entry
from praecli.rules.character.model import Build
from praecli.rules.creation import choices, legality
from praecli.rules.tables.words import ATTRIBUTES, PARENT, RANKS, Specialty

_RANDOM_TRIES = 4


class Growth(Common, total=False):
    """A skill or an attribute without a value goes up by one."""

    random: Annotated[bool, Flag("Make the remaining choices at random, to suit the Way.")]
    attribute: Annotated[
        Sequence[str], Names("ATTRIBUTE", "Raise a sub-attribute by one, or to ATTRIBUTE=N.")
    ]
    skill: Annotated[Sequence[str], Names("SKILL", "Raise a skill by one, or to SKILL=RANK.")]
    ability: Annotated[Sequence[str], Names("ANY-ABILITY", "Learn an ability or a ritual.")]
    style: Annotated[Sequence[str], Names("STYLE", "Learn a fighting style.")]
    element: Annotated[Sequence[str], Names("ELEMENT", "Learn an element.")]
    tone: Annotated[Sequence[str], Names("TONE", "Learn a tone.")]


class Picks(Growth, total=False):
    way: Annotated[str | None, Text("WAY", "The Way; `prae rule ways` lists them.")]
    priority: Annotated[
        Sequence[str], Names("body|mind|spirit", "The attributes, highest first, with commas.")
    ]


def _rank(build: Build, skill: str, typed: str | None) -> int:
    if typed and exact(typed) is None:
        return RANKS.index(match(typed, RANKS, "rank")) + 1
    return whole(typed or build.rank(skill) + 1, f"The rank of {skill}", 1, len(RANKS))


def with_picks(build: Build, picks: Picks) -> Build:
    """With the picks made, legal or not."""
    book = build.book
    if way := picks.get("way"):
        build = choices.answer(build, "way", book.ways.match(way, "Way"))
    if picks.get("priority"):
        order = [match(text, ATTRIBUTES, "attribute") for text in picks["priority"]]
        build = replace(build, priority=(*order, *(name for name in ATTRIBUTES if name not in order)))
    for text, typed in map(setting, picks.get("attribute", ())):
        name = match(text, (*PARENT, *ATTRIBUTES) if build.npc else PARENT, "sub-attribute")
        value = whole(typed or build.attribute(name) + 1, name, 0, 100)
        build = replace(build, attributes=with_entry(build.attributes, name, value))
    for text, typed in map(setting, picks.get("skill", ())):
        skill = book.skills.match(text, "skill")
        build = replace(build, skills=with_entry(build.skills, skill, _rank(build, skill, typed)))
    for text in picks.get("ability", ()):
        name = match(text, dict.fromkeys([*book.abilities, *book.rituals]), "ability", book.abilities.aliases)
        build = choices.answer(build, "abilities", name)
    specialties: dict[Specialty, Sequence[str]]
    specialties = {
        "styles": picks.get("style", ()),
        "elements": picks.get("element", ()),
        "tones": picks.get("tone", ()),
    }
    for kind, names in specialties.items():
        for text in names:
            build = choices.answer(build, kind, book.specialties(kind).match(text, kind.removesuffix("s")))
    return build


def completed(before: Build, picks: Picks, random: Random) -> Build:
    """With the picks made, and the rest too if asked. Any rule that this newly breaks is refused."""
    picked = build = with_picks(before, picks)
    excused = {problem.rule for problem in legality.choice_problems(before)}
    if build.npc:
        return build
    if picks.get("priority"):
        excused.discard("priority")
    # Picks may rest on choices still to come, and not every throw of the dice supplies those.
    if picks.get("random"):
        for _ in range(_RANDOM_TRIES):
            build = choices.at_random(picked, random)
            if all(problem.rule in excused for problem in legality.choice_problems(build)):
                break
    if not build.way:
        excused.add("way")
    if not build.priority:
        excused.add("priority")
    for problem in legality.choice_problems(build):
        if problem.rule not in excused:
            raise Refusal(f"That would break the rule on {problem.rule}: {problem.message} Choose otherwise.")
    return build
