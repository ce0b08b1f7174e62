"""Those who may yet come into a fight, for the engine; and a place in its file for those who have."""

from collections.abc import Iterable
from contextlib import suppress

from praecli.actions.session import monster_names
from praecli.actions.session.current import Session
from praecli.actions.session.sheet_files import Throwaway
from praecli.core.errors import Refusal
from praecli.core.names import fold
from praecli.core.values import replace
from praecli.engine.world import Reserves
from praecli.formats import characters
from praecli.rules.character.model import Character


def _summoned_by(monsters: Iterable[Character]) -> list[str]:
    return [trait.summon.name for one in monsters for trait in one.build.traits if trait.summon]


def of(session: Session) -> Reserves:
    """Each wave's model, and all whom anyone could summon, however many steps away."""
    place, aside = session.encounter.place, session.afresh()
    models = {
        key: sheet.character(key, session.book, place.into(key))
        for key, sheet in session.encounter.awaited.items()
    }
    wanted = _summoned_by([*session.opened.values(), *models.values()])
    while wanted:
        name = wanted.pop()
        key = None if fold(name) in models else monster_names.summoned(aside.roster, name)
        # The engine says so if one whose sheet is gone is ever called.
        with suppress(Refusal):
            if key is not None:
                models[fold(name)] = as_model(aside.open(key))
                wanted += _summoned_by([models[fold(name)]])
    return Reserves(models, list(session.encounter.sheets), list(map(fold, session.draft.stems())))


def as_model(monster: Character) -> Character:
    """Without the GM's notes, which every copy would only repeat."""
    return monster.with_records(replace(monster.records, notes={}))


def take_in(session: Session, copy: Character) -> str:
    """Keep a new throwaway's sheet with the fight, and give its key."""
    session.encounter.keep_sheet(copy.key, Throwaway(characters.to_table(copy)))
    return session.open(copy.key).key
