"""The way to an enemy where there are doors, heights, pits or water. Nobody takes a fall that hurts."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.engine.board import moving, obstacles
from praecli.engine.board.fixtures import Door
from praecli.engine.board.footing import Stride
from praecli.engine.board.treks import Trek
from praecli.engine.commands import Gait
from praecli.engine.play import Play

_GAITS: tuple[Gait, ...] = ("pace", "climb", "swim")


class Trail(NamedTuple):
    """The strides as far as the first closed door, that door, and what the first hard part takes."""

    strides: Sequence[Stride]
    door: Door | None
    gait: Gait


def toward(play: Play, key: str, target: str) -> Trail | None:
    """On foot if it can be, and else by a climb or a swim that they are up to. Others will make way."""
    survey, (goals, aim, _) = play.survey(), moving.goals_toward(play, key, target)
    others = [other for other in survey.board.places if other != target]
    for gait in _GAITS if survey.board.terrain.is_rough else _GAITS[:1]:
        way = Trek(survey, key, moving.legs_of(play, key, gait), ignored=others).way(set(goals) - {aim}, aim)
        if way is not None:
            closed = obstacles.first_door(survey.board.terrain, survey.board.places[key], way)
            length, door = closed or (len(way), None)
            near = way[: min(length, moving.allowance(play, key, "pace"))]
            return Trail(way[:length], door, gait if any(stride.way == gait for stride in near) else "pace")
    return None
