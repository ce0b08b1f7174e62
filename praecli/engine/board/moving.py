"""A Move on the map: its path, the Punishes that it draws, and what it walks into."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from praecli.core.errors import Refusal
from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.engine import acts, commands, events, exertion, ledger
from praecli.engine.board import granted, paths, refusals, setting, zones
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.paths import Field, Route
from praecli.engine.board.survey import is_down
from praecli.engine.commands import Gait
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived, gaits, turn
from praecli.rules.character.model import Character

_FASTER: tuple[Gait, ...] = ("run", "sprint")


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
    return max(gaits.spaces(play[key], gait), turn.taken(play[key], gait))


def could_punish(play: Play, key: str, mover: str) -> bool:
    """Whether someone could Punish a mover for leaving their threat."""
    enemy, leaver = play.characters.get(key), play.characters[mover]
    return (
        enemy is not None
        and enemy.build.npc != leaver.build.npc
        and (enemy.state.hp > 0 or not is_down(enemy))
        and turn.punishes(enemy) > enemy.state.reactions
        and not (leaver.state.conditions and leaver.is_hidden_from(enemy))
        and (key, mover) not in play.running_fight().punished
    )


def field_for(play: Play, key: str, gait: Gait = "pace", punishable: bool = True) -> Field:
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
    return paths.field(survey, key, drawn, sliding=gait == "slide")


def _through(field: Field, stops: Sequence[Space], most: int) -> Route | None:
    if len(stops) == 1:
        return field.route_to(stops[0], most)
    routes = None
    for leg in pairwise([field.start, *stops]):
        routes = field.routes(most, routes, leg=leg).get(leg[1])
        if routes is None:
            return None
    return routes[0] if routes else None


def _cheapest(play: Play, command: commands.Walk, to: Space) -> Route:
    """The way there at any cost, for a Slide, or for saying how far it is."""
    route = _through(
        field_for(play, command.actor, command.gait, punishable=False), [*command.via, to], LIMIT
    )
    if route is None:
        raise Refusal(refusals.no_way(play[command.actor].name, play.survey().board.grid.name(to)))
    return route


def _route_to(play: Play, command: commands.Walk, field: Field, to: Space) -> Route:
    key, grid, most = command.actor, field.grid, allowance(play, command.actor, command.gait)
    setting.require_room(play, key, to)
    if to == field.start and not command.via:
        raise Refusal(refusals.already_there(play[key].name, grid.name(to)))
    if not command.via and to in grid.neighbours(field.start) and field.step_cost(field.start, to) == 1:
        return field.step_to(to)
    if command.gait != "slide" and (route := _through(field, [*command.via, to], most)):
        return route
    route = _cheapest(play, command, to)
    if route.cost > most and command.gait != "slide":
        enough = next((gait for gait in _FASTER if allowance(play, key, gait) >= route.cost), None)
        distance = grid.distance(field.start, to)
        play.forbid(
            refusals.BeyondMove(
                play[key].name, grid.name(to), distance, route.cost, command.gait, most, enough
            )
        )
    return route


def nearest(field: Field, ends: dict[Space, Route], goals: Sequence[Space]) -> Route | None:
    """The best route to one of the goals or, failing that, to the space from which they cost least."""
    if arriving := [ends[goal] for goal in goals if goal in ends]:
        return min(arriving)
    onward = field.costs_to([goal for goal in goals if goal not in field.filled] or goals)
    closer = [(onward[space], route) for space, route in ends.items() if space in onward]
    return min(closer)[1] if closer else None


def _route_toward(play: Play, command: commands.Walk, field: Field, aim: str | Space) -> Route:
    board, name = play.survey().board, play[command.actor].name
    goals: Sequence[Space]
    if isinstance(aim, str):
        there, called = setting.place_of(play, aim), play[aim].name
        goals = board.terrain.beside(there.at, board.places[command.actor].radius, there.radius)
    else:
        goals, called = [aim], board.grid.name(aim)
    # A Slide that has been used up still looks for a step, to be refused for that.
    route = nearest(field, field.ends(max(1, allowance(play, command.actor, command.gait))), goals)
    if route is None:
        raise Refusal(refusals.no_way(name, called))
    if not route.path:
        raise Refusal(refusals.already_there(name, called))
    return field.route_to(route.space, route.cost) or route


def arrive(play: Play, key: str, space: Space, slid: bool = False, willing: bool = True) -> None:
    """Put someone on a space, and remember for their fighting styles how they came there."""
    fight, board = play.running_fight(), play.survey().board
    place = board.places[key]
    moved, start = (
        (fight.round, place.at) if willing and place.moved != fight.round else (place.moved, place.start)
    )
    play.set_board(
        board.with_place(key, Place(space, place.radius, moved, fight.round if slid else place.slid, start))
    )


def record(play: Play, moved: events.Moved) -> None:
    """Tell of a move, and keep its kind for whoever would Punish it."""
    fight = play.running_fight()
    others = (one for one in fight.moved if one[0] != moved.key)
    play.fight = replace(fight, moved=(*others, (moved.key, moved.kind)))
    play.tell(moved)


def _has_dropped(before: Character, now: Character) -> bool:
    """Someone who was dying already goes on until they are dead."""
    return now.state.hp <= 0 and (before.state.hp > 0 or derived.is_dead(now))


def _draw_punishes(
    play: Play, mover: str, enemies: Sequence[str], punished_by: list[str], may_punish: list[str]
) -> None:
    """Monsters Punish at once. Players choose, so they keep the right until the turn ends."""
    before = play[mover]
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
    """Whoever drops to 0 HP on the way stops there or, if that space is filled, at the last free one."""
    before, slid = play[key], kind in ("step", "slide")
    punished_by, may_punish, drawn = list[str](), list[str](), 0
    here, path, cost = field.start, list[Space](), 0
    stop = _Stop(here, 0, 0)
    for space in route.path:
        if not slid and (leaving := field.threatened.get(here, 0) & ~drawn):
            drawn |= leaving
            arrive(play, key, here)
            _draw_punishes(play, key, field.names(leaving), punished_by, may_punish)
        if play.characters[key] is not before and _has_dropped(before, play[key]):
            break
        cost, here = cost + (field.step_cost(here, space) or 0), space
        path.append(space)
        if space in field.hazards and (not before.build.flies or space == route.space):
            zones.enter(play, key, space)
        if space not in field.filled:
            stop = _Stop(space, cost, len(path))
    arrive(play, key, stop.space, slid)
    record(
        play,
        events.Moved(
            key, field.start, stop.space, stop.cost, kind, path[: stop.steps], punished_by, may_punish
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
    setting.place_of(play, key)
    if gait == "slide":
        ledger.require_standing(play, key)
    else:
        ledger.require_able(play, key, "Moving", "move")
    if gait in _FASTER:
        exertion.require_able(play, key, gait)
    if gait == "pace" and not command.via and _step_into_shadow(play, key, command.to):
        return
    field = field_for(play, key, gait, command.punishable)
    if command.to is not None:
        route = _route_to(play, command, field, command.to)
    else:
        route = _route_toward(play, command, field, field.start if command.toward is None else command.toward)
    kind: events.MoveKind = "step" if gait == "pace" and route.cost == 1 else gait
    if gait == "slide":
        _use_slide(play, key, field, route)
    with ledger.act(play, key, "nothing" if gait == "slide" else "move"):
        _follow(play, key, field, route, kind)
        if gait in _FASTER:
            exertion.exert(play, key, gait)
