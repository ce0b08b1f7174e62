"""The prowess commands."""

from functools import partial

from praecli.actions.guests import opposed, playing
from praecli.cli.commands.guests.options import AGAINST, DC, PREVIEW, VS, VS_MOD, only_with
from praecli.cli.jobs import Job, job
from praecli.cli.options import MOD, argument, at_most_one, count, flag, number, text
from praecli.core.errors import Usage
from praecli.systems.games import Goal
from praecli.systems.prowess import rules
from praecli.systems.prowess.character import ATTRIBUTES, GAME
from praecli.views.guests import prowess as views

_ATTRIBUTES = "|".join(ATTRIBUTES)


def roll(
    what: list[str] = argument("CHECK"),
    attribute: str | None = text(
        "--attribute", _ATTRIBUTES, "Else Strength for an attack or a maneuver, and Mind for a spell."
    ),
    advantage: int = number("--advantage", "Levels of Advantage: a d6 each.", 0, high=100),
    disadvantage: int = number("--disadvantage", "Levels of Disadvantage; three fail outright.", 0),
    prowess: int = number("--prowess", "Prowess dice to add.", 0),
    mod: int = MOD,
    spell_dc: int | None = number("--spell-dc", "The spell's DC, which the Prowess dice raise."),
    dc: int | None = DC,
    against: int | None = AGAINST,
    vs: str | None = VS,
    vs_skill: str | None = text("--vs-skill", "CHECK", "What they roll, if it is something else."),
    vs_attribute: str | None = text("--vs-attribute", _ATTRIBUTES, "Their attribute, if not the usual one."),
    vs_advantage: int = number("--vs-advantage", "Their levels of Advantage.", 0, high=100),
    vs_disadvantage: int = number("--vs-disadvantage", "Their levels of Disadvantage.", 0),
    vs_prowess: int = number("--vs-prowess", "Prowess dice that they add.", 0),
    vs_mod: int = VS_MOD,
    preview: bool = PREVIEW,
) -> Job:
    """Roll a skill, a resistance, an attack, a spell or a maneuver on 3d6.

    prae prowess roll stealth --advantage 1 --dc 14 -c pike
    prae prowess roll attack --attribute reflex --prowess 2 -c pike
    prae prowess roll spell --spell-dc 12 --attribute reflex --prowess 1 -c pike
    """
    at_most_one(dc=dc is not None, against=against is not None, vs=vs)
    only_with(
        "--vs",
        vs is not None,
        vs_skill=vs_skill,
        vs_attribute=vs_attribute,
        vs_advantage=vs_advantage,
        vs_disadvantage=vs_disadvantage,
        vs_prowess=vs_prowess,
        vs_mod=vs_mod,
    )
    if spell_dc is not None and (advantage or disadvantage or dc is not None):
        raise Usage("A Spell DC is not a check. Leave out --advantage, --disadvantage and --dc.")
    check = rules.Check(
        " ".join(what), attribute, advantage, disadvantage, prowess, mod, Goal(dc, against), preview, spell_dc
    )
    if vs is None:
        return job(views.roll, playing(GAME, partial(rules.roll, check=check), rolls=not preview))
    theirs = rules.Check(
        vs_skill or check.what,
        vs_attribute,
        vs_advantage,
        vs_disadvantage,
        vs_prowess,
        vs_mod,
        Goal(),
        preview,
    )
    contest = partial(rules.contest, check=check, their_check=theirs)
    return job(views.roll, opposed(GAME, vs, contest, rolls=not preview))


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
