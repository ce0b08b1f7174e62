"""A Move on the map: its path, the Punishes that it draws, and what it walks into."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from praecli.core.errors import Refusal
from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.engine import acts, commands, events, exertion, ledger
from praecli.engine.board import granted, obstacles, paths, refusals, setting, treading, zones
from praecli.engine.board.footing import WALKING, Legs
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.paths import Field, Route
from praecli.engine.board.survey import is_down
from praecli.engine.board.terrain import PIT
from praecli.engine.board.treks import Trek
from praecli.engine.commands import Gait
from praecli.engine.fights import Fight
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived, gaits, turn
from praecli.rules.character.model import Character

_FASTER: tuple[Gait, ...] = ("run", "sprint")
_SPECIAL: tuple[Gait, ...] = (*_FASTER, "climb", "swim")


class _Stop(NamedTuple):
    space: Space
    cost: int
    steps: int


def allowance(play: Play, key: str, gait: Gait) -> int:
    """How much movement someone has. The Prone crawl, and a Slide goes as far as it was granted."""
    if gait == "slide":
        return next((grant.spaces for grant in granted.of_subject(play, key, "slide")), LIMIT)
    if conditions.has(play[key], "prone"):
        return gaits.spaces(play[key], "crawl")
    if gait == "pace":
        return derived.pace(play[key]).value
    far = _passive_or_rolled(play[key], gait)
    return far if gait in _FASTER else max(far, derived.pace(play[key]).value)


def _passive_or_rolled(mover: Character, gait: str) -> int:
    return max(gaits.spaces(mover, gait), turn.taken(mover, gait))


def legs_of(play: Play, key: str, gait: Gait = "pace", drops: bool = False, jumps: bool = False) -> Legs:
    """Nobody jumps in a Slide, or while Prone. Acrobatics clears Difficult Ground only on request."""
    mover, board = play[key], play.survey().board
    rows = mover.book.zones
    if board.terrain.is_bare and not any(rows[zone.kind].difficult for zone in board.zones):
        return WALKING
    may_jump = gait != "slide" and not (mover.state.conditions and conditions.has(mover, "prone"))
    jump = _passive_or_rolled(mover, "jump") if may_jump else 0
    hurdle = jump if jumps else min(jump, max(gaits.hurdle(mover), turn.taken(mover, "jump")))
    if not board.terrain.is_rough:
        return Legs(jump, hurdle)
    return Legs(
        jump,
        hurdle,
        max(gaits.spring(mover), turn.taken(mover, gaits.SPRING)) if may_jump else 0,
        gaits.safe_fall(mover),
        _passive_or_rolled(mover, gait) if gait == "climb" else 0,
        _passive_or_rolled(mover, gait) if gait == "swim" else 0,
        drops,
    )


def could_punish(play: Play, key: str, mover: str) -> bool:
    """Whether someone could Punish a mover for leaving their threat."""
    enemy, leaver, fight = play.characters.get(key), play.characters[mover], play.running_fight()
    return (
        enemy is not None
        and enemy.build.npc != leaver.build.npc
        and (enemy.state.hp > 0 or not is_down(enemy))
        and turn.punishes(enemy) > enemy.state.reactions
        and not (leaver.state.conditions and leaver.is_hidden_from(enemy))
        and (key, mover) not in fight.punished
        and not (fight.site and fight.bystander(key))
    )


def field_for(
    play: Play, key: str, gait: Gait = "pace", punishable: bool = True, legs: Legs | None = None
) -> Field:
    """The map as someone who moves like this meets it."""
    if gait == "slide" and any(
        grant.flies and grant.spaces for grant in granted.of_subject(play, key, "slide")
    ):
        return Field(play.survey(), key, sliding=True, flying=True)
    survey, drawn = play.survey(), []
    if punishable and gait != "slide":
        side, characters = play[key].build.npc, play.characters
        enemies = [
            other
            for other in survey.board.places
            if other in characters and characters[other].build.npc != side
        ]
        drawn = [other for other in enemies if could_punish(play, other, key)]
    return paths.field(survey, key, drawn, gait == "slide", legs or legs_of(play, key, gait))


def destinations(play: Play, key: str, gait: Gait) -> tuple[Field, dict[Space, Route]]:
    """The best route to each other space where a Move could end, in the order of the spaces."""
    field = field_for(play, key, gait)
    ends = sorted(field.ends(allowance(play, key, gait)).items())
    return field, {space: route for space, route in ends if space != field.start}


def _through(field: Field, stops: Sequence[Space], most: int) -> Route | None:
    if len(stops) == 1:
        return field.route_to(stops[0], most)
    routes = None
    for leg in pairwise([field.start, *stops]):
        routes = field.routes(most, routes, leg=leg).get(leg[1])
        if routes is None:
            return None
    return routes[0] if routes else None


def by_degrees(play: Play, command: commands.Walk, legs: Legs) -> list[Legs]:
    """A way is looked for with no fall that hurts and no trap on it, and only then with them."""
    degrees = [legs._replace(drops=False), legs] if command.drops else [legs]
    progress = play.survey().board.progress
    return [*degrees, legs._replace(treads_on_traps=True)] if progress.found - progress.sprung else degrees


def _route_to(play: Play, command: commands.Walk, to: Space) -> tuple[Field, Route]:
    key, gait, most = command.actor, command.gait, allowance(play, command.actor, command.gait)
    board, stops = play.survey().board, [*command.via, to]
    start, name = board.places[key].at, board.grid.name(to)
    setting.require_room(play, key, to)
    if play[key].build.flies and board.terrain.ground[to] == PIT:
        raise Refusal(f"{name} is a pit, and {play[key].name} must end on the ground. Choose another space.")
    if to == start and not command.via:
        raise Refusal(refusals.already_there(play[key].name, name))
    degrees = by_degrees(play, command, legs_of(play, key, gait, command.drops, command.jumps))
    for legs in degrees:
        field = field_for(play, key, gait, command.punishable, legs)
        if not command.via and to in board.grid.neighbours(start) and field.step_cost(start, to) == 1:
            return field, field.step_to(to)
        if gait != "slide" and (route := _through(field, stops, most)):
            return field, route
    # The way there at any cost, for a Slide, or for saying how far it is.
    unpunished = (
        _through(field_for(play, key, gait, False, legs), stops, LIMIT) for legs in reversed(degrees)
    )
    route = next(filter(None, unpunished), None)
    if route is None:
        raise Refusal(obstacles.explained(play, key, degrees[-1], [to], to, name))
    if route.cost > most and gait != "slide":
        quicker = _FASTER if gait in ("pace", *_FASTER) else ()
        enough = next((one for one in quicker if allowance(play, key, one) >= route.cost), None)
        distance = board.grid.distance(start, to)
        beyond = refusals.BeyondMove(play[key].name, name, distance, route.cost, gait, most, enough)
        play.forbid(obstacles.shortcut(play, key, degrees[-1], to, most) or beyond)
    return field, route


def nearest(field: Field, ends: dict[Space, Route], goals: Sequence[Space]) -> Route | None:
    """The best route to one of the goals or, failing that, to the space from which they cost least."""
    if arriving := [ends[goal] for goal in goals if goal in ends]:
        return min(arriving)
    onward = field.costs_to([goal for goal in goals if goal not in field.filled] or goals)
    closer = [(onward[space], route) for space, route in ends.items() if space in onward]
    return min(closer)[1] if closer else None


def goals_toward(play: Play, key: str, aim: str | Space) -> tuple[Sequence[Space], Space, str]:
    """The spaces that are as near as can be to someone or to a space, their middle, and its name."""
    board = play.survey().board
    if not isinstance(aim, str):
        return [aim], aim, board.grid.name(aim)
    there = setting.place_of(play, aim)
    return board.terrain.beside(there.at, board.places[key].radius, there.radius), there.at, play[aim].name


def _route_toward(play: Play, command: commands.Walk, aim: str | Space) -> tuple[Field, Route]:
    key, legs = command.actor, legs_of(play, command.actor, command.gait, command.drops, command.jumps)
    field = field_for(play, key, command.gait, command.punishable, legs)
    goals, middle, called = goals_toward(play, key, aim)
    # A Slide that has been used up still looks for a step, to be refused for that.
    ends = field.ends(max(1, allowance(play, key, command.gait)))
    route = nearest(field, ends, goals)
    if route is None and (
        way := Trek(play.survey(), key, legs._replace(treads_on_traps=True)).way(goals, middle)
    ):
        route = next((ends[stride.space] for stride in reversed(way) if stride.space in ends), None)
    if route is None:
        raise Refusal(obstacles.explained(play, key, legs, goals, middle, called))
    if not route.path:
        raise Refusal(refusals.already_there(play[key].name, called))
    return field, field.route_to(route.space, route.cost) or route


def arrive(play: Play, key: str, space: Space, slid: bool = False, willing: bool = True) -> None:
    """Put someone on a space, and remember for their fighting styles how they came there."""
    fight, board = play.running_fight(), play.survey().board
    place = board.places[key]
    moved, start, last_slid = place.moved, place.start, fight.round if slid else place.slid
    if willing and moved != fight.round:
        moved, start = fight.round, place.at
    play.set_board(board.with_place(key, Place(space, place.radius, moved, last_slid, start)))


def _moves_of_others(fight: Fight, key: str) -> tuple[tuple[str, str], ...]:
    return tuple(one for one in fight.moved if one[0] != key)


def record(play: Play, moved: events.Moved) -> None:
    """Tell of a move, and keep its kind for whoever would Punish it."""
    fight = play.running_fight()
    play.fight = replace(fight, moved=(*_moves_of_others(fight, moved.key), (moved.key, moved.kind)))
    play.tell(moved)


def _has_dropped(before: Character, now: Character) -> bool:
    """Someone who was dying already goes on until they are dead."""
    return now.state.hp <= 0 and (before.state.hp > 0 or derived.is_dead(now))


def _draw_punishes(
    play: Play, mover: str, enemies: Sequence[str], punished_by: list[str], may_punish: list[str]
) -> None:
    """Monsters Punish at once. Players choose, so they keep the right until the turn ends."""
    before, fight = play[mover], play.running_fight()
    # However they moved earlier in the turn, it is this move that draws them.
    play.fight = replace(fight, moved=_moves_of_others(fight, mover))
    for enemy in enemies:
        if play[enemy].npc and not _has_dropped(before, play[mover]):
            dealt = acts.punish(play, commands.Punish(enemy, mover))
            play.say(f"{play[enemy].name} Punishes {play[mover].name} for {dealt} ({dealt.explained()}).")
            punished_by.append(enemy)
        elif not play[enemy].npc:
            fight = play.running_fight()
            play.fight = replace(fight, provoked=(*fight.provoked, (enemy, mover)))
            may_punish.append(enemy)


def _follow(play: Play, key: str, field: Field, route: Route, kind: events.MoveKind) -> None:
    """Whoever drops to 0 HP, springs a trap or finds something stops there, or at the last free space."""
    before, slid = play[key], kind in ("step", "slide")
    punished_by, may_punish, drawn = list[str](), list[str](), 0
    here, path, cost = field.start, list[Space](), 0
    stop, underfoot, stopped = _Stop(here, 0, 0), here, None
    for stride in field.strides(route):
        space = stride.space
        if not slid and (leaving := field.threatened.get(here, 0) & ~drawn):
            drawn |= leaving
            arrive(play, key, here)
            _draw_punishes(play, key, field.names(leaving), punished_by, may_punish)
        if play.characters[key] is not before and _has_dropped(before, play[key]):
            break
        cost, here = cost + stride.cost, space
        path.append(space)
        if space in field.hazards and (not before.build.flies or space == route.space):
            zones.enter(play, key, space)
        if stride.way == "aloft":
            continue
        if space not in field.filled:
            stop = _Stop(space, cost, len(path))
        if not field.terrain.is_plain:
            stopped, underfoot = treading.tread(play, key, underfoot, stride, space == route.space), space
            if stopped:
                break
    arrive(play, key, stop.space, slid)
    record(
        play,
        events.Moved(
            key,
            field.start,
            stop.space,
            stop.cost,
            kind,
            path[: stop.steps],
            punished_by,
            may_punish,
            stopped=stopped,
        ),
    )


def _step_into_shadow(play: Play, key: str, to: Space | None) -> bool:
    """A zone that pulls its creator in does so in place of a walk, and ends."""
    survey = play.survey()
    for zone in survey.board.zones:
        if zone.by == key and to is not None and to in zone.spaces and survey.book.zones[zone.kind].pulls:
            setting.require_room(play, key, to)
            start = survey.board.places[key].at
            play.set_board(survey.board.without(zone))
            with ledger.act(play, key, "move"):
                arrive(play, key, to)
                zones.enter(play, key, to)
                treading.spring_traps(play, key, to)
            record(play, events.Moved(key, start, to, survey.board.grid.distance(start, to), "pull", [to]))
            return True
    return False


def _use_slide(play: Play, key: str, field: Field, route: Route) -> None:
    """Where only some of a Slide is flown, that is over the hardest ground."""
    covering = granted.of_subject(play, key, "slide")
    if not covering:
        play.say(
            f"No ability has granted {play[key].name} a Slide in this turn, "
            "so this one is taken to be the GM's."
        )
        return
    flying, cost = [grant for grant in covering if grant.flies and grant.spaces], route.cost
    if flying:
        on_foot = Field(play.survey(), key, sliding=True)
        steps = pairwise([on_foot.start, *route.path])
        extras = sorted((on_foot.step_cost(*step) or 0) - (field.step_cost(*step) or 0) for step in steps)
        cost += sum(extras[: -flying[0].flies])
    granted.use(play, granted.choose(play, flying or covering, cost), cost)


def walk(play: Play, command: commands.Walk) -> None:
    """Spend the Move, unless it is a Slide that something else has granted."""
    key, gait = command.actor, command.gait
    place = setting.place_of(play, key)
    if gait == "slide":
        ledger.require_standing(play, key)
    else:
        ledger.require_able(play, key, "Moving", "move")
    if gait in _SPECIAL:
        exertion.require_able(play, key, gait)
    if gait == "pace" and not command.via and _step_into_shadow(play, key, command.to):
        return
    if command.to is not None:
        field, route = _route_to(play, command, command.to)
    else:
        field, route = _route_toward(play, command, place.at if command.toward is None else command.toward)
    kind: events.MoveKind = "step" if gait == "pace" and route.cost == 1 else gait
    if gait == "slide":
        _use_slide(play, key, field, route)
    with ledger.act(play, key, "nothing" if gait == "slide" else "move"):
        _follow(play, key, field, route, kind)
        if gait in _SPECIAL:
            exertion.exert(play, key, gait)
