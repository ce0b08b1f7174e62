"""The map command, for the GM or for the players."""

from typing import Annotated, Unpack

from praecli.actions.board import maps
from praecli.actions.parameters import Common, Flag, Text
from praecli.actions.session.current import Session
from praecli.results.board import MapResult

Around = Annotated[str | None, Text("SPACE", "The part of a large map around this.")]
WholeMap = Annotated[bool, Flag("All of a large map.")]


def show(
    session: Session,
    *,
    moves: Annotated[bool, Flag("Mark where you can move, and which of those spaces draw a Punish.")] = False,
    players: Annotated[bool, Flag("Only those whom the players see.")] = False,
    at: Around = None,
    all: WholeMap = False,
    **_common: Unpack[Common],
) -> MapResult:
    """The fight's map.

    With one, Flanked, Protected, threats, range, sight, auras and fighting styles need no flags.

    prae map
    prae map --moves
    """
    if not players:
        return maps.moves(session, None, "pace") if moves else maps.show(session, at, all)
    from praecli.actions.players import showing

    return showing.moves(session, "pace") if moves else showing.board(session, at, all)
