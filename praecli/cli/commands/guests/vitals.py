"""The vitals commands."""

from functools import partial

from praecli.actions.guests import opposed, playing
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
    vs: str | None = text("--vs", "NAME", "Oppose their roll, made by their sheet."),
    vs_skill: str | None = text("--vs-skill", "STAT", "Their stat, if it is another."),
    preview: bool = flag("--preview --odds", "Show the exact chance, without rolling."),
) -> Job:
    """Roll a d10 and a stat. Real dice list the d10s, then the d6s.

    prae vitals roll agility --trait climbing --edge 1 --dc 15 -c sol
    """
    at_most_one(dc=dc is not None, against=against is not None, vs=vs)
    check = rules.Check(stat, split(trait), edge, superiority, mod, Goal(dc, against), preview)
    own = partial(rules.roll, check=check)
    if vs is None:
        return job(views.roll, playing(GAME, own, rolls=not preview))
    at_most_one(vs=vs, preview=preview)
    theirs = rules.Check(vs_skill or stat, (), 0, False, 0, Goal(), preview=False)
    return job(views.roll, opposed(GAME, vs, own, partial(rules.roll, check=theirs)))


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
