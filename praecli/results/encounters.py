"""Monsters' turns, the bestiary, prepared encounters and their ratings."""

from collections.abc import Mapping, Sequence

from praecli.core.errors import Reason
from praecli.core.values import Flat, ForText, Sparse, Value
from praecli.results.attacks import AnyAttack
from praecli.results.board import MapResult, MoveResult
from praecli.results.combat import Tracker
from praecli.results.report import Mixed, Result
from praecli.results.summary import Summary
from praecli.rules.character.monsters import Tactic


class AutoTurn(Result):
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


class Beast(Mixed):
    text: str
    sheet: Flat[Summary]


class Bestiary(Result):
    monsters: Sequence[Beast]
    house_content: bool = True


class Listed(Value):
    name: str
    file: str
    monsters: Sequence[str] = ()
    has_map: bool = False
    notes: str = ""
    problem: Sparse[Reason] = None


class Listing(Result):
    encounters: Sequence[Listed]
    folder: str


class Begun(Tracker, kw_only=True):
    encounter: str
    gm_notes: Sequence[str]
    map: ForText[MapResult | None]


class Saved(Tracker, kw_only=True):
    encounter: str
    path: str


class Toll(Value):
    """What the fight does to one character, on average."""

    name: str
    hp: int
    down_chance: float
    hp_lost: float
    damage: float
    mana_spent: float


class Rated(Result):
    encounter: str
    fights: int
    win_chance: float
    margin: float
    rounds: float
    down_chance: float
    death_chance: float
    rating: str
    unused: Sequence[str]
    characters: Mapping[str, Toll]
    # The share of the fights that ended in each round.
    lengths: Mapping[int, float]
    generated: bool
    seed: int
    count: Sparse[int] = None


class Replay(Result):
    script: Sequence[str]
    won: bool
    hp: Mapping[str, int]
