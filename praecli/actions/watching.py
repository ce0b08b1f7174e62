"""The table as it stands, for a screen that others may see."""

from praecli.actions import combat, summary
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.core.errors import Refusal
from praecli.results.session import NoParty
from praecli.results.watching import Scene
from praecli.store import log

_EVENTS, _LOOKED_AT = 5, 40


def _events(session: Session, for_players: bool) -> list[str]:
    entries = log.tail(session.draft.home, _LOOKED_AT)
    if not for_players:
        return [entry.summary for entry in entries][-_EVENTS:]
    lines = [line for entry in entries for line in entry.public.split("; ") if line]
    return [line for line in lines if not combat.gives_away(session, line)][-_EVENTS:]


def scene(session: Session, for_players: bool) -> Scene:
    clock, fight = session.time.clock, session.encounter.fight
    # Reminders, and what NPCs have running, are the GM's.
    time = timers.shown(session, clock, () if for_players else clock.timers) if clock else None
    if fight:
        tracker, drawn = combat.tracker(session, for_players), None
        if fight.board:
            from praecli.actions.board import maps

            drawn = maps.show(session, for_players)
        found = Scene(time, tracker, drawn, _events(session, for_players))
    elif for_players:
        try:
            found = Scene(time, party=summary.party(session).party)
        except Refusal as refusal:
            if not isinstance(refusal.reason, NoParty):
                raise
            found = Scene(time, party=[])
    else:
        found = Scene(time, sheet=summary.show(session, None))
    if for_players:
        session.warnings.clear()
    return found
