"""Whether to go to a dying friend, and where to stand."""

from typing import NamedTuple

from praecli.rules.character import conditions, derived, turn
from praecli.rules.rolls import tasks
from praecli.rules.rolls.odds import chance_of
from praecli.tactics.arsenal import Body
from praecli.tactics.bearings import Bearings
from praecli.tactics.footwork import Footwork, Stand

# In HP: a life; and a friend who would outlast the fight, but who is harder to save with every turn.
_A_LIFE, _A_WOUND = 30.0, 6.0
# A Punish is dared only for this much.
_WORTH_A_PUNISH = 10.0


class Rescue(NamedTuple):
    worth: float
    patient: Body
    stand: Stand


def aid(bearings: Bearings, patient: Body) -> float:
    """What it is worth to try to stabilize someone. A fight may last twice as long as it promises to."""
    room = patient.character.state.hp - derived.death_threshold(patient.character)
    loss = 1 + conditions.stacks(patient.character).get("burning", 0)
    risk = min(1.0, loss * (2 * bearings.lasts + 1) / max(1, room))
    pool, modifier = bearings.me.kind.first_aid
    chance = chance_of(pool, tasks.stabilize_tn(patient.character).value - modifier)
    return chance * max(_A_WOUND, _A_LIFE * risk * risk)


def _way_to(bearings: Bearings, ways: Footwork, patient: Body, worth: float) -> Rescue | None:
    me = bearings.me
    beside = [space for space in ways.grid.within(patient.at, me.radius + 1) if space not in bearings.taken]
    if safe := [space for space in beside if ways.is_safe(space, "pace")]:
        return Rescue(worth, patient, Stand(max(safe, key=bearings.safety), "pace"))
    if worth < _WORTH_A_PUNISH:
        return None
    stand = ways.approach(patient.key, "pace", safely=me.stake > patient.stake / 2)
    return None if stand is None else Rescue(worth / 2, patient, stand)


def best(bearings: Bearings, ways: Footwork | None) -> Rescue | None:
    """With the Focus and the Move that are left. It may be only a part of the way."""
    if not bearings.dying or not turn.left_of(bearings.actor, "focus"):
        return None
    found = []
    for patient in bearings.dying:
        worth = aid(bearings, patient)
        if bearings.me.gap(patient) <= 1:
            found.append(Rescue(worth, patient, Stand(bearings.me.at)))
        elif ways and ways.may_move and (rescue := _way_to(bearings, ways, patient, worth)):
            found.append(rescue)
    return max((one for one in found if one.worth > 0), key=lambda one: one.worth, default=None)
