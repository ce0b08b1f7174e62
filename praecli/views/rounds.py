"""A turn that played itself, and several in a row as the GM would read them out."""

import re
from collections.abc import Iterator

from praecli.core.names import listed, title
from praecli.results import attacks as blows
from praecli.results.board import MoveResult
from praecli.results.combat import Decided, Tracker
from praecli.results.encounters import AutoRound, AutoTurn, Deed, Told
from praecli.results.saying import say
from praecli.views import attacks, combat
from praecli.views.board import maps
from praecli.views.changes import change_lines
from praecli.views.layout.text import bold, dim, dotted
from praecli.views.report import NOTES_ALONE

_PURPOSES = {
    "attack": "attacks {}",
    "flank": "moves to flank {}",
    "protect": "attacks {} from beside an ally",
    "close in": "can reach nobody, and closes on {}",
    "flee": "is Desperate, and flees",
    "escape": "gets away",
    "yield": "can get no farther, and yields",
    "post": "keeps its post",
    "panic": "is terrified, and flees",
    "no action": "has no Action with which to attack {}",
    "cornered": "is cornered, and turns on {}",
    "hold": "can get at nobody, and holds its ground",
}
_GOING = {"step": "steps", "pace": "moves", "run": "runs", "sprint": "sprints", "slide": "Slides"}


def _deed(result: AutoTurn, deed: MoveResult | blows.AnyAttack | Deed) -> list[str]:
    if isinstance(deed, Deed):
        return [f"{result.name} {deed.did}"]
    return maps.moved(deed) if isinstance(deed, MoveResult) else attacks.any_attack(deed)


def _turn(result: AutoTurn) -> list[str]:
    if result.tactic is None:
        heading = f"{bold(result.name)} {result.reason}"
    else:
        reason = ""
        if result.target and result.purpose != "hold":
            reason = result.attitude or "its best chance"
        aim = _PURPOSES[result.purpose].format(result.target_name)
        heading = dotted(f"{bold(result.name)} {aim}", title(result.tactic), reason)
    lines = [heading, *(line for deed in result.deeds for line in _deed(result, deed))]
    return [*lines, *(dim(f"  prae {command}") for command in result.commands or ())]


def _spoken(name: str, deed: MoveResult | blows.AnyAttack | Deed) -> str:
    """With no die, Guard or number of the monster's."""
    match deed:
        case Deed():
            return deed.did
        case MoveResult() if deed.name == name:
            return f"{_GOING.get(deed.kind, 'moves')} to {deed.ends['to']}"
        case MoveResult():
            return f"moves {deed.name} to {deed.ends['to']}"
        case blows.StrikeResult():
            arm = "" if deed.weapon == "strike" else f" with {title(deed.weapon)}"
            return f"hits {deed.target}{arm} for {deed.dealt}" if deed.hit else f"misses {deed.target}{arm}"
        case blows.BlastResult():
            hurt = listed(f"{row.name} for {row.dealt}" for row in deed.targets)
            kind = title(deed.natural) if deed.natural else "a Blast"
            return f"catches {hurt} with {kind}" if hurt else f"hits nobody with {kind}"
        case blows.ScoldResult():
            return listed(map(_scolded, deed.targets))
    return f"would attack with {title(deed.skill)}"


def _scolded(row: blows.Scolded | blows.Praised) -> str:
    if isinstance(row, blows.Praised):
        return f"Praises {row.share.name}"
    return f"Scolds {row.share.name} for {row.taken.dealt if row.taken else 0}"


def _told(told: Told) -> Iterator[str]:
    if turn := told.turn:
        idle = _PURPOSES[turn.purpose].format(turn.target_name)
        yield f"{bold(turn.name)} {listed(_spoken(turn.name, deed) for deed in turn.deeds) or idle}."
    indent = "  " if told.turn else ""
    yield from (indent + say(line) for line in (*told.notes, *change_lines(told.changes)) if line)


def _aloud(told: Told, line: str) -> str:
    """In the players' names. A line that names someone unseen is the GM's alone."""
    names = sorted([*told.names, *told.unseen], key=len, reverse=True)
    pattern = re.compile(f"(?:{'|'.join(map(re.escape, names))})(?!\\w)")
    if any(name not in told.names for name in pattern.findall(line)):
        return f"{dim('(GM only)')} {line.strip()}"
    return pattern.sub(lambda found: told.names[found[0]], line)


def _stop(result: AutoRound) -> str:
    if result.decided:
        return bold(say(Decided(result.decided, result.spoils)))
    if result.stopped == "reaction":
        able = listed(f"{name} ({listed(map(title, ways), 'or')})" for name, ways in result.answers.items())
        return f"{bold(f'Could react: {able}.')} Then `prae auto --until-player` goes on."
    return dotted(f"Round {result.round}", bold(combat.whose_turn(result)))


def _round(result: AutoRound) -> list[str]:
    return [
        *(_aloud(told, line) for told in result.turns for line in _told(told)),
        _stop(result),
        NOTES_ALONE,
    ]


def auto(result: AutoTurn | AutoRound) -> list[str]:
    return _round(result) if isinstance(result, AutoRound) else _turn(result)


def passed(result: Tracker) -> list[str]:
    return _round(result) if isinstance(result, AutoRound) else combat.turn_passed(result)
