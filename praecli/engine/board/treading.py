"""What someone comes upon: falls, traps, secret doors and rooms (rulings 137 and 138)."""

from collections.abc import Sequence

from praecli.core.errors import hinted
from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import checks, commands, damage, events, ledger, steps
from praecli.engine.board import doorways
from praecli.engine.board.footing import Stride
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.play import Play
from praecli.rules.character import gaits
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import remembered
from praecli.rules.rolls import checks as rules


def _place(play: Play, key: str, space: Space) -> Place:
    return Place(space, play[key].build.size - 1)


def fall(play: Play, key: str, start: Space, end: Space) -> None:
    """From one space to another, if that is lower and they do not fly."""
    height = -play.survey().board.terrain.rise(start, end)
    if height > 0 and not play[key].build.flies and (amount := gaits.fall_damage(play[key], height)):
        source = f"Fall of {counted(height, 'space')}"
        damage.deal_aside(play, key, Total.of(source, amount, "ruling 138"), "bludgeoning")


def spring_traps(play: Play, key: str, space: Space, willing: bool = True) -> bool:
    """Whether any sprang. One that has been found springs only on someone who is forced onto it."""
    board, has_sprung = play.survey().board, False
    for at in board.spaces(_place(play, key, space)) if board.terrain.traps else ():
        trap, progress = board.terrain.traps.get(at), play.survey().board.progress
        if trap is None or at in progress.sprung or (willing and at in progress.found):
            continue
        play.set_board(
            replace(play.survey().board, progress=progress._replace(sprung=progress.sprung | {at}))
        )
        play.say(f"{play[key].name} springs a trap at {board.grid.name(at)}: {trap.name}.")
        if trap.damage:
            damage.deal_aside(play, key, Total.of(title(trap.name), trap.damage), trap.type)
        if trap.condition:
            # Between fights there are no turns for it to end with.
            steps.inflict(play, key, trap.condition, key if play.in_fight(key) else None)
        has_sprung = True
    return has_sprung


def _passive_awareness(character: Character) -> int:
    return remembered(
        character, _passive_awareness, lambda: rules.build(character, "awareness").passive.value
    )


def discover(play: Play, key: str, space: Space, result: int | None = None) -> bool:
    """Whether one of the party finds anything beside a space, by a roll's result or else passively."""
    board, place = play.survey().board, _place(play, key, space)
    terrain, progress = board.terrain, board.progress
    if play[key].npc or not (terrain.traps or terrain.secret_doors):
        return False
    sharpness = max(result or 0, _passive_awareness(play[key]))
    doors = [
        door
        for door in terrain.secret_doors
        if door.spot <= sharpness and doorways.is_beside(terrain, door, place)
    ]
    traps = [
        trap
        for near in board.grid.within(space, place.radius + 1)
        if (trap := terrain.traps.get(near)) and 0 < trap.spot <= sharpness
        if near not in progress.found | progress.sprung and board.are_adjacent(place, Place(near))
    ]
    for door in doors:
        play.say(f"{play[key].name} finds a secret door at {board.grid.name(door.at)}.")
        play.tell(events.Found(door.at))
    for trap in traps:
        play.say(f"{play[key].name} finds a trap at {board.grid.name(trap.at)}: {trap.name}.")
        play.tell(events.Found(trap.at))
    if doors or traps:
        progress = progress._replace(found=progress.found.union(trap.at for trap in traps))
        terrain = terrain.with_doors(door._replace(spot=0) for door in doors)
        play.set_board(replace(board, terrain=terrain, progress=progress))
    return bool(doors or traps)


def enter_room(play: Play, key: str, space: Space) -> None:
    """The first of the party to come into a room has it read aloud."""
    board = play.survey().board
    room, progress = board.terrain.rooms.get(space), board.progress
    if room is not None and room not in progress.entered and not play[key].npc:
        play.set_board(replace(board, progress=progress._replace(entered=progress.entered | {room})))
        play.tell(events.RoomEntered(room))


def tread(play: Play, key: str, last: Space, stride: Stride, is_final: bool) -> events.Halt | None:
    """Someone comes down on a space from the last that they stood on. Gives what stops them there."""
    if stride.way != "climb":
        fall(play, key, last, stride.space)
    enter_room(play, key, stride.space)
    if (is_final or not play[key].build.flies) and spring_traps(play, key, stride.space):
        return "trap"
    return "found" if discover(play, key, stride.space) else None


def fall_damage(play: Play, key: str, start: Space, strides: Sequence[Stride]) -> int:
    """What the falls on a way would deal, before Armor."""
    terrain, total = play.survey().board.terrain, 0
    for stride in strides:
        if stride.way != "aloft":
            height, start = -terrain.rise(start, stride.space), stride.space
            total += gaits.fall_damage(play[key], height) if height > 0 and stride.way != "climb" else 0
    return total


def search(play: Play, command: commands.Search) -> None:
    """It takes a minute, which no turn has."""
    key = command.actor
    ledger.require_standing(play, key)
    if play.in_fight(key):
        play.forbid(
            hinted(f"A search takes a minute, and {play[key].name} is in a fight.", "no time to search")
        )
    result = checks.roll(play, key, command.attempt).roll.result.value
    discover(play, key, play.survey().board.places[key].at, result)
