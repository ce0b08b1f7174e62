"""Aiming an area quickly, with the map's own search."""

from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board import aiming, zones
from praecli.rules.attacks import blasts
from praecli.rules.character import derived, effects
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments
from praecli.tactics.footwork import Footwork


def aim(ways: Footwork, blast: commands.Blast, target: str | None) -> tuple[float, commands.Blast] | None:
    """The centre and the strings that deal most, net of allies, and how much that is.

    Unlike `blast --best` it asks only for Armor, and not for each target's whole situation.
    """
    play, survey, caster = ways.play, ways.survey, ways.play[ways.key]
    situation = play.position.of_attacker(ways.key)
    pattern, natural = blast.pattern, blast.natural
    check = checks.build(caster, "blast", Adjustments(situation))
    ignores_armor = blasts.damage_type(caster, blast.element, natural) in ("psychic", "pure")
    needed = pattern.tn(caster.book).value - check.modifier.value - blast.power
    drawn = effects.total(caster, "modifier", {"blast": 1, "powered": 1}).value
    marks = aiming.marks(survey, ways.key, [target] if target else ())
    search = aiming.Search(
        ways.key,
        pattern.range(caster.book),
        pattern.wide,
        blasts.damage(caster, check, pattern, natural).value,
        [1.0] if natural else aiming.chances(check.pool.value, needed),
        {
            zone.spaces[0]: aiming.chances(check.pool.value, needed - drawn)
            for zone in (zones.powered(play, ways.key) if ways.board.zones and not natural else ())
        },
        may_widen=not natural,
        softness={key: 0 if ignores_armor else -derived.armor(play[key]).value for key in marks.weighed},
        spared=marks.spared,
        required=[target] if target else (),
        shapes=not natural and effects.total(caster, "shaping").value > 0,
    )
    shot = aiming.best(survey, search, lambda there: not survey.line(ways.place, there, ways.key).blind)
    if shot is None:
        return None
    pattern = replace(
        pattern, hard=pattern.hard + shot.hard, wide=pattern.wide + shot.wide, long=pattern.long + shot.long
    )
    aimed = replace(blast, pattern=pattern, at=shot.centre, shaped=shot.shaped, harden=None, targets=())
    return shot.expected, aimed
