"""The commands that only a map has."""

from typing import assert_never

from praecli.engine import commands
from praecli.engine.board import doors, forcing, marching, moving, setting, sigils, treading, zones
from praecli.engine.play import Play


def perform(play: Play, command: commands.BoardCommand) -> None:
    """Carry one out."""
    match command:
        case commands.Walk():
            moving.walk(play, command)
        case commands.March():
            marching.march(play, command)
        case commands.SwingDoor():
            doors.swing(play, command)
        case commands.TryDoor():
            doors.attempt(play, command)
        case commands.Search():
            treading.search(play, command)
        case commands.Force():
            forcing.force(play, command)
        case commands.SetOffSigil():
            sigils.set_off(play, command)
        case commands.LeaveBehind():
            zones.leave_behind(play, command)
        case commands.LayMap():
            setting.lay_map(play, command)
        case commands.Put():
            setting.put(play, command)
        case commands.Paint():
            setting.paint(play, command)
        case commands.Raise():
            setting.raise_ground(play, command)
        case _:
            assert_never(command)
