"""The sentence for each typed refusal, note and warning. A module's wording loads only when it is needed."""

from importlib import import_module

from praecli.core.errors import Reason

# Which module words the messages that each module defines.
_WORDED_IN = {
    "core.saving": "files",
    "results.session": "files",
    "results.characters": "files",
    "results.creation": "files",
    "rules.refusals": "rules",
    "engine.refusals": "engine",
    "engine.events": "events",
    "results.rolls": "rolls",
    "results.tns": "rolls",
    "results.rulebook": "rolls",
    "results.attacks": "fights",
    "results.abilities": "fights",
    "results.combat": "fights",
    "results.conditions": "fights",
    "results.health": "fights",
    "results.friends": "friends",
    "results.board": "board",
    "engine.board.refusals": "board",
    "results.encounters": "encounters",
    "results.clock": "clock",
    "results.watching": "watching",
    "results.gear": "downtime",
    "results.resources": "downtime",
    "results.rests": "downtime",
    "results.rituals": "downtime",
    "results.social": "downtime",
    "results.travel": "downtime",
    "systems.games": "guests",
}


def say(reason: Reason) -> str:
    if isinstance(reason, str):
        return reason
    module = _WORDED_IN[type(reason).__module__.removeprefix("praecli.")]
    sentence: str | None = import_module(f"{__name__}.{module}").word(reason)
    if sentence is None:
        raise LookupError(f"{type(reason).__name__} has no wording")
    return sentence
