"""Setting out a map: its ground, and who stands where."""

from praecli.core.errors import Refusal, hinted
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board import refusals, treading
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Board, Place
from praecli.engine.board.terrain import DOOR, GROUNDS, SOLID
from praecli.engine.fights import Seat
from praecli.engine.play import Play
from praecli.engine.refusals import not_fighting

_GROUND_NAMES = {sign: name for name, sign in GROUNDS.items()}


def place_of(play: Play, key: str) -> Place:
    """Where someone is, for a command that cannot do without it."""
    survey = play.survey()
    if key not in survey.board.places:
        ground = survey.board.terrain.difficulties(play[key].build.size - 1)
        free = (
            space
            for space, difficulty in enumerate(ground)
            if difficulty is not None and not survey.filler(Place(space))
        )
        raise Refusal(
            hinted(
                f"{play[key].name} is not on the map.",
                "not on map",
                play[key].name,
                survey.board.grid.name(next(free, 0)),
            )
        )
    return survey.board.places[key]


def require_room(play: Play, key: str, space: Space) -> None:
    """Refuse a space that someone cannot end in."""
    survey, place = play.survey(), Place(space, play[key].build.size - 1)
    board = survey.board
    if not board.terrain.is_known(space):
        raise Refusal(f"None of the party has seen {board.grid.name(space)}. Go nearer, or bring a light.")
    if (sign := board.terrain.ground[space]) in SOLID:
        door = board.terrain.doors.get(space)
        what = (
            "a closed door"
            if door and not door.line and not door.is_secret
            else _GROUND_NAMES.get(sign, "wall")
        )
        raise Refusal(refusals.space_filled(board.grid.name(space), what))
    if board.terrain.difficulties(place.radius)[space] is None:
        raise Refusal(
            f"{play[key].name} is too large to stand at {board.grid.name(space)}. "
            "Choose a space with more room around it."
        )
    if filler := survey.filler(place, but=key):
        raise Refusal(refusals.space_filled(board.grid.name(space), play[filler].name))


def lay_map(play: Play, command: commands.LayMap) -> None:
    """A new map has nobody on it."""
    fight = play.running_fight()
    if fight.site:
        raise Refusal(hinted(f"This is the map of {fight.site.name}, which is being explored.", "exploring"))
    if command.terrain is None:
        play.survey()
    # Going back a turn must not bring the old map's zones onto the new one.
    history = tuple(replace(passed, zones=()) for passed in fight.history)
    # Nor do a wave's spaces mean anything on another.
    waves = tuple(replace(wave, at=()) for wave in fight.waves) if fight.board else fight.waves
    play.fight = replace(fight, history=history, waves=waves)
    play.set_board(Board(command.terrain, lights=command.lights) if command.terrain else None)


def put(play: Play, command: commands.Put) -> None:
    """All are lifted first, so that two can change places. It is no Move, and draws nothing.

    One who has fled or yielded is back in the fight. At a site, anyone else comes or goes as a bystander.
    """
    for key, space in command.spaces.items():
        fight = play.running_fight()
        if fight.site and space is None:
            play.fight = fight.with_bystanders(seat for seat in fight.site.bystanders if seat.key != key)
        elif fight.site and not fight.seat_or_bystander(key):
            play.fight = fight.with_bystanders([*fight.site.bystanders, Seat(key, 0)])
        elif not fight.site and not fight.seat(key):
            raise Refusal(not_fighting(play[key].name))
        play.set_board(play.survey().board.with_place(key, None))
    for key, space in command.spaces.items():
        if space is not None:
            require_room(play, key, space)
            if play[key].state.quit:
                play.put(play[key].with_state(quit=None))
            play.set_board(play.survey().board.with_place(key, Place(space, play[key].build.size - 1)))
            if not play.survey().board.terrain.is_plain:
                treading.enter_room(play, key, space)
                treading.discover(play, key, space)


def paint(play: Play, command: commands.Paint) -> None:
    """Nothing solid goes where someone stands."""
    survey = play.survey()
    board = survey.board
    filled = {space: key for key, place in survey.standing().items() for space in board.spaces(place)}
    for space in command.spaces if command.sign in (DOOR, *SOLID) else ():
        if space in filled:
            raise Refusal(refusals.space_filled(board.grid.name(space), play[filled[space]].name))
    play.set_board(replace(board, terrain=board.terrain.painted(command.sign, command.spaces)))


def raise_ground(play: Play, command: commands.Raise) -> None:
    """Whoever stands there goes up or down with it."""
    board = play.survey().board
    play.set_board(replace(board, terrain=board.terrain.raised(command.height, command.spaces)))
