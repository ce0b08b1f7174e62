"""The command that plays a turn, or all the monsters' turns."""

from typing import Annotated, Unpack

from praecli.actions.encounters import rounds, turns
from praecli.actions.fights.tracking import running_fight
from praecli.actions.parameters import Common, Flag
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.results.encounters import AutoRound, AutoTurn


def auto(
    session: Session,
    *,
    until_player: Annotated[
        bool, Flag("Play and pass the monsters' turns, until a player's comes or a player could react.")
    ] = False,
    **_common: Unpack[Common],
) -> AutoTurn | AutoRound:
    """Play this turn: a monster's by its tactic, or an absent friend's.

    It does not pass the turn, so that players can react. --dry-run only advises.

    prae auto
    prae auto --until-player
    """
    if until_player and session.chosen:
        raise Usage("--until-player follows the order. Leave -c out.")
    if until_player:
        return rounds.until_player(session)
    fight = running_fight(session)
    return turns.play(session, session.target(session.chosen) if session.chosen else session.open(fight.turn))
