"""What a drawing of the map shows."""

from collections.abc import Mapping

from praecli.core.names import title
from praecli.core.values import replace
from praecli.engine import position
from praecli.engine.board import knowing, moving, walls
from praecli.engine.board.fixtures import Door, Room
from praecli.engine.board.model import Board
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.setting import place_of
from praecli.engine.board.survey import Survey, is_down
from praecli.engine.board.terrain import PIT, UNKNOWN, WATER, Terrain
from praecli.engine.commands import Gait
from praecli.engine.fights import Fight
from praecli.engine.play import Play
from praecli.engine.position import NOTHING_STATED
from praecli.results import board as results
from praecli.results.board import Doorway, Highlight, Patch, Picture, Spot, Token
from praecli.rules.character import effects


def middle(terrain: Terrain, room: Room) -> int:
    """The space nearest to its centre that is safe to stand on."""
    width, ground = terrain.grid.width, terrain.difficulties(0)
    (top, left), (bottom, right) = divmod(room.spaces[0], width), divmod(room.spaces[-1], width)
    centre = (top + bottom) // 2 * width + (left + right) // 2

    def is_safe(space: int) -> bool:
        return (
            ground[space] is not None
            and terrain.ground[space] not in (PIT, WATER)
            and space not in terrain.traps
        )

    if is_safe(centre) and centre in room.spaces:
        return centre
    return min(room.spaces, key=lambda space: (not is_safe(space), terrain.grid.crow_flight(centre, space)))


def _doorway(terrain: Terrain, door: Door) -> Doorway:
    """The players' own map has no TNs."""
    edges = walls.edges_across(terrain.grid, door.line) if door.line else ()
    lock, force = (door.lock, door.force_tn) if not door.open and (door.lock or door.force) else (0, 0)
    return Doorway(door.at, door.open, door.bars, door.is_locked, lock, force, door.spot, edges)


def _state(board: Board, trap: int) -> str:
    if trap in board.progress.sprung:
        return "sprung"
    return "found" if trap in board.progress.found else ""


def room_of(board: Board, key: str | None) -> str | None:
    """The name of the room that someone is in."""
    if key is None or key not in board.places:
        return None
    room = board.terrain.rooms.get(board.places[key].at)
    return None if room is None else board.terrain.fixtures.rooms[room].name


def _known(survey: Survey) -> list[str]:
    """On the players' own map, that is all that it has."""
    board = survey.board
    if UNKNOWN not in board.terrain.drawn:
        board = knowing.having_seen(board, knowing.in_view(survey))
    assert board.progress.memory
    pairs = zip(board.grid.names(), board.progress.memory.drawn, strict=True)
    return [name for name, sign in pairs if sign != UNKNOWN]


def of(
    survey: Survey, fight: Fight, focus: int | None = None, highlights: Mapping[int, Highlight] = {}
) -> Picture:
    board, standing = survey.board, survey.standing()
    tokens = [
        Token(
            survey.characters[key].name,
            standing[key].at,
            board.spaces(standing[key]),
            survey.characters[key].npc,
            key == fight.acting,
            survey.flanking(survey.threats(key)) is not None,
            key in fight.lurking,
        )
        for key in (seat.key for seat in fight.present)
        if key in standing
    ]
    patches = [
        Patch(title(zone.kind), survey.book.zones[zone.kind].sign, zone.spaces) for zone in board.zones
    ]
    if focus is None:
        nearest_first = sorted(tokens, key=lambda token: (not token.current, token.npc))
        focus = next((token.at for token in nearest_first), 0)
    grid, terrain = board.grid, board.terrain
    return Picture(
        grid.width,
        grid.height,
        grid.square,
        terrain.drawn,
        tokens,
        patches,
        focus,
        highlights,
        doors=[_doorway(terrain, door) for door in terrain.doors.values()],
        traps=[Spot(trap.name, at, _state(board, at)) for at, trap in terrain.traps.items()],
        rooms=[
            Spot(room.name, middle(terrain, room), "visited" if place in board.progress.entered else "")
            for place, room in enumerate(terrain.fixtures.rooms)
            if room.spaces
        ],
        heights=terrain.fixtures.heights,
        walls=terrain.drawn_walls or None,
        unlit=terrain.dark - survey.lit() if terrain.has_dark else (),
    )


def _creature(placed: BoardPosition, key: str) -> results.Creature:
    character, board = placed.survey.characters[key], placed.survey.board
    situation = position.defence(character, placed.of_target(key), fighting=True)
    is_protected = effects.count_of(character, situation, "protected") > 0
    return results.Creature(
        character.name,
        board.grid.name(board.places[key].at),
        board.places[key].radius + 1,
        flanked=bool(situation.get("flanked")),
        protected=is_protected and "ring raised" not in effects.facts(character),
        threats=situation.get("threats", 0),
    )


def whole(survey: Survey, fight: Fight, focus: int | None, uncropped: bool) -> results.MapResult:
    """The map with all that follows from it."""
    board, layout, characters = survey.board, survey.board.grid, survey.characters
    placed = BoardPosition(survey, fight.round, NOTHING_STATED)
    absent = [characters[key] for key in fight.keys if key in characters and key not in board.places]
    acting, terrain = characters.get(fight.acting), board.terrain
    party = [seat.key for seat in fight.present if seat.key in characters and not characters[seat.key].npc]
    leading = [fight.site.leader, *party] if fight.site else party
    return results.MapResult(
        "square" if layout.square else "hex",
        layout.width,
        layout.height,
        board.terrain.rows,
        {key: _creature(placed, key) for key in survey.standing()},
        [results.ZoneShown(zone.kind, list(map(layout.name, zone.spaces))) for zone in board.zones],
        [one.name for one in absent if not is_down(one)],
        replace(of(survey, fight, focus), whole=uncropped),
        (fight.round, acting.name if acting else None),
        {
            layout.name(at): results.DoorShown(door.open, door.is_locked, door.bars, door.is_secret)
            for at, door in terrain.doors.items()
        },
        {
            layout.name(at): results.TrapShown(
                trap.name, at in board.progress.found, at in board.progress.sprung
            )
            for at, trap in terrain.traps.items()
        },
        {layout.name(at): height for at, height in sorted(terrain.fixtures.heights.items())},
        _known(survey),
        fight.site.name if fight.site else None,
        room_of(board, next((key for key in leading if key in board.places), None)),
    )


def with_moves(shown: results.MapResult, play: Play, key: str, gait: Gait) -> results.MapResult:
    """With the spaces that someone could move to, and which of them draw a Punish."""
    start = place_of(play, key).at
    field, ends = moving.destinations(play, key, gait)
    highlights: dict[int, Highlight] = {
        space: "punished" if route.punishes else "safe" for space, route in ends.items()
    }
    return replace(
        shown,
        picture=replace(shown.picture, focus=start, highlights=highlights),
        moves={
            field.grid.name(space): results.Destination(route.cost, field.names(route.punishers))
            for space, route in ends.items()
        },
        name=play[key].name,
    )
