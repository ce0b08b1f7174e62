"""The vitals commands."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Unpack

from praecli.actions.guests.options import Against, Dc, Mod, Preview, Vs, VsMod, only_with
from praecli.actions.guests.sheets import opposed, playing
from praecli.actions.parameters import Common, Flag, Names, Number, Text, at_most_one
from praecli.actions.session.current import Session
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.vitals import rules
from praecli.systems.vitals.character import GAME


def roll(
    session: Session,
    stat: Annotated[str, Text("STAT")],
    *,
    trait: Annotated[Sequence[str], Names("TRAIT", "A trait that applies: one of each kind.")] = (),
    edge: Annotated[int, Number("Edges: a d6 each.", high=100)] = 0,
    superiority: Annotated[bool, Flag("Keep the better of two d10s.")] = False,
    mod: Mod = 0,
    dc: Dc = None,
    against: Against = None,
    vs: Vs = None,
    vs_skill: Annotated[str | None, Text("STAT", "Their stat, if it is another.")] = None,
    vs_trait: Annotated[Sequence[str], Names("TEXT", "A trait of theirs that applies.")] = (),
    vs_edge: Annotated[int, Number("Their edges.", high=100)] = 0,
    vs_superiority: Annotated[bool, Flag("They keep the better of two d10s.")] = False,
    vs_mod: VsMod = 0,
    preview: Preview = False,
    **_common: Unpack[Common],
) -> Played[rules.Rolled]:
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
    check = rules.Check(stat, trait, edge, superiority, mod, Goal(dc, against), preview)
    if vs is None:
        return playing(session, GAME, partial(rules.roll, check=check), rolls=not preview)
    theirs = rules.Check(vs_skill or stat, vs_trait, vs_edge, vs_superiority, vs_mod, Goal(), preview)
    contest = partial(rules.contest, check=check, their_check=theirs)
    return opposed(session, GAME, vs, contest, rolls=not preview)


def damage(
    session: Session,
    vital: Annotated[str, Text("health|focus|confidence")],
    amount: Annotated[int, Number("The damage")],
    **_common: Unpack[Common],
) -> Played[rules.Damaged]:
    """Lose Health, Focus or Confidence.

    prae vitals damage health 2 -c sol
    """
    return playing(session, GAME, lambda sheet, _: rules.damage(sheet, vital, amount))


def rest(
    session: Session, kind: Annotated[str, Text("short|long|complete")], **_common: Unpack[Common]
) -> Played[rules.Rested]:
    """Rest: 1 of each straight after a conflict, half overnight, or all.

    prae vitals rest long -c sol
    """
    return playing(session, GAME, lambda sheet, _: rules.rest(sheet, kind))
