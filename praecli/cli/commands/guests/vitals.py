"""The vitals commands."""

from praecli.actions.guests import playing
from praecli.cli.jobs import Job, job
from praecli.cli.options import MOD, argument, at_most_one, count, flag, number, split, text
from praecli.core.numbers import LIMIT
from praecli.systems.games import Goal
from praecli.systems.vitals import rules
from praecli.systems.vitals.character import GAME
from praecli.views.guests import vitals as views


def roll(
    stat: str = argument("STAT"),
    trait: list[str] | None = text("--trait", "TRAIT", "A trait that applies: one of each kind."),
    edge: int = number("--edge", "Edges: a d6 each.", 0, high=100),
    superiority: bool = flag("--superiority", "Keep the better of two d10s."),
    mod: int = MOD,
    dc: int | None = number("--dc --tn", "The number to meet.", low=-LIMIT),
    against: int | None = number("--against", "An opponent's total.", low=-LIMIT),
    preview: bool = flag("--preview --odds", "Show the exact chance, without rolling."),
) -> Job:
    """Roll a d10 and a stat. Real dice list the d10s, then the d6s.

    prae vitals roll agility --trait climbing --edge 1 --dc 15 -c sol
    """
    at_most_one(dc=dc is not None, against=against is not None)
    check = rules.Check(stat, split(trait), edge, superiority, mod, Goal(dc, against), preview)
    return job(views.roll, playing(GAME, lambda sheet, dice: rules.roll(sheet, dice, check)))


def damage(vital: str = argument("health|focus|confidence"), amount: int = count("The damage")) -> Job:
    """Lose Health, Focus or Confidence.

    prae vitals damage health 2 -c sol
    """
    return job(views.damaged, playing(GAME, lambda sheet, _: rules.damage(sheet, vital, amount)))


def rest(kind: str = argument("short|long|complete")) -> Job:
    """Rest: 1 of each straight after a conflict, half overnight, or all.

    prae vitals rest long -c sol
    """
    return job(views.rested, playing(GAME, lambda sheet, _: rules.rest(sheet, kind)))
