"""What a ploy is worth now, and for whom, before its price."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.engine.board.grid import Space
from praecli.rules.character import effects
from praecli.rules.tables.effects import Step
from praecli.tactics import appraisal, choosing, grounds, hiding, shifting
from praecli.tactics.appraisal import Moment
from praecli.tactics.arsenal import Body
from praecli.tactics.repertoire import Knowledge, Ploy

# Movement that comes with an ability's other effects is not looked into until it is granted.
SOME_MOVEMENT = 0.4
# An attack of about three dice shows a given face this often.
_SHOWS_A_FACE = 0.27
_FOR_ENEMIES = ("target", "hit", "damaged")


class Bid(NamedTuple):
    worth: float
    ploy: Ploy
    target: str | None = None
    ally: str | None = None
    at: Space | None = None


def _recipients(now: Moment, step: Step, spaces: int, chosen: Body | None, aimed: Body) -> Sequence[Body]:
    bearings, me = now.bearings, now.bearings.me
    if step.to == "self":
        return (me,)
    if step.to in _FOR_ENEMIES:
        return (aimed if step.to == "target" else now.target,)
    if step.to in ("ally", "friend"):
        return (chosen,) if chosen else ()
    friends = [one for one in bearings.friends if step.to == "side" or me.gap(one) <= spaces]
    if step.to != "around":
        return [me, *friends] if step.to == "us" else friends
    return [*friends, *(foe for foe in bearings.foes if me.gap(foe) <= spaces)] if bearings.board else ()


def of_steps(
    knowledge: Knowledge,
    now: Moment,
    steps: Sequence[tuple[Step, bool]],
    spaces: int,
    chosen: Body | None,
    aimed: Body,
) -> float:
    """`chosen` is the ally whom they are for, and `aimed` whoever a step for the target goes to."""
    bearings, total = now.bearings, 0.0
    actor = bearings.actor
    for step, is_after in steps:
        if step.says is not None or step.swaps or step.provokes:
            continue
        chance = now.blow.chance if is_after and (step.to in _FOR_ENEMIES or "hit" in step.when) else 1
        for body in _recipients(now, step, spaces, chosen, aimed):
            is_ours, times = body.character.build.npc == actor.build.npc, 1.0
            if step.enemy if is_ours else step.friendly:
                continue
            if is_after and body is now.target and now.drops and not step.against:
                continue
            if step.when or step.unless or step.any or step.per:
                situation = dict(knowledge.repertoire(actor).attacking(now.arm))
                if step.to == "target" and bearings.is_protected(body, bearings.foes):
                    situation["protected"] = 1
                if not effects.holds(step, body.character if step.to == "target" else actor, situation):
                    continue
                times = now.blow.marks if step.per == "marks" else effects.times(step, actor, situation)
            recipient = bearings.me if step.against else body
            worth = chance * appraisal.of_step(knowledge.appraiser, now, step, recipient, times, is_after)
            total += worth if is_ours or step.against else -worth
    return total


def _of_movement(now: Moment, ploy: Ploy, chosen: Body | None, aimed: Body) -> float:
    bearings, tier = now.bearings, ploy.use.tier
    if not tier.moves or bearings.board is None:
        return 0
    step = tier.moves[0]
    if "protected" in step.when and not bearings.is_protected(aimed, bearings.foes):
        return 0
    if ploy.timing == "with" or step.move is None:
        return SOME_MOVEMENT
    subjects = _recipients(now, step, ploy.use.range or 0, chosen, aimed)
    tether = shifting.Tether(now.target.key, now.arm.spaces) if now.attacks else None
    shifts = (shifting.best(bearings, body, step.move, step.amount + step.plus, tether) for body in subjects)
    return max((shift.gain for shift in shifts if shift), default=0)


def _of_code(knowledge: Knowledge, now: Moment, ploy: Ploy) -> Bid | None:
    """What no row's steps can show."""
    bearings, target, me = now.bearings, now.target, now.bearings.me
    match ploy.use.tier.function:
        case "weak spot":
            near = (foe for foe in bearings.foes if me.gap(foe) <= (ploy.use.range or 0))
            fresh = [foe for foe in near if not effects.facts(foe.character).get("weak spot")]
            if foe := max(fresh, key=lambda foe: foe.character.state.hp, default=None):
                hits = foe.character.state.hp / (me.kind.output or 1)
                return Bid(_SHOWS_A_FACE * foe.stake * min(hits, 8), ploy, foe.key)
        case "shatter" if target.character.state.hp > now.blow.damage:
            lost = appraisal.of_resource(me, "momentum") if bearings.friends and bearings.rounds > 1 else 0
            return Bid(now.blow.marks * (target.stake - lost), ploy)
        case "store marks" if target.character.state.hp <= me.kind.punch(now.arm).amounts[0] - 2:
            return Bid(now.blow.marks * appraisal.of_resource(me, "power"), ploy)
        case "vanish" if now.attacks:
            return Bid(hiding.worth(knowledge, now, target, impaired=True), ploy, target.key)
        case "illusion strike" if effects.facts(me.character).get("illusion touch"):
            return _touch(now, ploy)
    return None


def _touch(now: Moment, ploy: Ploy) -> Bid | None:
    bearings = now.bearings
    zones = bearings.board.zones if bearings.board else ()
    spaces = [
        space
        for zone in zones
        if (zone.by, zone.kind) == (bearings.me.key, "illusion")
        for space in zone.spaces
    ]
    near = [foe for foe in bearings.foes if any(foe.distances[space] <= foe.radius + 1 for space in spaces)]
    foe = max(near, key=lambda foe: foe.stake, default=None)
    return None if foe is None else Bid(bearings.actor.build.rank("deception") * foe.stake, ploy, foe.key)


def _of_attack(knowledge: Knowledge, now: Moment, ploy: Ploy) -> Bid | None:
    """A Trick that is an attack of its own, with whatever its steps do to the dice."""
    bearings, me, needs = now.bearings, now.bearings.me, ploy.use.tier.needs
    arm = next((arm for arm in me.kind.arms if arm.skill in needs), None)
    if arm is None or me.gap(now.target) > arm.spaces:
        return None
    blow = choosing.blow(bearings, now.target, arm, False, 0)
    own = now._replace(arm=arm, blow=blow, attacks=1)
    worth = choosing.of_damage(now.target, blow) + of_steps(knowledge, own, ploy.steps, 0, None, now.target)
    return Bid(worth, ploy, now.target.key)


def _in_range(me: Body, others: Sequence[Body], spaces: int) -> list[Body]:
    """A range of 0 is no limit."""
    return [one for one in others if not spaces or me.gap(one) <= spaces]


def best(knowledge: Knowledge, now: Moment, ploy: Ploy) -> Bid | None:
    """With the target, the ally or the space that makes the most of it."""
    bearings, me, use = now.bearings, now.bearings.me, ploy.use
    if ploy.timing == "attack":
        return _of_attack(knowledge, now, ploy)
    if use.tier.function and not use.tier.zone:
        return _of_code(knowledge, now, ploy)
    spaces, laid, at = use.range or 0, 0.0, None
    if use.tier.zone:
        spot = grounds.best(knowledge.appraiser, now, use)
        if spot is None:
            return None
        laid, at = spot
    choices: list[tuple[Body | None, Body]] = [(None, now.target)]
    if ploy.helps:
        selves = [me] if any(step.to == "friend" for step, _ in ploy.steps) else []
        choices = [(one, now.target) for one in (*selves, *_in_range(me, bearings.friends, spaces))]
    elif ploy.aims and ploy.timing == "before":
        foes = [foe for foe in bearings.foes if not foe.character.is_hidden_from(me.character)]
        others = foes if use.tier.hostile else [*foes, *bearings.friends]
        choices = [(None, one) for one in _in_range(me, others, spaces)]
    elif ploy.aims and spaces and me.gap(now.target) > spaces:
        return None
    found = None
    for chosen, aimed in choices:
        worth = (
            laid
            + of_steps(knowledge, now, ploy.steps, spaces, chosen, aimed)
            + _of_movement(now, ploy, chosen, aimed)
        )
        if found is None or worth > found.worth:
            ally = chosen.key if chosen and chosen is not me else None
            found = Bid(worth, ploy, aimed.key if ploy.aims else None, ally, at)
    return found
