"""A monster's attacks, tactic, attitudes and size, from the words of one line."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from praecli.actions.parameters import Choice, Common, Names, Number, Texts
from praecli.actions.session.current import Session
from praecli.actions.session.roster import answering_to
from praecli.core.errors import BadFile, Usage
from praecli.core.fields import Place
from praecli.core.names import fold, listed, match, quoted
from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.formats import characters
from praecli.formats.character_shape import attack_shape
from praecli.rules.character import monsters
from praecli.rules.character.model import Build
from praecli.rules.character.monsters import (
    FEELINGS,
    LARGEST_SIZE,
    MEASURES,
    SUBJECTS,
    TACTICS,
    NaturalAttack,
    Tactic,
)
from praecli.rules.tables.words import HEALTH_CATEGORIES, Override


def unknown_subject(attitude: str) -> str:
    return (
        f"The attitude {quoted(attitude)} names nothing that prae knows. "
        f"Give {listed(FEELINGS, 'or')}, and then {listed(SUBJECTS, 'or')}."
    )


class Figures(Common, total=False):
    """The numbers that describe a monster."""

    hp: Annotated[int | None, Number("A monster's maximum HP.", low=1)]
    guard: Annotated[int | None, Number("Its Guard.")]
    armor: Annotated[int | None, Number("Its Armor.")]
    pool: Annotated[int | None, Number("Its dice on a Strike.", low=1, high=10)]
    mod: Annotated[int | None, Number("Its modifier on a Strike.", low=-LIMIT)]
    damage: Annotated[int | None, Number("Its damage on a Strike, before Marks.")]
    size: Annotated[
        int | None, Number("It fills every space within N-1 of its own.", low=1, high=LARGEST_SIZE)
    ]


class Nature(Figures, total=False):
    attack: Annotated[Sequence[str], Texts("TEXT", 'An attack, as in "axe pool=3 mod=2 damage=6".')]
    tactic: Annotated[Tactic | None, Choice(TACTICS, "How it moves.")]
    attitude: Annotated[Sequence[str], Names("TEXT", 'Whom it attacks, as in "hate last attacker".')]
    pace: Annotated[int | None, Number("Its Pace.")]
    initiative: Annotated[int | None, Number("What it adds to initiative.", low=-LIMIT)]
    punish: Annotated[int | None, Number("Its Punish damage.")]


_OVERRIDES: dict[str, Override] = {
    "hp": "max_hp", "guard": "guard", "armor": "armor", "pool": "strike_pool", "mod": "strike_modifier",
    "damage": "strike_damage", "pace": "pace", "initiative": "initiative", "punish": "punish",
}  # fmt: skip


def overrides(figures: Mapping[str, object]) -> dict[Override, int]:
    return {key: value for name, key in _OVERRIDES.items() if isinstance(value := figures.get(name), int)}


def describes_a_monster(options: Iterable[str]) -> bool:
    return any(name in Nature.__annotations__ for name in options)


def _attack(session: Session, text: str) -> tuple[str, NaturalAttack]:
    name, *parts = re.split(r"(?:^|[\s,]+)(\w+)\s*=", text)
    if not fold(name) or not parts:
        raise Usage(f'{quoted(text)} is not an attack. Write one as: "axe pool=3 mod=2 damage=6".')
    shape = attack_shape(session.book)
    keys = [match(key, shape.fields, "key of an attack") for key in parts[::2]]
    raw = {key: value.strip(" '\"") for key, value in zip(keys, parts[1::2], strict=True)}
    try:
        return fold(name), NaturalAttack(
            **shape.read(raw, Place(f"The attack {quoted(name)}", session.warnings))
        )
    except BadFile as error:
        raise Usage(error.reason) from None


def given(session: Session, build: Build, nature: Nature) -> Build:
    described = nature.get("attack", ())
    attacks = dict(_attack(session, text) for text in described)
    if len(attacks) < len(described):
        raise Usage("Two attacks have the same name. Rename one.")
    attitudes = tuple(map(monsters.attitude, nature.get("attitude", ())))
    build = replace(
        build, attacks=attacks, tactic=nature.get("tactic"), attitudes=attitudes, size=nature.get("size") or 1
    )
    try:
        characters.check_attacks(build, Place(build.name, session.warnings))
    except BadFile as error:
        raise Usage(error.reason) from None
    if unknown := unknown_subjects(session, build):
        raise Usage(unknown_subject(unknown[0]))
    return build


def unknown_subjects(session: Session, build: Build) -> list[str]:
    """The attitudes that name nothing in the rules, and nobody at this table."""
    book = session.book
    words = {*MEASURES, *HEALTH_CATEGORIES, *book.circumstances, *book.ways}
    doubtful = [attitude for attitude in build.attitudes if attitude.of not in words]
    names = session.roster.names() if doubtful else {}
    return [str(attitude) for attitude in doubtful if not answering_to(attitude.of, names, ())]
