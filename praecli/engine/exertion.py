"""Special movement: running, sprinting, climbing, swimming and crawling (lines 1721 to 1734)."""

from praecli.core.errors import hinted
from praecli.engine.play import Play
from praecli.engine.steps import inflict
from praecli.rules.character import conditions, effects, gaits, turn
from praecli.rules.character.model import Condition
from praecli.rules.tables.words import ConditionName, Own

# What `State.taken` counts: that a turn has had some, and then its kind.
_SPECIAL = "special move"

_STRAINS: tuple[ConditionName, ...] = (Own("exerted"), "breached")


def require_able(play: Play, key: str, gait: str) -> None:
    """The Prone only crawl, and a turn has just one kind."""
    mover = play[key]
    if gait != "crawl" and gait != "swim" and conditions.has(mover, "prone"):
        play.forbid(hinted(f"{mover.name} is Prone, and cannot {gait}.", "prone movement"))
    made = (
        word.removeprefix(f"{_SPECIAL} ") for word in mover.state.taken if word.startswith(f"{_SPECIAL} ")
    )
    if other := next((kind for kind in made if kind != gait), None):
        play.forbid(
            f"A turn has one kind of special movement, so {mover.name} cannot both {other} and {gait}."
        )


def exert(play: Play, key: str, gait: str, stacks: int | None = None) -> None:
    """It leaves someone Impaired and Breached, once in a turn. Without `stacks`, by as many as the book's."""
    mover = effects.use_up(play[key], {"athletics": 1}, "distance")
    is_first = not turn.taken(mover, _SPECIAL)
    if play.in_fight(key):
        mover = turn.count(turn.count(mover, _SPECIAL), f"{_SPECIAL} {gait}")
    play.put(mover)
    if stacks is None:
        stacks = gaits.exertion(mover.book, gait)
    if stacks and is_first:
        for name in _STRAINS:
            inflict(play, key, Condition("round", name, stacks), key)
