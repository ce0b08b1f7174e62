"""Opening, closing, unlocking and forcing a door (ruling 136). In a fight each is a Focus."""

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import listed
from praecli.engine import checks, commands, events, ledger
from praecli.engine.board import doorways, setting
from praecli.engine.board.fixtures import Door
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.terrain import Terrain
from praecli.engine.play import Play

_FEW_STEPS = 5


def _known(play: Play, key: str) -> list[Door]:
    """A secret door is a wall to the party, unless the GM says otherwise."""
    doors = play.survey().board.terrain.doors.values()
    return [door for door in doors if not door.is_secret or play[key].npc or play.overruled]


def _named(terrain: Terrain, doors: list[Door], at: Space) -> list[Door]:
    """A drawn door also answers to the space on its other side."""
    own = [door for door in doors if door.at == at]
    return own or [
        door for door in doors if door.line and at in doorways.sides(terrain.drawn_walls, door.line)
    ]


def meant(play: Play, key: str, at: Space | None, is_open: bool) -> Door:
    """The one at a space, or else beside someone. Of several, it is the one that `is_open` or is not."""
    terrain, place = play.survey().board.terrain, setting.place_of(play, key)
    doors, name = _known(play, key), terrain.grid.name
    if at is not None and not (doors := _named(terrain, doors, at)):
        raise Refusal(hinted(f"{play[key].name} knows of no door at {name(at)}.", "no door"))
    near = [door for door in doors if doorways.is_beside(terrain, door, place)]
    if not near and at is None:
        raise Refusal(hinted(f"{play[key].name} knows of no door beside {name(place.at)}.", "no door"))
    if not near:
        distances = terrain.grid.distances(place.at)
        step = min(doorways.beside(terrain, doors[0]), key=distances.__getitem__, default=doors[0].at)
        sentence = f"{play[key].name} is not beside the door at {name(doors[0].at)}."
        play.forbid(hinted(sentence, "not by the door", name(step)))
        return doors[0]
    near = [door for door in near if door.open == is_open] or near[:1]
    if len(near) > 1:
        raise Usage(f"There are doors at {listed(name(door.at) for door in near)}. Name one.")
    return near[0]


def companion_at_the_door(play: Play, key: str, at: Space | None) -> str | None:
    """For one who is not at a door: someone of their own side and size who is, and is a few steps away."""
    board = play.survey().board
    terrain, own = board.terrain, setting.place_of(play, key)
    known = _known(play, key)
    doors = known if at is None else _named(terrain, known, at)

    def is_at_one(place: Place) -> bool:
        """Beside one of those that may be meant."""
        return any(doorways.is_beside(terrain, door, place) for door in doors)

    for other, there in () if is_at_one(own) else play.survey().standing().items():
        is_like = play[other].is_ally_of(play[key]) and there.radius == own.radius
        if is_like and board.gap(own, there) <= _FEW_STEPS and is_at_one(there):
            steps = terrain.costs_to(there.at, own.radius, there.radius).get(own.at)
            if steps is not None and steps < _FEW_STEPS and not terrain.rise(own.at, there.at):
                return other
    return None


def swing(play: Play, command: commands.SwingDoor) -> None:
    """Open or close one. It cannot close on someone."""
    key, survey = command.actor, play.survey()
    door, grid = meant(play, key, command.at, is_open=not command.opening), survey.board.grid
    called, state = f"door at {grid.name(door.at)}", "open" if command.opening else "closed"
    ledger.require_able(play, key, "a door", "focus")
    if door.open == command.opening:
        raise Refusal(f"The {called} is {state} already. Nothing more is needed.")
    if door.is_locked:
        stuck = hinted(f"The {called} is stuck.", "stuck door")
        play.forbid(hinted(f"The {called} is locked.", "locked door") if door.lock else stuck)
    for other, place in () if command.opening else survey.standing().items():
        if doorways.is_in(grid, door, place):
            raise Refusal(f"The {called} cannot close on {play[other].name}. Move them out of it first.")
    with ledger.act(play, key, "focus"):
        set_door(play, door.swung(command.opening))
    play.tell(events.DoorWorked(key, door.at))


def set_door(play: Play, door: Door) -> None:
    """Keep a changed door."""
    play.set_board(play.survey().board.with_door(door))


def locked(play: Play, key: str, at: Space | None, forcing: bool) -> Door:
    """The door that someone means to unlock or force."""
    door = meant(play, key, at, is_open=False)
    called = f"The door at {play.survey().board.grid.name(door.at)}"
    if not door.is_locked:
        raise Refusal(hinted(f"{called} is {'open' if door.open else 'not locked'}.", "unlocked door"))
    if not door.lock and not forcing:
        raise Refusal(hinted(f"{called} is stuck, and has no lock to pick.", "stuck door"))
    return door


def attempt(play: Play, command: commands.TryDoor) -> None:
    """Unlock or force one. No roll is needed where the passive value suffices (ruling 7)."""
    key = command.actor
    door = play.survey().board.terrain.doors[command.at]
    ledger.require_able(play, key, "a door", "focus")
    with ledger.act(play, key, "focus"):
        outcome = checks.roll(play, key, command.attempt).outcome
        if outcome != "success" and not command.attempt.passive_suffices:
            set_door(play, door._replace(tried=door.tried or not play[key].npc))
        else:
            set_door(play, door.swung(True) if command.forcing else door.unlocked())
    play.tell(events.DoorWorked(key, door.at))
