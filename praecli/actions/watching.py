"""The table as it stands, for the GM's own screen or a player's."""

from praecli.actions import combat, summary
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.results.watching import Scene
from praecli.store import log

_EVENTS = 5


def scene(session: Session) -> Scene:
    clock, fight = session.time.clock, session.encounter.fight
    time = timers.shown(session, clock, clock.timers) if clock else None
    if fight is None:
        return Scene(time, sheet=summary.show(session, None))
    tracker, drawn = combat.tracker(session), None
    if fight.board:
        from praecli.actions.board import maps

        drawn = maps.show(session)
    return Scene(time, tracker, drawn, [entry.summary for entry in log.tail(session.draft.home, _EVENTS)])
