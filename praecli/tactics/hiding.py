"""Whether to Hide."""

from praecli.engine import options
from praecli.engine.play import Play
from praecli.rules.character.model import Condition
from praecli.rules.rolls.odds import chance_of
from praecli.tactics import appraisal
from praecli.tactics.appraisal import Moment
from praecli.tactics.arsenal import Body
from praecli.tactics.bearings import OWN
from praecli.tactics.repertoire import Knowledge

_HIDDEN, _BREACHED = Condition("short", "hidden"), Condition("round", "breached")


def worth(knowledge: Knowledge, now: Moment, seeker: Body, impaired: bool = False) -> float:
    """Success Boosts the next attack on them, and until then they cannot attack back. Failure Breaches."""
    bearings, me = now.bearings, now.bearings.me
    play = Play.looking_at(bearings.world)
    if play.position.senses(seeker.key, me.key) is not False or me.character.is_hidden_from(seeker.character):
        return 0
    attempt = options.hiding_from(play, me.key, seeker.key).attempt
    if attempt.needed is None:
        return 0
    check = attempt.check
    chance = (
        chance_of(max(1, check.pool.value - 1), attempt.needed - check.modifier.value - 1)
        if impaired
        else float(check.chance(attempt.needed))
    )
    appraiser = knowledge.appraiser
    gained = appraisal.of_change(now, me, appraiser.by_condition(me, now.arm, _HIDDEN), "short")
    if not now.attacks:
        gained += OWN * me.stake * seeker.kind.output * min(1.0, bearings.exposure(me)) / 2
    # An ability that needs hiding can then be played.
    ploys = knowledge.repertoire(me.character).ploys(now.arm)
    gained += now.blow.marks * seeker.stake if any("hidden" in one.use.tier.needs for one in ploys) else 0
    lost = appraisal.of_change(now, me, appraiser.by_condition(me, now.arm, _BREACHED), "round")
    return chance * gained + (1 - chance) * lost
