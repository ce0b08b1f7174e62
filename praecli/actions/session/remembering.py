"""What the players come to know of the map in the course of a command (ruling 141).

A simulated fight has no need of it, so it is no part of the engine's work, but for a walk between fights.
"""

from collections.abc import Mapping, Sequence

from praecli.core.values import replace
from praecli.engine import commands, events
from praecli.engine.board import knowing
from praecli.engine.board.model import Board
from praecli.engine.board.survey import Survey
from praecli.engine.fights import Fight
from praecli.engine.world import World
from praecli.rules.character.model import Character


def _survey(board: Board, characters: Mapping[str, Character]) -> Survey:
    return Survey(board, characters, next(iter(characters.values())).book)


def looking_round(fight: Fight, characters: Mapping[str, Character]) -> Fight:
    """With all that the party now sees remembered."""
    if fight.board is None or not characters:
        return fight
    board = knowing.having_seen(fight.board, knowing.in_view(_survey(fight.board, characters)))
    return fight if board is fight.board else replace(fight, board=board)


def _on_the_way(board: Board, world: World, happened: Sequence[events.Event]) -> Board:
    seen = knowing.in_view(_survey(board, world.characters))
    for moved in (event for event in happened if isinstance(event, events.Moved)):
        place = board.places.get(moved.key)
        for space in moved.path if place and not world.characters[moved.key].npc else ():
            there = board.with_place(moved.key, board.places[moved.key]._replace(at=space))
            seen |= knowing.view(_survey(there, world.characters), moved.key)
    return knowing.having_seen(board, seen)


def after(before: World, command: commands.Command, world: World, happened: Sequence[events.Event]) -> World:
    """The world that a command leaves, with what the party saw before it, on their way, and at its end."""
    fight, earlier = world.fight, before.fight.board if before.fight else None
    if fight is None or fight.board is None or isinstance(command, commands.Preview):
        return world
    if isinstance(command, commands.SettingOut) and fight.site is None:
        return world
    if earlier and earlier is not fight.board and not isinstance(command, commands.March):
        memory = _on_the_way(earlier, before, happened).progress.memory
        progress = fight.board.progress._replace(memory=memory)
        fight = replace(fight, board=replace(fight.board, progress=progress))
    return replace(world, fight=looking_round(fight, world.characters))
