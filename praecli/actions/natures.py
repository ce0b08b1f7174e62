"""A monster's attacks, tactic, attitudes and size, from the words of one line."""

import re
from collections.abc import Sequence

from praecli.actions.session.current import Session
from praecli.actions.session.roster import answering_to
from praecli.core.errors import BadFile, Usage
from praecli.core.fields import Place
from praecli.core.names import fold, match, quoted
from praecli.core.values import Value, replace
from praecli.formats.character_shape import attack_shape
from praecli.results.creation import UnknownSubject
from praecli.rules.character import monsters
from praecli.rules.character.model import Build
from praecli.rules.character.monsters import MEASURES, NaturalAttack, Tactic
from praecli.rules.tables.words import HEALTH_CATEGORIES


class Nature(Value):
    # Each as NAME KEY=VALUE KEY=VALUE.
    attacks: Sequence[str] = ()
    tactic: Tactic | None = None
    attitudes: Sequence[str] = ()
    size: int | None = None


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
    attacks = dict(_attack(session, text) for text in nature.attacks)
    if len(attacks) < len(nature.attacks):
        raise Usage("Two attacks have the same name. Rename one.")
    attitudes = tuple(map(monsters.attitude, nature.attitudes))
    build = replace(build, attacks=attacks, tactic=nature.tactic, attitudes=attitudes, size=nature.size or 1)
    if unknown := unknown_subjects(session, build):
        raise Usage(UnknownSubject(unknown[0]))
    return build


def unknown_subjects(session: Session, build: Build) -> list[str]:
    """The attitudes that name nothing in the rules, and nobody at this table."""
    book = session.book
    words = {*MEASURES, *HEALTH_CATEGORIES, *book.circumstances, *book.ways}
    doubtful = [attitude for attitude in build.attitudes if attitude.of not in words]
    names = session.roster.names() if doubtful else {}
    return [str(attitude) for attitude in doubtful if not answering_to(attitude.of, names, ())]
