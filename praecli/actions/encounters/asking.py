"""The command that rates an encounter, or replays one of its fights."""

from collections.abc import Sequence
from typing import Annotated, Unpack, get_args

from praecli.actions.encounters import files, rating, replays, trials
from praecli.actions.parameters import Choice, Common, Flag, Names, Number, Series, at_most_one
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.results.encounters import Rated, Replay
from praecli.results.report import Document
from praecli.rules.tables.words import TOP_LEVEL
from praecli.tactics.days import MOST_FIGHTS_A_DAY, Pause
from praecli.tactics.ratings import MOST_FIGHTS, RATINGS, USUAL_FIGHTS, Rating


def rate(
    session: Session,
    *words: Annotated[str, Names("ENCOUNTER")],
    now: Annotated[bool, Flag("The fight that is running, as it stands.")] = False,
    then: Annotated[Sequence[str], Series("ENCOUNTER", "The fights that follow on the same day.")] = (),
    rest: Annotated[
        Pause | None, Choice(get_args(Pause), "The rest between them: short unless given.")
    ] = None,
    fights: Annotated[
        int | None, Number("How many to play, if not just until it is certain.", low=1, high=MOST_FIGHTS)
    ] = None,
    mana: Annotated[int, Number("The most that each may spend in a fight: 1 unless given.")] = 1,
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
    prae encounter rate howler:2 --then howler:3 --rest short --fights 10
    prae encounter rate howler:1 --replay 1 --seed 7
    """
    at_most_one(aim=aim, replay=replay)
    at_most_one(now=now, level=level)
    most = fights or USUAL_FIGHTS
    if replay and replay > most:
        raise Usage(f"There is no fight {replay} among {most}. Give a lower --replay, or more --fights.")
    if bool(words) == now:
        raise Usage(
            "Name an encounter or some monsters, as in howler:3, or else give --now for the present fight."
        )
    if rest and not then:
        raise Usage("--rest is for between the fights of a day. Name the next with --then, or leave it out.")
    if aim and now and not then:
        raise Usage(
            "--aim changes the count of a monster, and --now takes the fight as it is. Give one of them."
        )
    later = [text.split() if ":" in text else [text] for text in files.whole_names(then)]
    if len(later) >= MOST_FIGHTS_A_DAY:
        raise Usage(f"A day has at most {MOST_FIGHTS_A_DAY} fights. Name fewer.")
    trial = trials.Trial(session, later if now else [words, *later], mana, level, rest or "short", now)
    if replay:
        session.document = Document(is_json=True)
        return replays.scripted(trial, replay)
    return rating.rated(session, trial, fights, aim, jobs)
