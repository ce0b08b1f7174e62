"""Where to lay a zone, and what it is worth there. It is read from the zone's row."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from praecli.engine import commands
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Board
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character.abilities import Use
from praecli.rules.tables.book import Book
from praecli.rules.tables.zones import ZoneRow
from praecli.tactics import appraisal
from praecli.tactics.appraisal import Appraiser, Moment
from praecli.tactics.arsenal import Body
from praecli.tactics.bearings import Bearings

# The chance that someone is still where they were, a round later; and an enemy whom nothing keeps there.
_STAYS, _ROAMS = 0.7, 0.15
# In HP: a Flank for the coming round, and a Blast's bonus on a Powered space.
_FLANK, _POWERED = 1.6, 2.6
# A Sigil is one space, and reaches those next to it with a Wide string.
_WIDE = Pattern(wide=1)
_USUAL_HIGHEST = 8


class Spot(NamedTuple):
    worth: float
    at: Space


def _empty(bearings: Bearings, board: Board, spaces: Iterable[Space], use: Use) -> list[Space]:
    me, ground = bearings.me, board.terrain.difficulties(0)
    filled = {space for one in bearings.everyone for space in board.grid.within(one.at, one.radius)}
    return [
        space
        for space in spaces
        if me.distances[space] - me.radius <= (use.range or 1000)
        and ground[space] is not None
        and space not in filled
    ]


@lru_cache(maxsize=2)
def _beyond_tn(book: Book) -> int:
    return _WIDE.damage.value - _WIDE.tn(book).value


def _burst(bearings: Bearings, space: Space, tn: int) -> float:
    """Of a Sigil with one Wide string, and the rest of its TN on Hard ones."""
    damage = tn + _beyond_tn(bearings.actor.book)
    caught = [one.stake for one in bearings.ours if one.distances[space] <= one.radius + 1]
    if damage <= 0 or any(one.distances[space] <= 1 for one in bearings.fallen):
        return 0
    enemies = [foe for foe in bearings.foes if foe.distances[space] <= foe.radius + 1]
    return sum([foe.of_losing(damage) for foe in enemies]) - damage * sum(caught)


def sigil_to_set_off(bearings: Bearings) -> tuple[float, commands.SetOffSigil] | None:
    rows = bearings.actor.book.zones
    for zone in bearings.board.zones if bearings.board else ():
        if zone.by == bearings.me.key and rows[zone.kind].bursts:
            return _burst(bearings, zone.spaces[0], zone.amount), commands.SetOffSigil(zone.by, _WIDE)
    return None


def _to_those_within(appraiser: Appraiser, now: Moment, row: ZoneRow, space: Space, radius: int) -> float:
    """Its state, its dim light and its darkness, to the actor's side."""
    bearings, worth = now.bearings, 0.0
    for body in bearings.ours:
        if body.distances[space] - body.radius > radius + row.range:
            continue
        is_maker = body is bearings.me
        states = [row.state] if row.state and not (is_maker and row.for_allies) else []
        states += ["dim light"] if row.dim else []
        states += ["concealed"] if row.dark else []
        for state in states:
            change = appraiser.by_circumstance(body, state)
            worth += _STAYS * appraisal.of_change(now, body, change, "round" if row.rounds else "combat")
        if row.dark and not is_maker:
            # Only its maker sees out of it.
            worth -= 0.5 * body.kind.output * bearings.rounds
    return worth


def _beside(now: Moment, use: Use, row: ZoneRow, space: Space) -> float:
    """Of a zone that acts on the enemies next to it."""
    bearings, me = now.bearings, now.bearings.me
    if row.bursts:
        if bearings.rounds <= 1.5:
            return 0
        tn = _USUAL_HIGHEST + me.kind.punch(now.arm).modifier
        return _stays(bearings, now.target) * _burst(bearings, space, tn)
    if touches := use.points.get("touch", 0):
        damage = bearings.actor.build.rank("deception")
        return _stays(bearings, now.target) * damage * now.target.stake * min(touches, bearings.rounds)
    partners = (one for one in bearings.friends if one.distances[space] > one.radius + 1)
    flanks = any(one.gap(now.target) <= 1 for one in partners)
    return _FLANK if flanks and not bearings.is_flanked(now.target, bearings.friends) else 0


def _stays(bearings: Bearings, foe: Body) -> float:
    """An enemy stays if they are in melee, unless they are of the kind that picks a new target each turn."""
    is_engaged = any(one.gap(foe) <= 1 for one in bearings.ours)
    return _STAYS if is_engaged and foe.character.build.tactic != "tactical" else _ROAMS


def _best_anywhere(appraiser: Appraiser, now: Moment, use: Use) -> Spot | None:
    bearings, board, target = now.bearings, now.bearings.board, now.target
    if board is None or use.tier.zone is None:
        return None
    row, me = bearings.actor.book.zones[use.tier.zone], bearings.me
    if not row.rounds and any((zone.kind, zone.by) == (use.tier.zone, me.key) for zone in board.zones):
        return None
    if not row.rounds and bearings.rounds < 1:
        return None
    if row.powers:
        # On whoever is likeliest to be there still: one who is in melee, and will outlast this turn.
        engaged = [foe for foe in bearings.foes if any(one.gap(foe) <= 1 for one in bearings.ours)]
        lasting = max(engaged or bearings.foes, key=lambda foe: foe.character.state.hp, default=target)
        chance = _stays(bearings, lasting) * min(1.0, max(0.0, bearings.rounds - 1))
        return Spot(_POWERED * lasting.stake * chance, lasting.at) if me.kind.arm.skill == "blast" else None
    if row.threatens or row.bursts or use.points:
        ring = _empty(bearings, board, board.grid.within(target.at, target.radius + 1), use)
        ring = ring[:1] if use.points else ring
        return max((Spot(_beside(now, use, row, space), space) for space in ring), default=None)
    spaces = [body.at for body in bearings.ours if me.gap(body) <= (use.range or 0)]
    if row.empty:
        most_beset = max(bearings.friends, key=bearings.exposure, default=me)
        spaces = _empty(bearings, board, board.grid.neighbours(most_beset.at), use)
    radius = row.radius if use.tier.radius is None else use.tier.radius
    return max(
        (Spot(_to_those_within(appraiser, now, row, space, radius), space) for space in spaces), default=None
    )


def best(appraiser: Appraiser, now: Moment, use: Use) -> Spot | None:
    spot = _best_anywhere(appraiser, now, use)
    return spot if spot and spot.worth > 0 and now.bearings.sees(spot.at) else None
