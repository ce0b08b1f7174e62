"""What Momentum and mana are worth to someone who could keep them for later."""

from praecli.core.numbers import ceil_div
from praecli.engine import commands
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character
from praecli.tactics.arsenal import Body
from praecli.tactics.bearings import OWN
from praecli.tactics.table import Table

# In HP: a point of Momentum that may find a use later; and of mana and Recovery, which outlast the fight.
_MOMENTUM, _MANA = 0.55, 0.6
RECOVERY = 3.0


def within_reach(character: Character, least_mana: int) -> int:
    """The Momentum that they hold, and that the mana they may spend would buy."""
    state = character.state
    if state.mana <= least_mana:
        return state.momentum
    return state.momentum + (state.mana - least_mana) * derived.conversion(character).value


def price(character: Character, cost: int, rounds: float, rate: float = 0) -> float:
    """What is left when the fight ends is lost. `rate` is what a point would bring in a better use."""
    worth = cost * max(_MOMENTUM * min(1.0, max(0.1, rounds - 0.7)), rate)
    return worth + _MANA if cost > character.state.momentum else worth


def of_bleeding(body: Body) -> float:
    """What one more Move or Focus would cost them."""
    character = body.character
    if not character.state.conditions:
        return 0
    return OWN * body.stake * conditions.stacks(character).get("bleeding", 0)


def make_ready(table: Table, key: str, cost: int) -> None:
    character = table.world.characters[key]
    if cost > character.state.momentum:
        each = derived.conversion(character).value or 1
        for _ in range(ceil_div(cost - character.state.momentum, each)):
            table.attempt(commands.Convert(key))
