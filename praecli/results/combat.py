"""The tracker."""

from collections.abc import Mapping, Sequence
from shlex import quote

from praecli.core.names import listed
from praecli.core.values import Flat, Message, Sparse, Value
from praecli.engine.fights import Decision, Spoils
from praecli.results.report import Mixed, Result
from praecli.results.summary import Vitals
from praecli.rules.character.turn import Left
from praecli.rules.tables.words import ConditionName, HealthCategory, Resource, resource_label


class Moved(Result):
    name: str
    kind: str
    spaces: int | None
    left: Left


class Glimpse(Value):
    """What the players may know of an enemy."""

    name: str
    npc: bool
    category: HealthCategory | None
    holding: Sequence[str]
    conditions: Mapping[ConditionName, int]


class OnPaper(Value):
    """A friend in the order."""

    name: str
    npc: bool = False
    friend: bool = True


class Combatant(Mixed):
    seen: Flat[Vitals | Glimpse | OnPaper]
    initiative_roll: int
    current: bool
    # The players' name for a copy, where that has another number.
    known_as: Sparse[str] = None


class Awaited(Value):
    name: str
    count: int
    round: int


class Tracker(Result):
    round: int | None = None
    turn: str | None = None
    order: Sequence[str] = ()
    combatants: Sequence[Combatant] = ()
    decided: Decision | None = None
    # Of the turn that is under way.
    left: Sparse[Left] = None
    dice: Sparse[Sequence[int]] = None
    added: Sparse[Sequence[str]] = None
    # The turn has ended, and the next has not begun.
    between: Sparse[bool] = None
    # For the GM: who is still to come, and what a fight that is won brings.
    waves: Sparse[Sequence[Awaited]] = None
    spoils: Flat[Spoils | None] = None


def already_running() -> str:
    return "A fight is already running. Join it with `prae combat add`, or finish it with `prae combat end`."


def amounts(counts: Mapping[Resource, int]) -> str:
    """As in '2 Momentum, 1 mana'."""
    return ", ".join(f"{count} {resource_label(name)}" for name, count in counts.items())


def prizes(spoils: Spoils) -> str:
    return listed([*spoils.loot, *([f"{spoils.xp} XP each"] if spoils.xp else [])])


class Decided(Message):
    decided: Decision
    spoils: Spoils | None = None

    def __str__(self) -> str:
        if self.decided == "won" and self.spoils:
            return f"The fight is won. `prae combat end --award` ends it, and gives {prizes(self.spoils)}."
        return f"The fight is {self.decided}. `prae combat end` ends it."


class InSight(Message):
    """Monsters of a site, who are in no fight yet."""

    names: Sequence[str]
    in_fight: bool = False

    def __str__(self) -> str:
        if self.in_fight:
            return (
                f"{self.names[0]} is in sight, and not in the fight: prae combat add {quote(self.names[0])}"
            )
        return f"In sight: {listed(self.names)}. To fight: prae combat start"
