"""Looking at the order or the map, as the GM or as the players."""

from typing import Annotated, Unpack

from praecli.actions.fights import tracking
from praecli.actions.parameters import Common, Flag
from praecli.actions.session.current import Session
from praecli.results.combat import Tracker


def tracker(
    session: Session,
    *,
    players: Annotated[bool, Flag("Only the enemies whom the players see, without their numbers.")] = False,
    **_common: Unpack[Common],
) -> Tracker:
    """The tracker.

    prae combat
    prae combat --players
    """
    if not players:
        return tracking.tracker(session)
    from praecli.actions.players import showing

    return showing.tracker(session)
