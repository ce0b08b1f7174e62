"""Which monster a file names, and the choices when it names none."""

from contextlib import suppress

from praecli.actions.session.roster import BESTIARY, Roster
from praecli.core.errors import BadFile, Usage
from praecli.core.fields import Flag, Place
from praecli.core.names import fold, listed, nearest, quoted, title
from praecli.rules.character.model import FRIEND, Build
from praecli.store import paths


def _is_monster(roster: Roster, key: str) -> bool:
    """A broken sheet says what is wrong with it when it is opened."""
    if key.startswith(FRIEND):
        return False
    try:
        marks = (value for name, value in roster.raw(key).items() if fold(name) == "npc")
        return Flag().read(next(marks, False), roster.place(key))
    except BadFile:
        return True


def choices(roster: Roster, typed: str) -> str:
    """The NPCs' sheets and the built-in monsters, after the one that may have been meant."""
    own = [roster.name(key) for key in roster.sheets() if _is_monster(roster, key)]
    names = list(dict.fromkeys([*own, *map(title, roster.built_in())]))
    choose = f"Choose from {listed(names, 'or')}."
    near = nearest(typed, names)
    return f"Did you mean {near}? {choose}" if near else choose


def summoned(roster: Roster, name: str) -> str | None:
    """The key of the monster that a trait names. In a file, only a whole name or a stem counts."""
    with suppress(Usage):
        key = roster.find(name, with_throwaways=False)
        spellings = (fold(roster.name(key)), fold(paths.stem_of(key)))
        if fold(name) in spellings and _is_monster(roster, key):
            return key
    return BESTIARY + fold(name) if fold(name) in roster.built_in() else None


def require_summoned(roster: Roster, build: Build, at: Place) -> None:
    for trait in build.traits:
        if trait.summon and summoned(roster, trait.summon.name) is None:
            name, where = trait.summon.name, at.into("traits").into(trait.name).into("summon")
            raise where.refuse(f"has an unknown monster, {quoted(name)}. {choices(roster, name)}")
