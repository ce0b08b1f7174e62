"""Monsters' turns, the bestiary, prepared encounters and their ratings."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from praecli.core.errors import Reason
from praecli.core.values import Flat, ForText, Sparse, Value
from praecli.results.attacks import AnyAttack
from praecli.results.board import MapResult, MoveResult
from praecli.results.combat import Tracker
from praecli.results.summary import Summary
from praecli.rules.character.monsters import Tactic


class AutoTurn(Value):
    name: str
    tactic: Tactic
    purpose: str
    # Where it ends, on a map.
    to: str | None
    target: str | None
    target_name: str | None
    attitude: str | None
    move: MoveResult | None
    attack: AnyAttack | None


class Beast(Value):
    text: str
    sheet: Flat[Summary]


class Bestiary(Value):
    monsters: Sequence[Beast]
    house_content: bool = True


class Listed(Value):
    name: str
    file: str
    monsters: Sequence[str] = ()
    has_map: bool = False
    notes: str = ""
    problem: Sparse[Reason] = None


class Listing(Value):
    encounters: Sequence[Listed]
    folder: str


class Begun(Value):
    encounter: str
    tracker: Flat[Tracker]
    gm_notes: Sequence[str]
    map: ForText[MapResult | None]


class Saved(Value):
    encounter: str
    path: str
    tracker: Flat[Tracker]


class Toll(Value):
    """What the fight does to one character, on average."""

    name: str
    hp: int
    down_chance: Fraction
    hp_lost: Fraction
    damage: Fraction
    mana_spent: Fraction


class Rated(Value):
    encounter: str
    fights: int
    win_chance: float
    margin: float
    rounds: Fraction
    down_chance: Fraction
    death_chance: Fraction
    rating: str
    unused: Sequence[str]
    characters: Mapping[str, Toll]
    # The share of the fights that ended in each round.
    lengths: Mapping[int, Fraction]
    generated: bool
    seed: int
    count: Sparse[int] = None


class Replay(Value):
    script: Sequence[str]
    won: bool
    hp: Mapping[str, int]
