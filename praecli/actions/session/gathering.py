"""The files outside a home that belong to its campaign all the same."""

from contextlib import suppress

from praecli.actions.encounters import files
from praecli.actions.session import sheet_keys
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.store import paths


def read_outside_files(session: Session) -> None:
    """The sheets that are in use, in the fight, on the clock or in an encounter, wherever they are."""
    keys: list[str] = []
    with suppress(Refusal):
        keys += session.encounter.present
    with suppress(Refusal):
        keys.append(session.key())
    with suppress(Refusal):
        if clock := session.time.clock:
            keys += [timer.who for timer in clock.timers if timer.who]
    for stem in session.draft.stems(paths.ENCOUNTERS):
        with suppress(Refusal):
            prepared = files.read(session, paths.prepared(stem))
            named = (band.name for band in (*prepared.monsters, *prepared.allies))
            keys += [session.roster.find(name) for name in named if name.lower().endswith(".toml")]
    for key in filter(sheet_keys.is_path, keys):
        with suppress(Refusal):
            session.roster.version(key)
