"""What the party has in sight, and what they remember of the map (rulings 140 and 141)."""

from collections.abc import Iterable, Set

from praecli.core.values import replace
from praecli.engine.board import doorways, sightlines, walls
from praecli.engine.board.fixtures import Door, Fixtures, Trap
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Board, Memory, Progress
from praecli.engine.board.survey import Survey
from praecli.engine.board.terrain import DOOR, UNKNOWN, WALL, Terrain, with_signs
from praecli.rules.character import derived


def watchers(survey: Survey) -> list[str]:
    """The living members of the party who are on the map."""
    characters = survey.characters
    party = (key for key in survey.board.places if key in characters and not characters[key].npc)
    return [key for key in party if not derived.is_dead(characters[key])]


def _in_the_light(survey: Survey, view: Set[Space], own: Iterable[Space]) -> set[Space]:
    """A wall or a door is seen by the light on the floor before it, and felt from beside it."""
    terrain, lit = survey.board.terrain, survey.lit()
    seen = {*(view - terrain.dark), *(view & lit), *own}
    upright = {space for space in seen - lit if terrain.drawn[space] in (WALL, DOOR)}
    seen -= upright
    felt = (space for at in own for space in terrain.grid.neighbours(at) if space in view)
    faced = [space for space in upright if not seen.isdisjoint(terrain.grid.neighbours(space))]
    return seen.union(own, faced, (space for space in felt if terrain.drawn[space] in (WALL, DOOR)))


def view(survey: Survey, key: str) -> Set[Space]:
    """The spaces that someone sees from where they stand."""
    board = survey.board
    own, (through, into) = board.spaces(board.places[key]), survey.veils(key)
    if board.terrain.hides_nothing and not through:
        return board.grid.everywhere
    lines = sightlines.of(board.terrain)
    views = [lines.view(space, through) for space in own if space not in into]
    seen = views[0] if len(views) == 1 else set[Space]().union(*views)
    if into:
        seen = (seen - into).union(own)
    return _in_the_light(survey, seen, own) if board.terrain.has_dark else seen


def in_view(survey: Survey) -> set[Space]:
    """All that any of the party sees."""
    return set[Space]().union(*(view(survey, key) for key in watchers(survey)))


def _is_seen(terrain: Terrain, door: Door, seen: Set[Space]) -> bool:
    if door.line is None:
        return door.at in seen
    near = (space for at in walls.touched(terrain.grid, door.line) for space in terrain.grid.within(at, 1))
    return not seen.isdisjoint(near) and not seen.isdisjoint(doorways.sides(terrain.drawn_walls, door.line))


def _as_seen(door: Door) -> Door:
    """A look tells neither a lock's TN, nor that there is one."""
    return Door(door.at, door.open, door.bars, line=door.line, tried=door.tried)


def having_seen(board: Board, seen: Set[Space]) -> Board:
    """With those spaces remembered as they now are. A secret door looks like a wall."""
    terrain, progress = board.terrain, board.progress
    old = progress.memory or Memory(UNKNOWN * len(terrain.drawn))
    apparent = with_signs(terrain.drawn, {door.at: WALL for door in terrain.secret_doors if not door.line})
    drawn = apparent
    if len(seen) < len(apparent):
        drawn = with_signs(old.drawn, {at: apparent[at] for at in seen if old.drawn[at] != apparent[at]})
    heights = {space: height for space, height in old.heights.items() if space not in seen}
    heights |= {space: height for space, height in terrain.fixtures.heights.items() if space in seen}
    doors = {door.at: door for door in old.doors if door.line or door.at not in seen}
    for door in terrain.doors.values():
        if not door.is_secret and _is_seen(terrain, door, seen):
            doors[door.at] = _as_seen(door)
    memory = Memory(drawn, heights, tuple(sorted(doors.values())), old.sprung | (progress.sprung & seen))
    return board if memory == progress.memory else replace(board, progress=progress._replace(memory=memory))


def as_known(survey: Survey) -> Board:
    """The map as the players know it, with nobody on it. It has no room, and no trap's numbers."""
    board = having_seen(survey.board, in_view(survey))
    terrain, memory = board.terrain, board.progress.memory
    assert memory
    spaces = (board.progress.found | memory.sprung).intersection(terrain.traps)
    traps = tuple(Trap(terrain.traps[at].name, at) for at in sorted(spaces))
    hidden = terrain.drawn_walls.plus([door.line for door in terrain.secret_doors if door.line])
    # A wall that is a hair off the edge of a square may touch only the one beyond.
    pieces = {
        piece
        for at, near in hidden.near.items()
        if any(memory.drawn[space] != UNKNOWN for space in board.grid.within(at, 1))
        for piece in near
    }
    fixtures = Fixtures(memory.doors, traps, (), memory.heights, tuple(sorted(pieces)))
    return Board(
        Terrain(board.grid, memory.drawn, fixtures), progress=Progress(spaces, memory.sprung, memory=memory)
    )
