"""Pushes and Pulls (rulings 59 and 122)."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.terms import Total
from praecli.engine import commands, damage, events, notices
from praecli.engine.board import granted, moving, refusals, setting, treading, zones
from praecli.engine.board.grid import LARGEST, Space
from praecli.engine.board.model import Place
from praecli.engine.board.survey import Survey
from praecli.engine.board.terrain import PIT, SOLID
from praecli.engine.play import Play
from praecli.rules.character import brace

# The points of a way, each with its space, or its two if the line runs between them.
_Way = Sequence[tuple[Space, ...]]


def _is_solid(survey: Survey, place: Place) -> bool:
    terrain = survey.board.terrain
    if place.radius and terrain.walls and terrain.grid.holds(place.at, place.radius):
        return terrain.difficulties(place.radius)[place.at] is None
    return any(terrain.ground[space] in SOLID for space in survey.board.spaces(place))


def _is_shut(survey: Survey, key: str, start: Space, end: Space) -> bool:
    """Whether a step meets a drawn wall, a sealed corner, or the face of higher ground."""
    terrain = survey.board.terrain
    return terrain.is_barred(start, end) or (
        terrain.rise(start, end) > 0 and not survey.characters[key].build.flies
    )


def _is_free(survey: Survey, key: str, place: Place) -> bool:
    return not _is_solid(survey, place) and survey.filler(place, but=key) is None


def _straight(survey: Survey, source: Place, subject: Place, command: commands.Force) -> _Way:
    grid = survey.board.grid
    if command.kind == "push":
        direction = grid.offset(source.at, subject.at)
        return grid.ray(subject.at, direction, min(command.spaces, 2 * LARGEST)) if any(direction) else []
    return grid.line(subject.at, source.at)[: max(0, survey.board.gap(source, subject) - 1)]


def _chosen(survey: Survey, source: Place, command: commands.Force, to: Space) -> _Way | None:
    """The cheapest way to a space by steps that each go farther, or nearer. Only its end may be solid."""
    grid, subject = survey.board.grid, survey.board.places[command.subject]
    distances, sign = grid.distances(source.at), 1 if command.kind == "push" else -1
    is_beside = all(survey.board.are_adjacent(source, place) for place in (subject, subject._replace(at=to)))
    if command.kind == "pull" and is_beside and to in grid.neighbours(subject.at):
        return [(to,)]
    ways: dict[Space, tuple[int, list[Space]]] = {subject.at: (0, [])}
    while ways and to not in ways:
        further: dict[Space, tuple[int, list[Space]]] = {}
        for here, (cost, path) in ways.items():
            for space in grid.neighbours(here):
                place = subject._replace(at=space)
                is_onward = (distances[space] - distances[here]) * sign > 0
                is_onward = is_onward and not _is_shut(survey, command.subject, here, space)
                if is_onward and (space == to or _is_free(survey, command.subject, place)):
                    way = (cost + 1 + survey.difficulty(place, command.subject), [*path, space])
                    if way[0] <= command.spaces:
                        further[space] = min(further.get(space, way), way)
        ways = further
    return [(space,) for space in ways[to][1]] if ways else None


def _is_tripped(play: Play, key: str, start: Space, end: Space, is_edge: bool) -> bool:
    """Whether a fall or a trap ends it here."""
    treading.fall(play, key, start, end)
    treading.enter_room(play, key, end)
    has_sprung = not play[key].build.flies and treading.spring_traps(play, key, end, willing=False)
    return has_sprung or is_edge


def _drive(play: Play, command: commands.Force, way: _Way, left: int) -> int:
    """Gives how many of the spaces it took."""
    key, grid = command.subject, play.survey().board.grid
    start, path, cost, rough = play.survey().board.places[key], list[Space](), 0, 0
    collision, struck = 0, None
    for point in way:
        survey = play.survey()
        places = [start._replace(at=space) for space in point if grid.holds(space, start.radius)]
        if not places or cost >= left:
            break
        here = path[-1] if path else start.at
        unsealed = [place for place in places if not _is_shut(survey, key, here, place.at)]
        place = next((place for place in unsealed if _is_free(survey, key, place)), None)
        if place is None:
            collision = left - cost
            struck = survey.filler(unsealed[0], but=key) if unsealed else None
            break
        difficulty, terrain = survey.difficulty(place, key), survey.board.terrain
        is_edge = not terrain.is_level(here, place.at)
        if play[key].build.flies:
            is_edge = terrain.ground[place.at] == PIT
        # Only someone who began at an edge goes over it, and a flier never into a pit (ruling 138).
        if cost + 1 + difficulty > left or (is_edge and (path or play[key].build.flies)):
            break
        cost += 1 + difficulty
        rough += 1 if difficulty else 0
        path.append(place.at)
        moving.arrive(play, key, place.at, willing=False)
        zones.enter(play, key, place.at)
        if not terrain.is_plain and _is_tripped(play, key, here, place.at, is_edge):
            break
    end = path[-1] if path else start.at
    moving.record(play, events.Moved(key, start.at, end, cost, command.kind, path, collision=collision))
    if rough and not play.is_out(key):
        play.say(
            hinted(
                f"{play[key].name} was driven over Difficult Ground.",
                "footing in doubt",
                rough,
                play[key].name,
            )
        )
    if collision:
        damage.deal_aside(play, key, Total.of("collision", collision, "ruling 122"), "bludgeoning")
    if struck and struck != command.source and collision > 1:
        _knock_on(play, command, struck, collision // 2)
    return cost + collision


def _knock_on(play: Play, command: commands.Force, struck: str, spaces: int) -> None:
    """A push goes on away from whoever was driven into them, and a pull still toward its source."""
    places = play.survey().board.places
    onward = commands.Force(command.source, struck, command.kind, spaces)
    origin = places[command.subject if command.kind == "push" else command.source]
    way = _straight(play.survey(), origin, places[struck], onward)
    _drive(play, onward, way, max(0, spaces - brace.against(play[struck], play[command.source]).value))


def force(play: Play, command: commands.Force) -> None:
    """Drive someone along the line from the source, or to a space. It draws no Punish, and takes no Move."""
    source, subject = setting.place_of(play, command.source), setting.place_of(play, command.subject)
    survey, name = play.survey(), play[command.subject].name
    if command.source == command.subject:
        raise Usage(hinted(f"{name} cannot push or pull themselves.", "forcing self"))
    way: _Way | None = _straight(survey, source, subject, command)
    if command.to is not None:
        way = _chosen(survey, source, command, command.to)
    if way is None:
        space = survey.board.grid.name(command.to or 0)
        raise Refusal(refusals.cannot_force(name, space, command.kind, command.spaces))
    grant = granted.for_force(play, command)
    braced = (
        Total()
        if grant and grant.ignores_brace
        else brace.against(play[command.subject], play[command.source])
    )
    if command.brace is not None:
        braced = Total.of("Brace", command.brace)
    if braced.value:
        play.say(notices.braced(name, braced))
    driven = _drive(play, command, way, max(0, command.spaces - braced.value))
    if grant:
        granted.use(play, grant, min(command.spaces, driven + braced.value))


def compel(play: Play, command: commands.Force) -> None:
    """A monster's own Push or Pull, which goes straight and needs no grant."""
    survey, subject = play.survey(), play[command.subject]
    places = survey.board.places
    braced = brace.against(subject, play[command.source]).value if command.brace is None else command.brace
    way = _straight(survey, places[command.source], places[subject.key], command)
    start, told = survey.board.grid.name(places[subject.key].at), len(play.events)
    _drive(play, command, way, max(0, command.spaces - braced))
    end = survey.board.grid.name(play.survey().board.places[subject.key].at)
    fate = f"is {command.kind}ed {start} → {end}" if end != start else f"is not {command.kind}ed from {start}"
    if braced:
        fate += f", with Brace {braced}"
    play.events.insert(told, notices.Said(f"{subject.name} {fate}."))
