"""Aiming an area quickly, with the map's own search."""

from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board import aiming, searches
from praecli.rules.attacks import blasts
from praecli.rules.character import derived, effects
from praecli.rules.character.effects import Situation
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.tactics.footwork import Footwork


def aim(ways: Footwork, blast: commands.Blast, target: str | None) -> tuple[float, commands.Blast] | None:
    """The centre and the strings that deal most, net of allies, and how much that is.

    Unlike `blast --best` it asks only for Armor, not each target's whole situation, and weighs no line.
    """
    play, caster = ways.play, ways.play[ways.key]
    situation, power = play.position.of_attacker(ways.key), Total().plus("Power", blast.power)
    ignores_armor = blasts.damage_type(caster, blast.element, blast.natural) in ("psychic", "pure")

    def check_with(more: Situation) -> Check:
        return checks.build(caster, "blast", Adjustments(effects.stacked(situation, more), modifier=power))

    def softness(key: str) -> int:
        return 0 if ignores_armor else -derived.armor(play[key]).value

    asked = replace(blast, targets=[target] if target else (), harden="best")
    search = replace(searches.of(play, asked, check_with, softness), has_line=False)
    shot = aiming.best(ways.survey, search)
    return None if shot is None else (shot.expected, replace(searches.aimed(asked, shot), targets=()))
