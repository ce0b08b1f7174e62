"""The Illusion Arcana: what its points buy, and its touch (lines 3238 to 3260, and ruling 53)."""

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.terms import Total
from praecli.engine import damage, notices, targeting
from praecli.engine.abilities import refusals as misuses
from praecli.engine.play import Play
from praecli.engine.steps import Reach, inflict
from praecli.rules.character import conditions, derived, effects, illusions, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Condition
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.words import Own

# The caster's state, with a stack for each time that it can still touch someone.
_TOUCHES = Own("illusion touch")

_MOVED = "illusion moved"


def conjure(play: Play, use: Use, reach: Reach) -> None:
    """The Momentum spent is the points that the player shares out."""
    made = illusions.bought(play[reach.actor].build.rank("deception"), use.spent, use.points)
    play.put(conditions.end(play[reach.actor], lambda held: held.name == _TOUCHES))
    if made.touches:
        inflict(play, reach.actor, Condition("combat", _TOUCHES, made.touches), reach.actor)
    play.tell(notices.IllusionCast(use.spent, made))


def move(play: Play, use: Use, reach: Reach) -> None:
    """It acts on its caster's turn, so it goes a standard Pace once in each (a house ruling)."""
    from praecli.engine.board import zones
    from praecli.engine.board.refusals import needs_a_space, no_map

    caster = play[reach.actor]
    if play.fight is None or play.fight.board is None:
        raise Refusal(no_map())
    if reach.at is None:
        raise Usage(needs_a_space(use.label))
    if turn.taken(caster, _MOVED):
        play.forbid(misuses.used_up_this_round(use.label, caster.name, 1))
    play.put(turn.count(caster, _MOVED))
    zones.shift(play, caster.key, "illusion", reach.at, caster.book.constants.pace)


def strike(play: Play, use: Use, reach: Reach) -> None:
    """A touch as an attack: a die for each rank of Deception, plus Mind, for that rank in damage."""
    caster = play[reach.actor]
    if not effects.facts(caster).get(_TOUCHES):
        raise Refusal(
            f"{caster.name} has no Illusion with a touch left. Conjure one with points in visual and touch."
        )
    if len(reach.targets) != 1:
        raise Usage(hinted(f"That use of {use.label} is aimed at one enemy.", "needs a target"))
    target, rank = play[reach.targets[0]], caster.build.rank("deception")
    targeting.require_in_sight(play, caster, target)
    if play.position.knows(caster.key, target.key):
        from praecli.engine.board import zones

        zones.require_beside(play, caster.key, "illusion", target.key)
    defence = play.defence(target, {**play.position.of_target(target.key), "strike": 1, "melee": 1})
    mind = Total().plus("Mind", caster.build.attribute("mind"))
    adjust = Adjustments(dice=effects.total(target, "incoming dice", defence), modifier=mind)
    check, guard = checks.bare(caster.book, rank, "strike", adjust), derived.guard(target, defence).value
    roll = checks.read(check, play.dice.roll(check.pool.value))
    hit = check.succeeds(roll.highest, roll.marks.value, guard)
    play.put(conditions.reduce(caster, lambda held: held.name == _TOUCHES, 1))
    play.tell(notices.IllusionStruck(target.name, roll.dice, roll.result.value, guard, hit))
    if hit:
        damage.deal_aside(
            play, target.key, Total.of(use.label, rank, "ruling 53"), "psychic", defence, caster.key
        )
