"""Monsters' turns, the bestiary, prepared encounters and their ratings."""

from collections.abc import Mapping, Sequence
from typing import Literal

from praecli.core.errors import Reason
from praecli.core.values import Flat, ForText, Sparse, Value
from praecli.engine.fights import Spoils
from praecli.results.attacks import AnyAttack
from praecli.results.board import MapResult, MoveResult, Picture
from praecli.results.combat import Tracker
from praecli.results.report import Change, Mixed, Result
from praecli.results.summary import Summary
from praecli.rules.character.monsters import Tactic


class Deed(Value):
    """Something done in a turn that is neither a move nor an attack, as in 'uses Rage'."""

    did: str


class AutoTurn(Result):
    name: str
    tactic: Tactic | None
    purpose: str
    # Where it ends, on a map.
    to: str | None
    target: str | None
    target_name: str | None
    attitude: str | None
    # The first of each. `deeds` has them all, in order, with the rest of the turn.
    move: MoveResult | None
    attack: AnyAttack | None
    deeds: Sequence["MoveResult | AnyAttack | Deed"] = ()
    # For a player's character: why, and the commands that do the same.
    reason: Sparse[str] = None
    commands: Sparse[Sequence[str]] = None


class Told(Value):
    """A turn that was played among others. `names` are the players', for those whom they see.

    `unseen` are the names of the others, and of the traits of anyone who is unseen or in disguise.
    """

    turn: Flat[AutoTurn | None]
    changes: Sequence[Change]
    notes: Sequence[Reason]
    names: ForText[Mapping[str, str]]
    unseen: ForText[Sequence[str]]


class AutoRound(Tracker, kw_only=True):
    turns: Sequence[Told]
    stopped: Literal["player", "reaction", "decided", "round"]
    # Who could answer the last turn, and with what.
    answers: Mapping[str, Sequence[str]]


class Troop(Value):
    name: str
    count: int
    at: Sequence[str]
    hidden: bool
    shown_as: str | None
    arrives: int
    sheet: ForText[Summary]


class Plan(Result):
    encounter: str
    path: str
    gm_notes: Sequence[str]
    monsters: Sequence[Troop]
    allies: Sequence[Troop]
    spoils: Flat[Spoils]
    party: Sequence[str]
    picture: ForText[Picture | None]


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
