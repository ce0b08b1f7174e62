"""The command that rates an encounter, or replays one of its fights."""

from typing import Annotated, Unpack

from praecli.actions.encounters import rating, replays
from praecli.actions.parameters import NEEDED, Choice, Common, Names, Number, at_most_one
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.results.encounters import Rated, Replay
from praecli.results.report import Document
from praecli.rules.tables.words import TOP_LEVEL
from praecli.tactics.ratings import MOST_FIGHTS, RATINGS, USUAL_FIGHTS, Rating


def rate(
    session: Session,
    *words: Annotated[str, Names("ENCOUNTER"), NEEDED],
    fights: Annotated[
        int, Number("How many to play: 400 unless given.", low=1, high=MOST_FIGHTS)
    ] = USUAL_FIGHTS,
    mana: Annotated[int, Number("The most that each may spend: 1 unless given.")] = 1,
    aim: Annotated[
        Rating | None, Choice(RATINGS, "Find the count of the last monster that makes it this hard.")
    ] = None,
    level: Annotated[
        int | None, Number("Use a generated party of this level.", low=1, high=TOP_LEVEL)
    ] = None,
    replay: Annotated[int | None, Number("Print that fight as a script for `prae run`.", low=1)] = None,
    jobs: Annotated[int | None, Number("The cores to use: all unless given.", low=1, high=61)] = None,
    **_common: Unpack[Common],
) -> Rated | Replay:
    """Play a fight many times, and say how hard it is. It changes nothing.

    Give a prepared encounter, or MONSTER:COUNT for each kind. It is for the party, or those given with -c.

    prae encounter rate howler:3 --fights 20
    prae encounter rate howler:1 --replay 1 --seed 7
    """
    at_most_one(aim=aim, replay=replay)
    if replay and replay > fights:
        raise Usage(f"There is no fight {replay} among {fights}. Give a lower --replay, or more --fights.")
    trial = rating.Trial(session, words, mana, level)
    if replay:
        session.document = Document(is_json=True)
        return replays.scripted(trial, replay)
    return rating.rated(session, trial, fights, aim, jobs)
