"""auto, bestiary and the encounter commands."""

from typing import cast

from praecli.actions.encounters import auto as turns
from praecli.actions.encounters import bestiary as beasts
from praecli.actions.encounters import files, rating, replays, running
from praecli.actions.session.current import Session
from praecli.cli import terminal
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, at_most_one, choice, flag, number, split
from praecli.core.errors import Usage
from praecli.core.values import replace
from praecli.results.encounters import Rated, Replay
from praecli.rules.tables.words import TOP_LEVEL
from praecli.tactics.ratings import MOST_FIGHTS, RATINGS, USUAL_FIGHTS, Rating
from praecli.views import encounters as views
from praecli.views import replays as scripts


def auto() -> Job:
    """Play the monster's turn, by its tactic.

    It moves and attacks, and does not pass the turn, so that players can react. --dry-run only suggests.

    prae auto
    """
    return job(views.auto, turns.play)


def bestiary(
    name: list[str] | None = argument("MONSTER", None),
    copy: bool = flag("--copy", "Make it a sheet of your own, to change."),
    overwrite: bool = flag("--replace", "With --copy, in place of your sheet of that name."),
) -> Job:
    """The built-in monsters.

    They are house content, and work wherever a monster's name does.

    prae bestiary
    prae bestiary mire hound
    """
    if (copy and not name) or (overwrite and not copy):
        raise Usage("Name the monster to copy, as in: prae bestiary mire hound --copy")
    return job(views.bestiary, beasts.show, " ".join(name) if name else None, copy, overwrite)


def listing() -> Job:
    """The encounters prepared in your home.

    prae encounter list
    """
    return job(views.listing, files.listing)


def save(
    name: list[str] = argument("TEXT"), overwrite: bool = flag("--replace", "Overwrite one of that name.")
) -> Job:
    """Keep the fight's monsters, map and places for another day.

    prae encounter save The Ford
    """
    return job(views.saved, running.save, " ".join(name), overwrite)


def start(words: list[str] = argument("ENCOUNTER")) -> Job:
    """Begin one, with the party or those given with -c.

    NAME=12 gives an initiative rolled at the table. Commands then follow the turn until the fight ends.

    prae encounter start howler:2 mira=12
    """
    return job(views.begun, running.start, split(words))


def rate(
    words: list[str] = argument("ENCOUNTER"),
    fights: int = number("--fights", "How many to play: 400 unless given.", USUAL_FIGHTS, 1, MOST_FIGHTS),
    mana: int = number("--mana", "The most that each may spend: 1 unless given.", 1),
    aim: str | None = choice("--aim", RATINGS, "Find the count of the last monster that makes it this hard."),
    level: int | None = number("--level", "Use a generated party of this level.", low=1, high=TOP_LEVEL),
    replay: int | None = number("--replay", "Print that fight as a script for `prae run`.", low=1),
    jobs: int | None = number("--jobs", "The cores to use: all unless given.", low=1, high=61),
) -> Job:
    """Play a fight many times, and say how hard it is. It changes nothing.

    Give a prepared encounter, or MONSTER:COUNT for each kind. It is for the party, or those given with -c.

    prae encounter rate howler:3 --fights 20
    prae encounter rate howler:1 --replay 1 --seed 7
    """
    at_most_one(aim=aim, replay=replay)
    request = rating.RateRequest(
        words=split(words), fights=fights, mana=mana, jobs=jobs, aim=cast(Rating | None, aim), level=level
    )

    def record(session: Session) -> Replay:
        return scripts.scripted(replays.record(session, request, replay or 1))

    def play(session: Session) -> Rated:
        with terminal.progress_bar("fights") as progress:
            return rating.rate(session, request, progress)

    if replay:
        return replace(job(scripts.script, record), document=True, is_json=True)
    return job(views.rated, play)
