"""An attack as someone asks for it, with names as they were typed."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.actions.circumstances import Circumstances
from praecli.core.values import Value
from praecli.rules.tables.words import BlastString


class AttackRequest(Value, kw_only=True):
    targets: Sequence[str]
    preview: bool
    circumstances: Circumstances
    # Each as NAME or NAME=STACKS: what holds for the attacker, and for the targets.
    attacker_is: Sequence[str]
    target_is: Sequence[str]
    # Each as NAME, NAME=COST or NAME=OPTION.
    uses: Sequence[str]
    allies: Sequence[str]
    near: Sequence[str]
    # The space for an ability that lays something on the map.
    place: str | None = None


class StrikeOptions(Value, kw_only=True):
    guard: int | None
    weapon: str | None
    styles: Sequence[str] = ()
    thrown: bool = False
    spaces: int | None = None
    allies_beside: int = 0
    qi: int = 0
    element: str | None = None


class ScoldOptions(Value, kw_only=True):
    # Each as GUARD or GUARD=DICE.
    guards: Sequence[str]
    # Those to be Praised, or Scolded, against what their side would suggest.
    praised: Sequence[str]
    scolded: Sequence[str]


class BlastOptions(Value, kw_only=True):
    strings: Mapping[BlastString, int]
    saved: str | None
    element: str | None
    power: int
    harden: Literal["best"] | Fraction | None
    save_as: str | None
    at: str | None = None
    shaped: Sequence[str] = ()
