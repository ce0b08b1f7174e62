"""What a step is worth, by what it would change. So homebrew has a worth too."""

from typing import NamedTuple

from praecli.rules.character import conditions, derived, effects, turn
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character, Condition
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import Duration, Resource
from praecli.tactics import gauge
from praecli.tactics.arsenal import Body, Kind
from praecli.tactics.bearings import OWN, Bearings
from praecli.tactics.gauge import Arm

# In HP, for a turn: a Mark that is Momentum or Power, a Move, a Focus, and threatening those around.
_SPARE_MARK, _MOVE, _FOCUS, _THREAT = 0.5, 0.3, 0.7, 0.5
# Someone who Bleeds does so about this often in a turn.
_ACTS = 2.2
_RESOURCES: dict[Resource, float] = {
    "momentum": 0.9,
    "alacrity": 1.4,
    "flourish": 1.2,
    "qi": 0.9,
    "reinforce": 1,
}
_POWER_TO_BLAST, _POWER_OTHERWISE = 1.2, 0.3


class Fitness(NamedTuple):
    """In HP, or the change in it."""

    # Dealt in a turn, and taken from each attack.
    offence: float
    suffering: float
    # Lost in each round, and absorbed before any is.
    upkeep: float
    shield: int
    # Dealt to everyone adjacent, with the next attack.
    spikes: int
    # Above 0 if enemies would rather attack anyone else.
    overlooked: int

    def less(self, other: "Fitness") -> "Fitness":
        return Fitness(
            self.offence - other.offence,
            self.suffering - other.suffering,
            self.upkeep - other.upkeep,
            self.shield - other.shield,
            self.spikes - other.spikes,
            self.overlooked - other.overlooked,
        )


def fitness(character: Character, kind: Kind, arm: Arm, given: Situation = NOTHING) -> Fitness:
    foe, stacks = kind.foe, conditions.stacks(character)
    made = gauge.blow(gauge.punch(character, arm, given), gauge.cover(foe.rested, arm))
    dealt = made.damage if arm.skill == "strike" else made.damage + _SPARE_MARK * made.marks
    offence = dealt * turn.left_of(character, "action") * (len(character.build.routine) or 1)
    offence += _MOVE * min(2, turn.left_of(character, "move"))
    offence += _FOCUS * min(turn.left_of(character, "focus"), kind.tricks)
    offence += _THREAT if arm.is_melee and turn.threatens(character) else 0
    suffering = gauge.blow(foe.punch(foe.arm), gauge.cover_in(character, foe.arm, given)).damage
    if effects.total(character, "retaliation").value:
        suffering -= max(0, derived.punish(character).value - 1)
    upkeep = stacks.get("burning", 0) + _ACTS * stacks.get("bleeding", 0)
    spikes = derived.punish(character).value if effects.total(character, "spikes", {"attack": 1}).value else 0
    overlooked = min(1, effects.total(character, "overlooked").value)
    return Fitness(offence, suffering, upkeep, derived.reinforce(character), spikes, overlooked)


def of_resource(body: Body, resource: Resource) -> float:
    if resource == "power":
        return _POWER_TO_BLAST if body.kind.arm.skill == "blast" else _POWER_OTHERWISE
    return _RESOURCES.get(resource, 0)


class Appraiser:
    """Each change is worked out once, on someone rested with only the stances and conditions that matter."""

    def __init__(self) -> None:
        self._fitness: dict[tuple[object, ...], Fitness] = {}
        self._changes: dict[tuple[object, ...], Fitness] = {}

    def _of(
        self, kind: Kind, arm: Arm, stances: tuple[str, ...], held: tuple[Condition, ...], state: str = ""
    ) -> Fitness:
        question = (kind, arm, stances, held, state)
        if question not in self._fitness:
            character = kind.rested.with_state(stances=stances)
            for condition in held:
                character = conditions.add(character, condition)
            self._fitness[question] = fitness(character, kind, arm, {state: 1} if state else NOTHING)
        return self._fitness[question]

    def by_condition(self, body: Body, arm: Arm, new: Condition, renewer: str | None = None) -> Fitness:
        """On top of what they hold, but for a Round one from the `renewer`, which ends with this turn."""
        state = body.character.state
        alike = [one for one in state.conditions if one.name == new.name]
        stacks = sum([one.stacks for one in alike if one.duration != "round" or one.by != renewer])
        question = (body.kind, arm, state.stances, new, stacks)
        found = self._changes.get(question)
        if found is None:
            held = (new._replace(stacks=stacks),) if stacks else ()
            found = self._changes[question] = self._of(body.kind, arm, state.stances, (*held, new)).less(
                self._of(body.kind, arm, state.stances, held)
            )
        return found

    def by_stance(self, body: Body, arm: Arm, stance: str) -> Fitness:
        held = body.character.state.stances
        after = tuple(one for one in held if one != stance) if stance in held else (*held, stance)
        return self._of(body.kind, arm, after, ()).less(self._of(body.kind, arm, held, ()))

    def by_circumstance(self, body: Body, state: str) -> Fitness:
        """Such as a zone gives those who stand in it."""
        kind = body.kind
        if (kind, state) not in self._changes:
            self._changes[kind, state] = self._of(kind, kind.arm, (), (), state).less(
                self._of(kind, kind.arm, (), ())
            )
        return self._changes[kind, state]


class Moment(NamedTuple):
    """Whose ploy it is, and the attack that they mean to make."""

    bearings: Bearings
    arm: Arm
    target: Body
    blow: gauge.Blow
    # 1 while that attack is still to be made in this turn, and otherwise 0.
    attacks: int

    @property
    def drops(self) -> bool:
        """Whether a hit should drop the target."""
        return self.blow.damage >= self.target.character.state.hp * self.blow.chance


def _of_spikes(now: Moment, body: Body, spikes: int) -> float:
    """They hurt friends too, and add nothing to a blow that drops its target."""
    bearings, worth = now.bearings, 0.0
    for foe in bearings.foes:
        if foe.gap(body) <= 1:
            stands = 1 - now.blow.chance if foe is now.target and now.drops else 1
            worth += stands * foe.stake * min(spikes, foe.character.state.hp)
    near = [friend.stake for friend in bearings.friends if bearings.board and friend.gap(body) <= 1]
    return worth - spikes * sum(near)


def of_change(now: Moment, body: Body, change: Fitness, duration: Duration, is_after: bool = False) -> float:
    """What a change to someone does for their own side, over as long as it lasts."""
    bearings = now.bearings
    is_ours = body.character.build.npc == bearings.actor.build.npc
    if is_ours:
        rounds, theirs, own = bearings.rounds, now.target.stake, OWN * body.stake
    else:
        # An enemy lasts only until the side has dealt with them.
        left = body.character.state.hp - (now.blow.damage if body is now.target else 0)
        rounds = max(0.0, min(bearings.rounds, left / (2 * bearings.me.kind.output or 1)))
        theirs, own = OWN * bearings.me.stake, body.stake
    at_once = now.attacks if body is bearings.me and not is_after else 0
    later = max(0.0, rounds - 0.5) if body is bearings.me else rounds
    if duration == "short":
        turns, rounds = at_once or min(1.0, later), min(1.0, rounds)
    elif duration == "round":
        turns, rounds = at_once + min(1.0, later), min(1.0, rounds)
    else:
        turns = at_once + later
    worth = theirs * change.offence * turns - own * change.upkeep * rounds
    if change.spikes:
        worth += _of_spikes(now, body, change.spikes)
    if change.overlooked and is_ours and (others := [one for one in bearings.ours if one is not body]):
        # Their blows fall on the others, and it may well be on the weakest.
        blows = bearings.exposure(body) * body.kind.foe.output * rounds
        worth += OWN * blows * (body.stake - max(one.stake for one in others))
    if change.suffering or change.shield:
        attacks = bearings.exposure(body)
        if duration == "short":
            attacks = min(1.0, attacks)
        elif duration != "round":
            attacks = (attacks + 0.7) / 2 * rounds
        if body is now.target and not is_after:
            attacks += now.attacks
        worth += own * (change.shield * min(0.9, 0.8 * attacks) - change.suffering * attacks)
    return worth


def of_healing(bearings: Bearings, body: Body, amount: float) -> float:
    """Healing stops at the top of a Health Category, and matters only while the fight lasts."""
    character = body.character
    top = derived.category_tops(character).get(derived.category(character), 0)
    room = min(top, derived.max_hp(character).value) - character.state.hp
    return OWN * body.stake * max(0, min(amount, room)) * min(1.0, 0.3 + bearings.rounds / 2)


def of_step(appraiser: Appraiser, now: Moment, step: Step, body: Body, times: float, is_after: bool) -> float:
    """What a step does for the side of whoever it is done to."""
    bearings = now.bearings
    arm = now.arm if body is bearings.me else body.kind.arm
    if step.condition is not None:
        condition = conditions.parse(body.character.book, step.condition)
        if times != 1:
            condition = condition._replace(stacks=condition.stacks * max(1, round(times)))
        change = appraiser.by_condition(body, arm, condition, bearings.me.key)
        if body is bearings.me and change.offence < 0 and not is_after:
            # Last turn's still hampers this turn's attack.
            change = appraiser.by_condition(body, arm, condition)
        return of_change(now, body, change, condition.duration, is_after)
    if step.stance is not None:
        return of_change(now, body, appraiser.by_stance(body, arm, step.stance), "combat", is_after)
    if step.gain is not None:
        is_spent_now = step.gain == "power" and body is bearings.me and now.attacks and not is_after
        lasting = 1 if is_spent_now else min(1.0, max(0.0, bearings.rounds - 0.5))
        return of_resource(body, step.gain) * (step.amount * times + step.plus) * lasting
    if step.heal is not None:
        return of_healing(bearings, body, step.heal * times + step.plus)
    if step.damage is None:
        return 0
    hurt = max(
        0, step.damage * times + step.plus - gauge.cover(body.character, arm._replace(kind=step.type)).soak
    )
    return -OWN * body.stake * hurt if body.character.is_ally_of(bearings.actor) else -body.of_losing(hurt)
