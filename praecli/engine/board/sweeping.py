"""Where to point a monster's cone or line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from praecli.engine.board import areas
from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey
from praecli.rules.attacks import blasts

# A cone is also tried at each space this near, so that it can fall between two enemies.
_RING = 3


class Sweep(NamedTuple):
    worth: float
    at: Space


def area(survey: Survey, caster: str, name: str, aim: Space) -> list[Space]:
    """That of one of their attacks, which has a shape."""
    attack = survey.characters[caster].build.attacks[name]
    assert attack.shape
    return areas.shaped(
        survey, caster, attack.shape, blasts.pattern_of(survey.book, attack).range(survey.book), aim
    )


def best(
    survey: Survey, caster: str, name: str, harm: Callable[[str], float], required: Sequence[str] = ()
) -> Sweep | None:
    """The most harm to enemies net of allies, with all who are `required`. Nobody aims at the Hidden."""
    attacker, board = survey.characters[caster], survey.board
    own, standing = board.places[caster], survey.standing()
    worth = {
        key: -harm(key) if survey.characters[key].is_ally_of(attacker) else harm(key)
        for key in standing
        if key != caster and not survey.characters[key].is_hidden_from(attacker)
    }
    wanted = required or [key for key in worth if not survey.characters[key].is_ally_of(attacker)]
    aims = [space for key in wanted for space in board.spaces(standing[key])]
    if attacker.build.attacks[name].shape == "cone":
        aims += board.grid.within(own.at, own.radius + _RING)
    found = None
    for aim in dict.fromkeys(aim for aim in aims if aim != own.at):
        inside = areas.caught(survey, area(survey, caster, name, aim))
        if set(required) <= set(inside) and not set(wanted).isdisjoint(inside):
            sweep = Sweep(sum(worth.get(key, 0) for key in inside), aim)
            if found is None or sweep.worth > found.worth:
                found = sweep
    return found
