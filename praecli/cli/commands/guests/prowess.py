"""The prowess commands."""

from functools import partial

from praecli.actions.guests import opposed, playing
from praecli.cli.jobs import Job, job
from praecli.cli.options import MOD, argument, at_most_one, count, flag, number, text
from praecli.core.numbers import LIMIT
from praecli.systems.games import Goal
from praecli.systems.prowess import rules
from praecli.systems.prowess.character import GAME
from praecli.views.guests import prowess as views


def roll(
    what: list[str] = argument("CHECK"),
    attribute: str | None = text(
        "--attribute",
        "charisma|mind|reflex|strength",
        "Else Strength for an attack or a maneuver, and Mind for a spell.",
    ),
    advantage: int = number("--advantage", "Levels of Advantage: a d6 each.", 0, high=100),
    disadvantage: int = number("--disadvantage", "Levels of Disadvantage; three fail outright.", 0),
    prowess: int = number("--prowess", "Prowess dice to add.", 0),
    mod: int = MOD,
    dc: int | None = number("--dc --tn", "The number to meet.", low=-LIMIT),
    against: int | None = number("--against", "An opponent's total.", low=-LIMIT),
    vs: str | None = text("--vs", "NAME", "Oppose their roll, made by their sheet."),
    vs_skill: str | None = text("--vs-skill", "CHECK", "What they roll, if it is something else."),
    preview: bool = flag("--preview --odds", "Show the exact chance, without rolling."),
) -> Job:
    """Roll a skill, a resistance, an attack, a spell or a maneuver on 3d6.

    prae prowess roll stealth --advantage 1 --dc 14 -c pike
    prae prowess roll attack --attribute reflex --prowess 2 -c pike
    """
    at_most_one(dc=dc is not None, against=against is not None, vs=vs)
    check = rules.Check(
        " ".join(what), attribute, advantage, disadvantage, prowess, mod, Goal(dc, against), preview
    )
    own = partial(rules.roll, check=check)
    if vs is None:
        return job(views.roll, playing(GAME, own, rolls=not preview))
    at_most_one(vs=vs, preview=preview)
    theirs = rules.Check(vs_skill or check.what, None, 0, 0, 0, 0, Goal(), preview=False)
    return job(views.roll, opposed(GAME, vs, own, partial(rules.roll, check=theirs)))


def recover(everything: bool = flag("--all", "Out of combat: all of it, with no roll.")) -> Job:
    """The roll for Prowess as a turn starts.

    prae prowess recover -c pike
    """
    rule = partial(rules.recover, everything=everything)
    return job(views.recovery, playing(GAME, rule, rolls=not everything))


def wound(wounds: int = count("The wounds", 1), heal: bool = flag("--heal", "Remove them instead.")) -> Job:
    """Take wounds. The third is dying.

    prae prowess wound -c pike
    """
    return job(views.wounded, playing(GAME, lambda sheet, _: rules.wound(sheet, -wounds if heal else wounds)))
