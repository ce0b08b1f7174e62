"""The vitals commands."""

from functools import partial

from praecli.actions.guests import opposed, playing
from praecli.cli.commands.guests.options import AGAINST, DC, PREVIEW, VS, VS_MOD, only_with
from praecli.cli.jobs import Job, job
from praecli.cli.options import MOD, argument, at_most_one, count, flag, number, split, text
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
    dc: int | None = DC,
    against: int | None = AGAINST,
    vs: str | None = VS,
    vs_skill: str | None = text("--vs-skill", "STAT", "Their stat, if it is another."),
    vs_trait: list[str] | None = text("--vs-trait", "TEXT", "A trait of theirs that applies."),
    vs_edge: int = number("--vs-edge", "Their edges.", 0, high=100),
    vs_superiority: bool = flag("--vs-superiority", "They keep the better of two d10s."),
    vs_mod: int = VS_MOD,
    preview: bool = PREVIEW,
) -> Job:
    """Roll a d10 and a stat. Real dice list the d10s, then the d6s.

    prae vitals roll agility --trait climbing --edge 1 --dc 15 -c sol
    """
    at_most_one(dc=dc is not None, against=against is not None, vs=vs)
    only_with(
        "--vs",
        vs is not None,
        vs_skill=vs_skill,
        vs_trait=vs_trait,
        vs_edge=vs_edge,
        vs_superiority=vs_superiority,
        vs_mod=vs_mod,
    )
    check = rules.Check(stat, split(trait), edge, superiority, mod, Goal(dc, against), preview)
    if vs is None:
        return job(views.roll, playing(GAME, partial(rules.roll, check=check), rolls=not preview))
    theirs = rules.Check(vs_skill or stat, split(vs_trait), vs_edge, vs_superiority, vs_mod, Goal(), preview)
    contest = partial(rules.contest, check=check, their_check=theirs)
    return job(views.roll, opposed(GAME, vs, contest, rolls=not preview))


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
