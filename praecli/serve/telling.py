"""What a player is told of their act.

It has been done twice with the same dice: where only what the players know exists, and then in earnest.
They are told whatever came out alike, what they saw, and a few plain numbers. So a new key or sentence is
kept back until it is known to be theirs.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from praecli.actions.fights.typist import line
from praecli.core.dice import WrongDice
from praecli.core.errors import Forbidden, Refusal
from praecli.core.names import counted, title
from praecli.core.values import Message, replace
from praecli.engine.refusals import Overrulable
from praecli.game.outcomes import Outcome
from praecli.results.attacks import BlastPreview
from praecli.results.board import Walked
from praecli.results.report import Witnessed, as_data
from praecli.results.saying import say
from praecli.views.changes import change_lines, harmless
from praecli.views.layout.text import dotted, unstyled
from praecli.views.report import sentences

# As --json prints it, with its text as `lines`.
Answer = dict[str, Any]

# What someone sees of their own roll, blow, walk or door.
_OWN_EYES = {
    *("skill", "ability", "pool", "dice", "highest", "marks", "marked", "modifier", "result", "outcome"),
    *("hit", "hits", "damage", "damage_type", "effect", "hard", "at"),
    *("from", "to", "cost", "path", "kind", "stopped", "left", "over_budget"),
    *("door", "open", "locked", "found"),
}
# Even to send these when they come out alike would tell something of an enemy, a room or a file.
_NEVER = ("guard", "blow", "room", "warnings")
# Likewise, of an act that was done to someone.
_OF_OTHERS = ("dealt", "targets", "hp", "category")
# The refusals that they find out by trying.
_FOUND_OUT = ("locked door", "stuck door", "unlocked door", "dark")
_STOPS = {"door": "a locked door", "found": "a find", "trap": "a trap", "monster": "someone"}


def whole(outcome: Outcome) -> Answer:
    return outcome.to_dict() | {"lines": outcome.text().splitlines()}


def for_the_gm(outcome: Outcome) -> list[str]:
    """All of a player's act, but for a walk's map, which would bury the room's text."""
    result = outcome.report.result
    lines = outcome.text().splitlines()
    if isinstance(result, Walked):
        lines[1:] = map(unstyled, [*change_lines(outcome.report.changes), *sentences(outcome.report.notes)])
    return lines


def of_several(answers: Sequence[Answer]) -> Answer:
    if not answers[1:]:
        return answers[0]
    return {"results": list(answers), "lines": [text for answer in answers for text in answer["lines"]]}


def of_a_look(outcome: Outcome) -> Answer:
    """With no warning, which names a file, and nothing that was worked out from a likeness's numbers."""
    result, sequel = outcome.report.result, {}
    if isinstance(result, BlastPreview):
        # A page marks the area on its own map.
        result = replace(result, expected_dealt=None, picture=None)
        sequel = {"to_cast": line([*outcome.call.words, "--cast"])}
    return whole(replace(outcome, report=replace(outcome.report, result=result, warnings=()))) | sequel


def _alike(real: Mapping[str, Any], rehearsed: Mapping[str, Any]) -> Answer:
    told = {key: one for key, one in real.items() if key in _OWN_EYES or (key, one) in rehearsed.items()}
    if "rolls" in real and "rolls" not in told:
        told["rolls"] = [_alike(roll, {}) for roll in real["rolls"]]
    for key in ("notes", "causes"):
        told[key] = [sentence for sentence in real.get(key, ()) if sentence in rehearsed.get(key, ())]
    terms = real.get("terms", {}).items()
    told["terms"] = {key: one for key, one in terms if (key, one) in rehearsed.get("terms", {}).items()}
    if "target" in rehearsed:
        # The GM may know them by another name.
        told["target"] = rehearsed["target"]
    return {key: one for key, one in told.items() if key in real and key not in _NEVER}


def _rolled(told: Answer) -> list[str]:
    if not told.get("dice"):
        return []
    terms = (f"{term['amount']} {term['source']}" for term in told.get("terms", {}).get("pool", ()))
    marks = counted(told["marks"], "Mark") if told.get("marks") else ""
    return ["  " + dotted(" ".join(map(str, told["dice"])), marks, ", ".join(terms))]


def _verdict(told: Answer) -> list[str]:
    parts = [told.get("outcome") or "", {True: "hit", False: "miss", None: ""}[told.get("hit")]]
    if told.get("damage") and told.get("hit") is not False and told.get("outcome") != "failure":
        parts += [f"{told['damage']} damage", title(told.get("effect") or "")]
    if "to" in told:
        parts += [f"to {told['to']}", f"stopped by {_STOPS[told['stopped']]}" if told.get("stopped") else ""]
    if "door" in told:
        closed = {True: "locked", False: "unlocked", None: "closed"}[told.get("locked")]
        parts.append(f"the door at {told['door']} is {'open' if told['open'] else closed}")
    if "found" in told:
        parts.append(f"finds something at {', '.join(told['found'])}" if told["found"] else "finds nothing")
    return parts


def _summed_up(name: str, command: str, told: Answer) -> list[str]:
    if "rolls" in told:
        return [text for roll in told["rolls"] for text in _summed_up(name, command, roll)]
    act = title(told.get("weapon") or told.get("ability") or told.get("skill") or command)
    return [dotted(name, f"{act} {told.get('result', '')}".strip(), *_verdict(told)), *_rolled(told)]


def witnessed(real: Outcome) -> Witnessed:
    assert real.report.witnessed
    return real.report.witnessed


def of_an_act(name: str, real: Outcome, rehearsed: Outcome | None) -> Answer:
    seen = witnessed(real)
    told = _alike(real.to_dict(), rehearsed.to_dict() if rehearsed else {})
    told |= {"changes": as_data(seen.changes)}
    left_out = [key for key in ("changes", "notes", "causes") if not told.get(key)]
    left_out += _OF_OTHERS if seen.deeds else ()
    told = {key: one for key, one in told.items() if key not in left_out}
    if "terms" in told:
        told["terms"] = {path: one for path, one in told["terms"].items() if path.partition(".")[0] in told}
    if rehearsed and real.report.result == rehearsed.report.result:
        known = replace(rehearsed.report, notes=told.get("notes", ()), causes=told.get("causes", ()))
        shown = replace(rehearsed, report=replace(known, differences=[lambda: seen.changes]))
        return told | {"lines": shown.text().splitlines()}
    lines: Sequence[str] = [
        *_summed_up(name, real.call.command.name, told),
        *map(say, seen.deeds),
        *change_lines(seen.changes),
        *told.get("notes", ()),
    ]
    return told | {"lines": [harmless(unstyled(text)) for text in lines]}


def of_a_refusal(real: Refusal, rehearsed: Refusal | None) -> Refusal:
    """If the rehearsal was refused too, that is the answer, so that the two cannot be told apart."""
    reason = real.reason.reason if isinstance(real.reason, Overrulable) else real.reason
    is_found_out = isinstance(reason, Message) and reason.hint in _FOUND_OUT
    if is_found_out or isinstance(real, WrongDice | Forbidden):
        return real
    if rehearsed is not None and not isinstance(rehearsed, WrongDice):
        return rehearsed
    return Refusal("That cannot be done as things stand, and nothing changed. The GM can see why.")
