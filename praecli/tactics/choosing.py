"""Choosing a target, an arm and a space together, for the most that they are worth."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from praecli.engine.board.grid import Space
from praecli.engine.commands import Gait
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.tactics import arsenal, gauge
from praecli.tactics.arsenal import Body
from praecli.tactics.bearings import OWN, Bearings
from praecli.tactics.engaging import Engagement, Outlook
from praecli.tactics.footwork import Footwork, Stand
from praecli.tactics.gauge import Arm, Blow
from praecli.tactics.rescuing import Rescue

# What a flank is worth to the friend who shares it; a Mark that is Momentum or Power; and a harmful space.
_FLANK, _SPARE_MARK, _HAZARD = 1.0, 0.6, 4.0
# Staying beside a friend, when help between the two holds only there.
_TIE = 2.5
# How much of its damage a Blast adds for each enemy who stands near its target.
_SPLASH = 0.3
_STACKS: dict[Gait, int] = {"pace": 0, "run": 1, "sprint": 2}
# One stack of Impaired on the next attack, and of Breached until then.
_EXERTION = 2.5
# A Move must be worth this much, so that nobody shuffles for nothing.
_TROUBLE = 0.15
_MOST_LOOKS, _NEAR_ENOUGH = 3, 0.7


def of_damage(target: Body, blow: Blow) -> float:
    return target.of_losing(blow.damage, blow.chance)


def blow(bearings: Bearings, target: Body, arm: Arm, flanked: bool, threats: int, lost: int = 0) -> Blow:
    """`lost` are the dice that the way there, or the line of the shot, takes away."""
    actor, kind = bearings.actor, bearings.me.kind
    cover = gauge.cover(target.character, arm, flanked, bearings.is_protected(target, bearings.foes))
    punch = kind.punch(arm, threats, flanked)
    if punch.hardens and actor.state.power:
        punch = punch._replace(modifier=punch.modifier + actor.state.power)
    return gauge.blow(punch, cover, gauge.dice_now(actor, arm) - kind.dice[arm] - lost)


class _Spot(NamedTuple):
    """The most that an attack from a space could give. The way there and the line are not yet asked."""

    hope: float
    space: Space
    flanked: bool
    threats: int


class _Way(NamedTuple):
    stand: Stand
    cost: float


class Chooser:
    def __init__(self, outlook: Outlook, gait: Gait = "pace") -> None:
        self.bearings, self.ways, self.gait = outlook.bearings, outlook.footwork, gait
        self._grounds: dict[Space, tuple[float, int]] = {}
        self._bonuses = self._marked_spaces(outlook.rescue)

    def _marked_spaces(self, rescue: Rescue | None) -> dict[Space, float]:
        """What lies on a space, and who is next to it, adds to its worth or takes from it."""
        bearings, ways, bonuses = self.bearings, self.ways, defaultdict[Space, float](float)
        if ways is None:
            return {}
        me, within = bearings.me, ways.grid.within
        if rescue:
            # Whoever attacks from where they are can go to the patient afterwards.
            for space in {me.at, rescue.stand.space, *within(rescue.patient.at, me.radius + 1)}:
                bonuses[space] += rescue.worth
        for friend in bearings.tied_to(me):
            for space in within(friend.at, me.radius + friend.radius + 1):
                bonuses[space] += _TIE
        for zone in ways.board.zones:
            row = bearings.actor.book.zones[zone.kind]
            is_boon = row.for_allies and zone.by != me.key and not ways.survey.is_hostile(zone, me.key)
            if is_boon or row.hurts_staying:
                for space in {near for own in zone.spaces for near in within(own, me.radius + row.range)}:
                    bonuses[space] += _FLANK if is_boon else -_HAZARD
        return bonuses

    def ground(self, space: Space) -> tuple[float, int]:
        """What it is worth to end on a space, whoever is attacked from it; and the enemies next to it."""
        found = self._grounds.get(space)
        if found is None:
            safety, threats = self.bearings.safety(space)
            trouble = 0 if space == self.bearings.me.at else _TROUBLE
            found = self._grounds[space] = safety + self._bonuses.get(space, 0) - trouble, threats
        return found

    def flanking(self, space: Space) -> float:
        """What friends gain by the Flanks that the actor would make there."""
        bearings, me = self.bearings, self.bearings.me
        apart = [one for one in bearings.friends if not one.would_touch(me, space)]
        near = [foe for foe in bearings.foes if foe.would_touch(me, space)]
        return _FLANK * len([foe for foe in near if any(one.gap(foe) <= 1 for one in apart)])

    def _worth(self, target: Body, arm: Arm, flanked: bool, threats: int, in_the_way: int = 0) -> float:
        bearings, kind = self.bearings, self.bearings.me.kind
        expected = blow(bearings, target, arm, flanked, threats, in_the_way + _STACKS[self.gait])
        worth = of_damage(target, expected)
        if arm.name in bearings.actor.build.routine:
            worth *= kind.for_action(arm, target.kind) / (kind.alone(arm, target.kind) or 1)
        if arm.skill == "blast" and self.ways:
            beside = [foe.stake for foe in bearings.foes if foe is not target and foe.gap(target) <= 2]
            worth += _SPLASH * expected.damage * sum(beside)
        if arm.skill != "strike" and bearings.rounds > 1:
            worth += _SPARE_MARK * expected.marks
        return worth - OWN * bearings.me.stake * target.kind.backlash * expected.chance

    def _farthest(self, ways: Footwork, safely: bool) -> int:
        """Whoever is pinned can safely take only a Step."""
        most = ways.allowance(self.gait)
        return 1 if safely and most > 1 and ways.is_pinned else most

    def _spaces(self, ways: Footwork, target: Body, arm: Arm, safely: bool) -> list[Space]:
        """Those that are worth a look. For a shot, that is a Step or else the nearest that are in range."""
        me, most, grid = self.bearings.me, self._farthest(ways, safely), ways.grid
        reach, here, there = arm.spaces + target.radius + me.radius, me.distances, target.distances
        if arm.is_melee:
            return [space for space in grid.within(target.at, reach) if here[space] <= most]
        has_far_to_look = self.bearings.dying or not (
            ways.board.terrain.is_clear or ways.reaches(target.key, arm)
        )
        if not has_far_to_look:
            most = min(most, max(1, here[target.at] - reach))
        return [space for space in grid.within(me.at, most) if there[space] <= reach]

    def _spots(self, ways: Footwork, target: Body, arm: Arm, safely: bool) -> list[_Spot]:
        bearings, me, spots = self.bearings, self.bearings.me, []
        partners = [one for one in bearings.friends if one.gap(target) <= 1]
        was_flanked = len(partners) > 1 and bearings.is_flanked(target, partners)
        worths: dict[tuple[bool, int], float] = {}
        minds_threats = me.kind.minds_threats(arm)
        for space in self._spaces(ways, target, arm, safely):
            if space in bearings.taken:
                continue
            (hope, threats), flanked = self.ground(space), was_flanked
            if not flanked and target.would_touch(me, space):
                flanked = any(not partner.would_touch(me, space) for partner in partners)
                hope += _FLANK if flanked else 0
            case = flanked, threats if minds_threats else 0
            if case not in worths:
                worths[case] = self._worth(target, arm, *case)
            spots.append(_Spot(hope + worths[case], space, *case))
        spots.sort(reverse=True)
        return spots

    def stand_at(self, ways: Footwork, space: Space, safely: bool) -> _Way | None:
        """A Move to a space, and what its Punishes, its hazards and its exertion cost."""
        me, cost = self.bearings.me, _EXERTION * _STACKS[self.gait]
        if space == me.at:
            return _Way(Stand(space), 0)
        is_safe = ways.is_safe(space, self.gait)
        if is_safe and not ways.field.hazards:
            return _Way(Stand(space, self.gait), cost)
        route = ways.route_to(space, self.gait) if is_safe or not safely else None
        if route is None:
            return None
        punishers = (self.bearings.world.characters[key] for key in ways.field.names(route.punishers))
        hurt = sum(derived.punish(enemy).value for enemy in punishers) + _HAZARD * route.hazards
        if hurt >= me.character.state.hp:
            return None
        return _Way(Stand(space, self.gait), cost + OWN * me.stake * hurt)

    def _against(self, target: Body, arm: Arm, safely: bool, least: float) -> Engagement | None:
        """From the best space, if that is worth more than has been found."""
        ways, found = self.ways, None
        if ways is None:
            worth = self._worth(target, arm, False, 0)
            return Engagement(target.key, arm, None, worth) if worth > least else None
        for hope, space, flanked, threats in self._spots(ways, target, arm, safely):
            if hope <= least:
                break
            way = self.stand_at(ways, space, safely)
            in_the_way = None if way is None else ways.in_the_way(space, target.key, arm)
            if way is None or in_the_way is None:
                continue
            worth = hope - way.cost
            if in_the_way:
                worth -= self._worth(target, arm, flanked, threats)
                worth += self._worth(target, arm, flanked, threats, in_the_way)
            if worth > least:
                found, least = Engagement(target.key, arm, way.stand, worth), worth
        return found

    def _aims(self, pool: Sequence[Character], safely: bool) -> list[tuple[float, Body, Arm]]:
        """Each target with each arm that might reach them, by its worth with nothing in the way."""
        bearings, ways, me, aims = self.bearings, self.ways, self.bearings.me, []
        most = self._farthest(ways, safely) if ways else 0
        for target in map(bearings.body_of, pool):
            far = me.gap(target) - most
            for worth, arm in me.kind.prospects(target.kind):
                if far <= arm.spaces and arsenal.is_ready(arm, bearings.actor, bearings.round):
                    aims.append((target.of_losing(worth) - _TROUBLE * me.gap(target), target, arm))
        aims.sort(key=itemgetter(0), reverse=True)
        return aims

    def best(self, pool: Sequence[Character], safely: bool = True) -> Engagement | None:
        """Once one is found, only a few more are looked into, and only those that come near it."""
        found: Engagement | None = None
        first, looks = 0.0, 0
        for hope, target, arm in self._aims(pool, safely):
            if found and (looks >= _MOST_LOOKS or hope < _NEAR_ENOUGH * first):
                break
            if found is None:
                first, looks = hope, 0
            found = self._against(target, arm, safely, found.worth if found else -inf) or found
            looks += 1
        return found

    def finishing(self, pool: Sequence[Character], found: Engagement) -> Engagement:
        """To drop someone may be worth a Punish, though a lesser target can be had without one."""
        weak = [
            one for one in pool if one.key != found.target and one.state.hp <= self.bearings.me.kind.output
        ]
        daring = self.best(weak, safely=False) if weak else None
        return daring if daring and daring.worth > found.worth else found
