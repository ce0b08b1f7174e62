"""What a Blast's search has to go on, for `blast --best` and for simulated casters alike."""

from collections.abc import Callable

from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.engine.board import zones
from praecli.engine.board.aiming import Search, Shot
from praecli.engine.commands import Blast
from praecli.engine.play import Play
from praecli.rules.attacks import blasts
from praecli.rules.character import effects
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES, chance_of


def _chances(check: Check, tn: int, adds_strings: bool) -> list[float]:
    """That the highest die is enough, and so for each further point of TN."""
    if not adds_strings:
        return [1.0]
    faces = range(tn - check.modifier.value, SIDES + 1)
    return [chance_of(check.pool.value, face) for face in faces] or [0.0]


def of(
    play: Play, blast: Blast, check_with: Callable[[Situation], Check], softness: Callable[[str], int]
) -> Search:
    """`check_with` is the caster's check where more holds, and `softness` what a victim adds to damage.

    Nobody aims at the Hidden (ruling 132), and no damage to enemies is worth a dying friend.
    """
    caster, pattern, named = play[blast.attacker], blast.pattern, blast.targets
    check, tn = check_with(NOTHING), pattern.tn(caster.book).value
    adds_strings = blast.harden == "best" and not blast.natural
    weighed = [
        one
        for one in (play[key] for key in play.survey().standing())
        if one.is_ally_of(caster) or one.key in named or not one.is_hidden_from(caster)
    ]
    dying = [one.key for one in weighed if one.is_ally_of(caster) and one.state.hp <= 0]
    return Search(
        caster.key,
        pattern.range(caster.book),
        pattern.wide,
        blasts.damage(caster, check, pattern, blast.natural).value,
        _chances(check, tn, adds_strings),
        {
            zone.spaces[0]: _chances(check_with({"powered": 1}), tn, adds_strings)
            for zone in zones.powered(play, caster.key)
        },
        widest=LIMIT if adds_strings and not pattern.wide else 0,
        softness={one.key: softness(one.key) for one in weighed},
        required=named,
        spared=[key for key in dying if key not in named],
        centre=blast.at,
        shapes=not blast.shaped and effects.total(caster, "shaping").value > 0,
        has_line=blast.element is not None and caster.book.elements[blast.element].line,
    )


def aimed(blast: Blast, shot: Shot) -> Blast:
    """With the centre and the strings that a search has found."""
    old = blast.pattern
    pattern = replace(old, hard=old.hard + shot.hard, wide=old.wide + shot.wide, long=old.long + shot.long)
    harden = None if blast.harden == "best" else blast.harden
    return replace(blast, at=shot.centre, pattern=pattern, harden=harden, shaped=blast.shaped or shot.shaped)
