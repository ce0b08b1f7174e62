"""What the Restoration ritual does to its target."""

from praecli.core.names import match
from praecli.rules.character import conditions, health, profiles, resources
from praecli.rules.character.model import Character
from praecli.rules.downtime import rests
from praecli.rules.rituals.pricing import Price


def _needed(patient: Character) -> list[str]:
    """What could be mended, the most pressing first."""
    needed: list[str] = [held.name for held in patient.state.conditions if held.duration == "rest"]
    if patient.state.persistent:
        needed.append("persistent")
    return [*needed, "recovery"]


def restored(patient: Character, asked: str | None, priced: Price, rank: int) -> Character:
    health.require_alive(patient)
    needed = _needed(patient)
    mend = needed[0]
    if asked is not None:
        mend = match(asked, dict.fromkeys([*needed, "persistent"]), "thing to mend called")
    if mend == "recovery":
        patient = resources.gain(patient, "recovery", 1)
    elif mend == "persistent":
        patient = patient.with_state(persistent=max(0, patient.state.persistent - rank))
    else:
        patient = conditions.end(patient, lambda held: (held.duration, held.name) == ("rest", mend))
    for _ in range(min(priced.measures.get("categories", 0), len(profiles.LIVING))):
        patient = health.restore_category(patient)
    for _ in range(min(priced.measures.get("day conditions", 0), 1000)):
        if names := rests.day_conditions(patient):
            patient = rests.remove_day_condition(patient, names[0])
    return patient
