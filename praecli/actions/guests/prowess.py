"""The prowess commands."""

from functools import partial
from typing import Annotated, Unpack

from praecli.actions.guests.options import Against, Dc, Mod, Preview, Vs, VsMod, only_with
from praecli.actions.guests.sheets import opposed, playing
from praecli.actions.parameters import Common, Flag, Number, Phrase, Text, at_most_one
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.prowess import rules
from praecli.systems.prowess.character import ATTRIBUTES, GAME

_ATTRIBUTES = "|".join(ATTRIBUTES)


def roll(
    session: Session,
    what: Annotated[str, Phrase("CHECK")],
    *,
    attribute: Annotated[
        str | None, Text(_ATTRIBUTES, "Else Strength for an attack or a maneuver, and Mind for a spell.")
    ] = None,
    advantage: Annotated[int, Number("Levels of Advantage: a d6 each.", high=100)] = 0,
    disadvantage: Annotated[int, Number("Levels of Disadvantage; three fail outright.")] = 0,
    prowess: Annotated[int, Number("Prowess dice to add.")] = 0,
    mod: Mod = 0,
    spell_dc: Annotated[int | None, Number("The spell's DC, which the Prowess dice raise.")] = None,
    dc: Dc = None,
    against: Against = None,
    vs: Vs = None,
    vs_skill: Annotated[str | None, Text("CHECK", "What they roll, if it is something else.")] = None,
    vs_attribute: Annotated[str | None, Text(_ATTRIBUTES, "Their attribute, if not the usual one.")] = None,
    vs_advantage: Annotated[int, Number("Their levels of Advantage.", high=100)] = 0,
    vs_disadvantage: Annotated[int, Number("Their levels of Disadvantage.")] = 0,
    vs_prowess: Annotated[int, Number("Prowess dice that they add.")] = 0,
    vs_mod: VsMod = 0,
    preview: Preview = False,
    **_common: Unpack[Common],
) -> Played[rules.Rolled]:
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
        what, attribute, advantage, disadvantage, prowess, mod, Goal(dc, against), preview, spell_dc
    )
    if vs is None:
        return playing(session, GAME, partial(rules.roll, check=check), rolls=not preview)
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
    return opposed(session, GAME, vs, contest, rolls=not preview)


def recover(
    session: Session,
    *,
    all: Annotated[bool, Flag("Out of combat: all of it, with no roll.")] = False,
    **_common: Unpack[Common],
) -> Played[rules.Recovered]:
    """The roll for Prowess as a turn starts.

    prae prowess recover -c pike
    """
    rule = partial(rules.recover, everything=all)
    return playing(session, GAME, rule, rolls=not all)


def wound(
    session: Session,
    wounds: Annotated[int, Number("The wounds")] = 1,
    *,
    heal: Annotated[bool, Flag("Remove them instead.")] = False,
    **_common: Unpack[Common],
) -> Played[rules.Wounded]:
    """Take wounds. The third is dying.

    prae prowess wound -c pike
    """
    return playing(session, GAME, lambda sheet, _: rules.wound(sheet, -wounds if heal else wounds))
