"""Aiming an area quickly, with the map's own search."""

from typing import NamedTuple

from praecli.core.numbers import ceil_div
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board import aiming, searches, sweeping
from praecli.rules.attacks import blasts
from praecli.rules.character import derived, effects
from praecli.rules.character.effects import Situation
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.tactics import gauge
from praecli.tactics.footwork import Footwork
from praecli.tactics.gauge import Arm

_WIDEST = 2


class Aimed(NamedTuple):
    worth: float
    blast: commands.Blast


def aim(ways: Footwork, blast: commands.Blast, target: str) -> Aimed | None:
    """The centre and the strings that deal most, net of allies. None if none does any good.

    Unlike `blast --best` it does not ask where each target stands,
    and spares a friend who is Desperate, or whom the element would afflict.
    """
    play, caster = ways.play, ways.play[ways.key]
    arm = Arm("blast", blast.natural, 0, blasts.damage_type(caster, blast.element, blast.natural))

    def softness(key: str) -> int:
        return -gauge.cover(play[key], arm).soak

    if blast.natural and (attack := caster.build.attacks[blast.natural]).shape:
        sweep = sweeping.best(
            ways.survey,
            caster.key,
            blast.natural,
            lambda key: max(0, attack.damage + softness(key)),
            [target],
        )
        if sweep is None or sweep.worth <= 0:
            return None
        return Aimed(sweep.worth, replace(blast, at=sweep.at, targets=()))
    situation, power = play.position.of_attacker(ways.key), Total().plus("Power", blast.power)

    def check_with(more: Situation) -> Check:
        return checks.build(caster, "blast", Adjustments(effects.stacked(situation, more), modifier=power))

    asked = replace(blast, targets=[target], harden="best")
    search = searches.of(play, asked, check_with, softness)
    element = caster.book.elements[blast.element] if blast.element else None
    afflicts_all = element is not None and any(step.every for step in element.after)
    spared, widest, places = list(search.spared), 0, ways.board.places
    for other in (play[key] for key in search.softness if key != target):
        if not other.is_ally_of(caster):
            # No wider than it takes to catch the farthest other enemy who is near.
            gap = ways.board.gap(places[target], places[other.key])
            if gap <= 2 * _WIDEST:
                widest = max(widest, ceil_div(gap, 2))
        elif not other.npc and (afflicts_all or derived.category(other) == "desperate"):
            spared.append(other.key)
    shot = aiming.best(ways.survey, replace(search, spared=spared, widest=min(search.widest, widest)))
    if shot is None or shot.expected <= 0:
        return None
    return Aimed(shot.expected, searches.aimed(asked, shot))
