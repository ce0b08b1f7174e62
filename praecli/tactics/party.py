"""A character's turn, as a good player would take it: in a rating, for an absent friend, or as advice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from praecli.engine import checks as fight_checks
from praecli.engine import commands, options
from praecli.engine.play import Play
from praecli.rules.attacks import scolds, weapons
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character, Condition
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.words import Duration
from praecli.tactics import appraisal, arsenal, choosing, gauge, hiding, purses, rescuing
from praecli.tactics.appraisal import Moment
from praecli.tactics.bids import Bid
from praecli.tactics.choosing import Chooser
from praecli.tactics.engaging import Engagement
from praecli.tactics.gauge import Arm
from praecli.tactics.table import opponents
from praecli.tactics.wielding import LEAST_WORTH, MOST_ACTIONS, Wielder

Plan = Literal[
    "attack",
    "finish",
    "flank",
    "threat",
    "praise",
    "cleanse",
    "defend",
    "hide",
    "close in",
    "wait",
    "lie still",
]
_COVERED = Condition("round", "covered")
_QI = Arm("strike", weapons.UNARMED, 1, "pure", is_melee=True)
# A Step back must be worth this much, for the way in again may cost the next turn's Move.
_WORTH_A_STEP = 0.5


class Reason(NamedTuple):
    """What the Action went on."""

    plan: Plan
    target: str | None = None


class _Alternative(NamedTuple):
    worth: float
    command: commands.Command
    reason: Reason


def _why(now: Moment) -> Plan:
    bearings, target = now.bearings, now.target
    if now.drops:
        return "finish"
    if now.arm.skill == "strike" and bearings.is_flanked(target, bearings.ours):
        return "flank"
    others = [foe.stake for foe in bearings.foes if foe is not target]
    return "threat" if others and target.stake > max(others) else "attack"


class Player(Wielder):
    def take_turn(self) -> Reason:
        if self.actor.state.hp <= 0:
            return Reason("lie still")
        self.get_up()
        reasons = []
        for _ in range(MOST_ACTIONS):
            before = self.table.world
            reasons.append(self._act())
            if self.table.world is before or not self.has("action"):
                break
        if not self._go_to_the_dying():
            self._step_back()
        return reasons[0]

    def _engage(self, pool: Sequence[Character]) -> Engagement:
        outlook = self.outlook
        ways = outlook.footwork
        seen = [enemy for enemy in pool if not enemy.is_hidden_from(self.actor)]
        chooser = Chooser(outlook)
        found = chooser.best(seen) if self.has("action") else None
        if found is None and ways and ways.may_move and self.has("action"):
            found = chooser.best(seen, safely=False) or Chooser(outlook, "run").best(seen, safely=False)
        elif found and ways and ways.may_move:
            found = chooser.finishing(seen, found)
        rescue = outlook.rescue
        if found and not (rescue and rescue.worth > found.worth):
            return found
        # Those who are Hidden are looked for.
        nearest = min(seen or pool, key=lambda enemy: outlook.gap(enemy.key)).key
        if rescue and not (found and (found.stand is None or found.stand.gait is None)):
            return Engagement(nearest, None, rescue.stand)
        if found or not self.has("action"):
            return found or Engagement(nearest, None)
        is_far = outlook.gap(nearest) > 2 * derived.pace(self.actor).value
        return outlook.approach(nearest, "run" if is_far else "pace", safely=True)

    def _act(self) -> Reason:
        pool = [enemy for enemy in opponents(self.table.world, self.actor) if enemy.state.hp > 0]
        if not pool:
            return Reason("wait")
        target, arm, stand, _ = self._engage(pool)
        if arm is None and self.has("action") and self.open_the_way(target):
            return self._act()
        if arm and stand and stand.gait and self.known.hides and not self.outlook.bearings.dying:
            self.hide_first(arm, target)
        self.outlook.go(stand)
        if arm is None and self.has("action") and self.open_the_way(target):
            return self._act()
        usual = arm or self.knowledge.kind(self.actor).arm
        riders = self.prepare(usual, target, 1 if arm else 0, self._kept()) if self.actor.state.hp > 0 else []
        if not self.has("action"):
            return Reason("wait")
        if self.table.world.characters[target].state.hp <= 0:
            return self._act() if arm else Reason("wait")
        now = self.moment(usual, target, 1 if arm else 0)
        other = max(self._alternatives(now), key=lambda one: one.worth, default=None)
        worth = 0.0
        if arm:
            worth = choosing.of_damage(now.target, now.blow) + (riders[0].worth if riders else 0)
        if other and other.worth > max(worth, LEAST_WORTH) and self.table.attempt(other.command) is not None:
            return other.reason
        if arm and self._strike_out(arm, target, riders):
            self._after_the_attack(now)
            return Reason(_why(now), target)
        return Reason("close in" if stand and stand.gait else "wait", target)

    def _kept(self) -> float:
        """What the Focus is worth to a dying friend who is a Move away."""
        rescue = self.outlook.rescue
        if rescue is None or rescue.stand.gait is None:
            return 0
        is_beside = rescue.patient.distances[rescue.stand.space] <= self.outlook.bearings.me.radius + 1
        return rescue.worth if is_beside else 0

    def _go_to_the_dying(self) -> bool:
        outlook = self.outlook
        rescue = outlook.rescue if self.has("focus") else None
        if rescue is None:
            return False
        outlook.go(rescue.stand)
        if self.has("focus") and self.outlook.gap(rescue.patient.key) <= 1:
            self.table.attempt(commands.Stabilize(self.key, rescue.patient.key))
        return True

    def _strike_out(self, arm: Arm, target: str, riders: Sequence[Bid]) -> bool:
        """A Blast that cannot be had without a friend gives way to another target, or another arm."""
        if self.attack(arsenal.command(self.actor, arm, target), arm, target, riders):
            return True
        outlook = self.outlook
        for foe in outlook.bearings.foes:
            for _, other in self.knowledge.prospects(self.actor, foe.character):
                is_new = (other, foe.key) != (arm, target) and arsenal.is_ready(
                    other, self.actor, outlook.fight.round
                )
                is_near = outlook.footwork is None or outlook.footwork.reaches(foe.key, other)
                if (
                    is_new
                    and is_near
                    and self.attack(arsenal.command(self.actor, other, foe.key), other, foe.key, ())
                ):
                    return True
        return False

    def _praise(self, now: Moment) -> list[_Alternative]:
        bearings, me = now.bearings, now.bearings.me
        arm = next((arm for arm in me.kind.arms if arm.skill == "scold"), None)
        if arm is None:
            return []
        punch, found = me.kind.punch(arm), []
        lowest = min(SIDES, me.character.book.constants.praise_tn - punch.modifier)
        healing = max(1, punch.pool) * min(1, (SIDES + 1 - lowest) / SIDES) * punch.amounts[0]
        for friend in bearings.friends:
            worth = appraisal.of_healing(bearings, friend, healing) if me.gap(friend) <= scolds.RANGE else 0
            if worth > now.attacks * now.blow.damage and bearings.sees(friend.at):
                praise = commands.Scold(
                    attacker=self.key, targets=[commands.ScoldTarget(friend.key)], allies=[friend.key]
                )
                found.append(_Alternative(worth, praise, Reason("praise", friend.key)))
        return found

    def _cleansings(self, now: Moment, focus: bool) -> list[_Alternative]:
        """Each is worth what its condition would still cost. A brief one is all but over."""
        me, harms = now.bearings.me, dict[str, float]()
        for held in me.character.state.conditions:
            if held.duration == "combat" or (held.duration == "round" and held.by != self.key and focus):
                change = self.knowledge.appraiser.by_condition(
                    me, now.arm, Condition("round", held.name, held.stacks), held.by
                )
                lasting: Duration = "combat" if held.duration == "combat" else "short"
                name = conditions.book_name(me.character.book, held.name)
                harms[name] = harms.get(name, 0) - appraisal.of_change(
                    now, me, change, lasting, is_after=not focus
                )
        return [
            _Alternative(harm, commands.Cleanse(self.key, name, focus), Reason("cleanse"))
            for name, harm in harms.items()
        ]

    def _alternatives(self, now: Moment) -> list[_Alternative]:
        """What the Action could do besides the attack."""
        me, found = now.bearings.me, [*self._praise(now), *self._cleansings(now, focus=False)]
        if not now.attacks:
            change = self.knowledge.appraiser.by_condition(me, now.arm, _COVERED)
            found.append(
                _Alternative(
                    appraisal.of_change(now, me, change, "round"), commands.Defend(self.key), Reason("defend")
                )
            )
            if (worth := hiding.worth(self.knowledge, now, now.target)) > 0:
                found.append(
                    _Alternative(worth, self._hiding_from(now.target.key), Reason("hide", now.target.key))
                )
        return found

    def _hiding_from(self, seeker: str) -> commands.MakeCheck:
        return options.hiding_from(Play.looking_at(self.table.world), self.key, seeker)

    def has_other_uses(self) -> bool:
        state = self.actor.state
        return bool(state.conditions or state.qi or self.outlook.bearings.dying)

    def other_focus(self, now: Moment) -> Sequence[tuple[float, commands.Command]]:
        bearings, me, state = now.bearings, now.bearings.me, self.actor.state
        found = list(super().other_focus(now))
        for patient in bearings.dying:
            if me.gap(patient) <= 1:
                found.append((rescuing.aid(bearings, patient), commands.Stabilize(self.key, patient.key)))
        if state.conditions and state.recovery:
            found += [(one.worth - purses.RECOVERY, one.command) for one in self._cleansings(now, focus=True)]
        if state.qi > 1 and me.gap(now.target) <= 1 and "qi strike" in self.actor.build.known:
            qi = min(state.qi, SIDES)
            blow = gauge.blow(me.kind.punch(_QI)._replace(pool=qi), gauge.cover(now.target.character, _QI))
            found.append(
                (
                    choosing.of_damage(now.target, blow),
                    commands.Strike(attacker=self.key, target=now.target.key, qi=qi),
                )
            )
        return found

    def _after_the_attack(self, now: Moment) -> None:
        target = self.table.world.characters[now.target.key]
        if (
            self.actor.state.conditions
            and fight_checks.chance_to_slip_away(self.actor, target.key)
            and target.is_fighting
        ):
            later = self.moment(now.arm, target.key, 0)
            if hiding.worth(self.knowledge, later, later.target) > LEAST_WORTH:
                self.table.attempt(self._hiding_from(target.key))

    def _step_back(self) -> None:
        """With a Move that is left over, a Step to where the side is safer."""
        if not self.has("move") or (ways := self.outlook.footwork) is None:
            return
        bearings = self.outlook.bearings
        if not bearings.foes or bearings.exposure(bearings.me) < 0.3:
            return
        chooser, me, here = Chooser(self.outlook), bearings.me, bearings.me.at
        least = chooser.ground(here)[0] + chooser.flanking(here) + _WORTH_A_STEP + purses.of_bleeding(me)
        worths = [
            (chooser.ground(space)[0] + chooser.flanking(space), space)
            for space in ways.grid.neighbours(here)
        ]
        for _, space in sorted([one for one in worths if one[0] > least], reverse=True):
            way = chooser.stand_at(ways, space, safely=True)
            if way and not bearings.is_flanked(me, bearings.foes, space):
                self.outlook.go(way.stand)
                return
