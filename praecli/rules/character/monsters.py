"""What only a monster's sheet has."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, cast, get_args

from praecli.core.errors import Usage
from praecli.core.names import fold, listed, quoted
from praecli.core.values import Value
from praecli.rules.tables.effects import EffectRow, Step
from praecli.rules.tables.words import DamageType

Tactic = Literal["aggressive", "defensive", "flighty", "dumb", "tactical", "hold"]
TACTICS: tuple[Tactic, ...] = get_args(Tactic)
Feeling = Literal["ignore", "hate", "dislike"]
FEELINGS: tuple[Feeling, ...] = get_args(Feeling)
LAST_ATTACKER = "last attacker"
MEASURES = ("closest", "farthest", "lowest hp", "lowest guard", LAST_ATTACKER)
SUBJECTS = (*MEASURES, "a Health Category", "a condition", "a Way", "a character")
LARGEST_SIZE = 5
# In one fight, by everyone together.
MOST_SUMMONED = 30
Shape = Literal["cone", "line"]
Cue = Literal["turn start", "turn end", "attacked", "damaged", "marred", "desperate", "dropped"]
# How someone has quit a fight that is still going on.
Quitting = Literal["fled", "yielded"]


class NaturalAttack(Value):
    """Its damage is whole, with nothing added for Body. Without a pool or a modifier, it has the sheet's."""

    pool: int | None = None
    mod: int | None = None
    damage: int = 0
    type: DamageType = "bludgeoning"
    reach: int = 1
    range: int | None = None
    diameter: int | None = None
    # An area attack with none simply lands.
    tn: int | None = None
    condition: str | None = None
    momentum: int = 0
    # It spreads from the attacker as far as its range, and has no diameter.
    shape: Shape | None = None
    recharge: int = 0
    push: int = 0

    @property
    def is_area(self) -> bool:
        return self.diameter is not None or self.tn is not None or self.shape is not None


class Summons(Value):
    name: str
    number: int = 1

    def __str__(self) -> str:
        return f"{self.name}:{self.number}"


class Trait(EffectRow, kw_only=True):
    """With a cue, its effects hold from when it first fires until the fight ends (ruling 134)."""

    name: str
    on: Cue | None = None
    steps: Sequence[Step] = ()
    summon: Summons | None = None
    # How far its steps reach those around.
    range: int = 1

    @property
    def is_phase(self) -> bool:
        """Whether it fires only once a fight."""
        return self.on in ("marred", "desperate", "dropped")


class Attitude(NamedTuple):
    feeling: Feeling
    # One of `MEASURES`, a Health Category, a condition, a Way or a character's name.
    of: str

    def __str__(self) -> str:
        return f"{self.feeling} {self.of}"


def attitude(text: str) -> Attitude:
    """As in 'dislike lowest hp', or the book's 'Dislike: Closest enemy'."""
    feeling, _, subject = fold(text.replace(":", " ")).partition(" ")
    subject = re.sub(r"^the | enem(y|ies)$", "", subject)
    if feeling.removesuffix("s") not in FEELINGS or not subject:
        raise Usage(
            f"{quoted(text)} is not an attitude. "
            f"Give {listed(FEELINGS, 'or')}, and then {listed(SUBJECTS, 'or')}."
        )
    return Attitude(cast(Feeling, feeling.removesuffix("s")), "closest" if subject == "nearest" else subject)
