"""Where a Slide, a Push or a Pull does most good, and making those that have been granted."""

from typing import NamedTuple

from praecli.engine import commands
from praecli.engine.board.grid import Space
from praecli.engine.fights import Grant
from praecli.rules.tables.words import Movement
from praecli.tactics.arsenal import Body
from praecli.tactics.bearings import Bearings
from praecli.tactics.engaging import Combatant

# In HP: a Flank on an enemy, and being Protected or Flanked.
_FLANK, _PROTECTED, _FLANKED = 1.6, 1.0, 1.4
# An enemy next to a friend who would Strike them, and next to one who would Blast or shoot.
_IN_REACH, _IN_THE_FACE = 0.5, 0.9
_LEAST_GAIN, _TROUBLE = 0.3, 0.01
# Farther than this, one space is much like another.
_FARTHEST = 2


class Shift(NamedTuple):
    gain: float
    to: Space


class Tether(NamedTuple):
    """The attack that is still to be made, and which no movement may put out of reach."""

    target: str
    spaces: int

    def allows(self, bearings: Bearings, body: Body, space: Space) -> bool:
        if body is bearings.me:
            other = next((foe for foe in bearings.foes if foe.key == self.target), None)
        else:
            other = bearings.me if body.key == self.target else None
        return other is None or other.distances[space] - other.radius - body.radius <= self.spaces


def _footing(bearings: Bearings, body: Body, space: Space) -> float:
    """What it is worth to the actor's side that someone, of either side, stands on a space."""
    ours = bearings.ours
    is_ours = body in ours
    allies, enemies = (ours, bearings.foes) if is_ours else (bearings.foes, ours)
    near = [one for one in enemies if one.would_touch(body, space)]
    if body is bearings.me:
        # As their own Steps are judged, so that neither undoes the other.
        worth = bearings.safety(space)[0]
    else:
        worth = _PROTECTED if bearings.is_protected(body, allies, space) else 0
        worth -= _FLANKED if bearings.is_flanked(body, near, space) else 0
    if not is_ours:
        return sum([_IN_REACH if one.kind.arm.is_melee else -_IN_THE_FACE for one in near]) - worth
    if not body.kind.arm.is_melee:
        return worth - _IN_THE_FACE * len(near)
    partners = (one for one in allies if one is not body and not one.would_touch(body, space))
    flanks = any(partner.gap(foe) <= 1 for partner in partners for foe in near)
    return worth + (_FLANK if flanks else 0) + (_IN_REACH if near else 0)


def best(bearings: Bearings, body: Body, kind: Movement, spaces: int, tether: Tether | None) -> Shift | None:
    """The free space that gains most, if any gains enough."""
    board = bearings.board
    if board is None or (body.radius and kind != "slide" and body in bearings.foes):
        return None
    grid, source, terrain = board.grid, bearings.me.distances, board.terrain
    ground = terrain.difficulties(body.radius)
    others = [one for one in bearings.everyone if one is not body]
    closed = {space for one in others for space in grid.within(one.at, one.radius + body.radius)}
    closed.update(space for zone in board.zones for space in zone.spaces)
    found, now, edge = None, _footing(bearings, body, body.at), {body.at}
    tied = bearings.tied_to(body)
    for steps in range(1, min(spaces, _FARTHEST) + 1):
        edge = {
            space
            for here in edge
            for space in grid.neighbours(here)
            if space not in closed and ground[space] == 0 and body.distances[space] == steps
            if terrain.is_plain or (terrain.is_level(here, space) and space not in board.progress.found)
            if not terrain.has_edges or not terrain.is_barred(here, space)
            if kind == "slide" or source[space] - source[here] == (1 if kind == "push" else -1)
        }
        for space in sorted(edge):
            gain = _footing(bearings, body, space) - now - _TROUBLE * steps
            is_better = gain > (found.gain if found else _LEAST_GAIN)
            is_better = is_better and all(one.would_touch(body, space) for one in tied)
            if is_better and (tether is None or tether.allows(bearings, body, space)):
                found = Shift(gain, space)
    return found


def _use(
    bearings: Bearings, grant: Grant, tether: Tether | None
) -> tuple[float, commands.Walk | commands.Force] | None:
    if grant.kind != "slide" and grant.subject == grant.source:
        return None
    bodies = (bearings.me, *bearings.friends, *bearings.foes)
    body = next((one for one in bodies if one.key == grant.subject), None)
    shift = None if body is None else best(bearings, body, grant.kind, grant.spaces, tether)
    if body is None or shift is None or (grant.price and shift.gain < _FLANK):
        return None
    if grant.kind == "slide":
        return shift.gain, commands.Walk(grant.subject, shift.to, gait="slide")
    return shift.gain, commands.Force(grant.source, grant.subject, grant.kind, grant.spaces, shift.to)


def use_grants(who: Combatant, tether: Tether | None = None) -> None:
    """The best first, since some share their spaces. Each is looked at once."""
    tried: set[tuple[str, str, str]] = set()
    while (fight := who.table.world.fight) and fight.grants and who.actor.state.hp > 0:
        own = (grant for grant in fight.grants if grant.source == who.key and grant.spaces)
        fresh = [grant for grant in own if (grant.label, grant.subject, grant.kind) not in tried]
        uses = [(use, grant) for grant in fresh if (use := _use(who.outlook.bearings, grant, tether))]
        if not uses:
            return
        (_, command), grant = max(uses, key=lambda one: one[0][0])
        tried.add((grant.label, grant.subject, grant.kind))
        who.table.attempt(command)
