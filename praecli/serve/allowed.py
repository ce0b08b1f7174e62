"""What each link may do. A command or an option that is not listed here is refused to a player."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from praecli.cli.app import Typed
from praecli.cli.scripts import needs_a_terminal
from praecli.core.errors import Forbidden
from praecli.core.numbers import exact
from praecli.game.calls import COMMON, Call

# A `view` is one of the players' own, and a `look` is answered from what they know. An `own` act changes
# their sheet alone, a `timed` one may move the clock too, and an `aimed` one is done to others by the rules.
Kind = Literal["view", "look", "own", "timed", "aimed"]


class Allowance(NamedTuple):
    kind: Kind
    options: str = ""
    # It cannot be judged without what only the GM has, such as a lock's TN or the last blow.
    is_blind: bool = False


_ROLLING = "boosted impaired mod assist while_ cr controlled dangerous"
_ATTACKING = "boosted impaired mod cr while_ target target_is with_ ally place near"
_NUMBERS = "load cost kind damage"
_GROWING = "random attribute skill ability style element tone"

PLAYER = {
    "roll": Allowance("aimed", f"{_ROLLING} tn times rank reaction apply vs"),
    "reroll": Allowance("own", is_blind=True),
    "dice": Allowance("own"),
    "passive": Allowance("look", "boosted impaired mod assist while_"),
    "odds": Allowance("look", f"{_ROLLING} tn rank"),
    "tn": Allowance("look", f"{_ROLLING} chance"),
    "rule": Allowance("look"),
    "travel": Allowance("look", "miles terrain run pace"),
    "show": Allowance("look", "only"),
    "party": Allowance("look"),
    "check": Allowance("look"),
    "level-up": Allowance("own", _GROWING),
    "choose": Allowance("own", f"{_GROWING} way priority"),
    "gain": Allowance("own", "target new max refill"),
    "spend": Allowance("own", "target"),
    "set": Allowance("own", "target new max refill"),
    "give": Allowance("aimed", "target"),
    "boost": Allowance("own"),
    "scene end": Allowance("own"),
    "load": Allowance("look", "add"),
    "gear shop": Allowance("look"),
    "gear buy": Allowance("own", f"{_NUMBERS} for_"),
    "gear sell": Allowance("own", "for_"),
    "gear add": Allowance("own", f"{_NUMBERS} capacity target"),
    "gear fill": Allowance("own"),
    "gear drop": Allowance("own"),
    "gear equip": Allowance("own", "swap"),
    "gear unequip": Allowance("own"),
    "gear use": Allowance("own", "target"),
    "gear snuff": Allowance("own"),
    "gear charge": Allowance("own"),
    "damage": Allowance("own", "type aoe while_ target"),
    "heal": Allowance("own", "target"),
    "stabilize": Allowance("aimed", "boosted impaired mod assist cr target below"),
    "injury add": Allowance("own", "recovery target"),
    "injury remove": Allowance("own", "target"),
    "condition add": Allowance("own", "by new target"),
    "condition remove": Allowance("own", "target"),
    "bonus": Allowance("own", "by target"),
    "cleanse": Allowance("own", "focus target"),
    "rest": Allowance(
        "timed",
        "restore fatigue persistent injury which remove exchange meal cook relax hours second no_refill "
        "meanwhile",
    ),
    "strike": Allowance(
        "aimed",
        f"{_ATTACKING} guard preview flanked protected target_prone hidden style thrown type range "
        "allies_beside interposing threats qi element",
    ),
    "scold": Allowance("aimed", f"{_ATTACKING} guard preview flanked protected praise foe"),
    "blast": Allowance(
        "aimed",
        f"{_ATTACKING} hard wide long soft power element best chance cast at shape sigil threats difficult "
        "powered save saved forget",
    ),
    "incoming": Allowance("own", "damage type scold while_"),
    "ability": Allowance("aimed", "cost option target ally skill at marks", is_blind=True),
    "react": Allowance("aimed", "cost target cleanse reroll", is_blind=True),
    "punish": Allowance("aimed", "target"),
    "defend": Allowance("own"),
    "convert": Allowance("own"),
    "ritual": Allowance(
        "aimed",
        "sustain_days cast target interrupted active sustain keep lapse pause meanwhile end trigger at",
    ),
    "combat": Allowance("view", "players"),
    "end turn": Allowance("timed", "acts"),
    "options": Allowance("look"),
    "move": Allowance("aimed", "toward via run sprint slide push pull stand climb swim drop jump"),
    "map": Allowance("view", "players moves at all"),
    "map distance": Allowance("look"),
    "door open": Allowance("aimed", is_blind=True),
    "door close": Allowance("aimed", is_blind=True),
    "door unlock": Allowance("aimed", _ROLLING, is_blind=True),
    "door force": Allowance("aimed", _ROLLING, is_blind=True),
    "search": Allowance("timed", _ROLLING),
    "time": Allowance("look"),
    "note": Allowance("own"),
    "recap": Allowance("view", "all"),
    "watch": Allowance("view", "players once"),
    "undo": Allowance("own"),
}
_SHARED = ("character", "dice", "seed", "dry_run", "why")
# More would keep the others waiting, or run the clock on by days.
_MOST = {"times": 20, "hours": 24, "boosted": 20}
# They take seconds, or read or write a file that is named.
_NOT_FOR_THE_GM = ("encounter rate", "map import", "completions")
_NAMING_A_FILE = ("output", "html")


def not_for_players(what: str) -> Forbidden:
    return Forbidden(f"`{what}` is not for a player's link. Ask the GM.")


def help_for_a_player() -> list[str]:
    names = ", ".join(dict.fromkeys(name.split()[0] for name in PLAYER))
    return [
        "Type what you would say, as in: lore 9, take 5 fire, buy rope",
        f"Each has its own help: {names}",
    ]


def _flag(call: Call, option: str) -> str:
    return (COMMON.get(option) or call.command.slots[option]).flags[0]


def require_no_file(words: Sequence[str]) -> None:
    if any(".toml" in word.lower() for word in words):
        raise Forbidden("A link cannot name a file. Give the name without .toml.")


def of_a_player(call: Call) -> Allowance:
    name = call.command.name
    if name not in PLAYER:
        raise not_for_players(name)
    allowance, listed = PLAYER[name], (*_SHARED, *PLAYER[name].options.split())
    for option, value in {**call.options, **call.common}.items():
        if option not in listed:
            raise not_for_players(f"{name} {_flag(call, option)}")
        if option in _MOST and (exact(value) or 0) > _MOST[option]:
            raise Forbidden(f"From a player's link, {_flag(call, option)} is at most {_MOST[option]}.")
    if name == "time" and call.arguments:
        raise Forbidden("Only the GM sets the clock. `time` alone reads it.")
    if name == "undo" and call.arguments and call.arguments[0] != 1:
        raise Forbidden("You can take back only your last act. Type just `undo`.")
    meets_the_unknown = name == "search" or (allowance.kind == "aimed" and name != "roll")
    if meets_the_unknown and call.common.get("dry_run"):
        raise Forbidden("To try that out takes numbers which only the GM has. Do it, or ask.")
    return allowance


def of_the_gm(typed: Typed) -> None:
    call = typed.call
    if needs_a_terminal(typed) or call.command.name in _NOT_FOR_THE_GM:
        raise Forbidden(f"`{call.command.name}` is for the terminal. Type it there.")
    if any(option in call.options for option in _NAMING_A_FILE):
        raise Forbidden("A link cannot name a file. Type that in the terminal.")
