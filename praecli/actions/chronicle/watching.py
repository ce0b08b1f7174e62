"""The table as it stands, for the GM's own screen or a player's."""

from typing import Annotated, Unpack

from praecli.actions.documents import format_for
from praecli.actions.fights import tracking
from praecli.actions.parameters import Common, Flag, Text, at_most_one
from praecli.actions.players import knowledge, showing
from praecli.actions.session.current import Session
from praecli.actions.sheets import summary
from praecli.actions.timekeeping import timers
from praecli.core.values import replace
from praecli.results.watching import Scene
from praecli.store import log

_EVENTS = 5


def for_the_gm(session: Session, party: bool = False) -> Scene:
    """With no fight or site, it has the sheet in use or else the `party`."""
    clock, fight = session.time.clock, session.encounter.scene
    time = timers.shown(session, clock, clock.timers) if clock else None
    if fight is None and not party:
        return Scene(time, sheet=summary.show(session, None))
    events = [entry.summary for entry in log.tail(session.draft.home.log(), _EVENTS)]
    if fight is None:
        members = (session.open(key) for key in knowledge.party(session))
        return Scene(time, events=events, party=list(map(summary.of, members)))
    tracker = tracking.tracker(session) if fight.places else None
    drawn = None
    if fight.board:
        from praecli.actions.board import maps

        drawn = maps.show(session)
    if tracker:
        return Scene(time, tracker, drawn, events)
    present = (session.opened[key] for key in session.encounter.present if key in session.opened)
    return Scene(
        time,
        None,
        drawn,
        events,
        party=[summary.of(one) for one in present if not one.npc and not one.is_friend],
    )


def require_sense(players: bool, gm: bool, page: str | None) -> None:
    at_most_one(players=players, gm=gm)
    if page is not None:
        format_for(page, "html")


def watch(
    session: Session,
    *,
    players: Annotated[bool, Flag("Only what the players know. A page is so unless you give --gm.")] = False,
    gm: Annotated[bool, Flag("Everything. The terminal is so unless you give --players.")] = False,
    html: Annotated[str | None, Text("PATH", "Keep a page up to date instead, for a second screen.")] = None,
    once: Annotated[bool, Flag("Show it, and stop.")] = False,
    **_common: Unpack[Common],
) -> Scene:
    """Your sheet or the fight, kept up to date as you play elsewhere.

    prae watch
    prae watch --html table.html
    prae watch --once
    """
    require_sense(players, gm, html)
    if html is not None:
        session.as_document(html)
    is_for_players = players or (html is not None and not gm)
    return replace(
        showing.scene(session) if is_for_players else for_the_gm(session), is_page=html is not None
    )
