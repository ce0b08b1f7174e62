"""The rituals that change sheets: Pray, Restoration and Portent."""

from collections.abc import Sequence

from praecli.actions.resources import receive
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import match
from praecli.core.numbers import whole
from praecli.rules.character import conditions, derived, health, resources
from praecli.rules.character.model import Character
from praecli.rules.downtime import rests
from praecli.rules.rituals.pricing import Order, Quote


def apply(session: Session, caster: str, asked: Order, priced: Quote, targets: Sequence[str]) -> None:
    function = asked.row.get("function")
    if function == "pray":
        _pray(session, caster, asked, priced.measures.get("participants", 1), targets)
    elif function == "restoration":
        if len(targets) > 1:
            raise Usage("Restoration has one target. Name one with -t.")
        rank = session.open(caster).rank(asked.row.get("skill", "survival"))
        patient = session.open(targets[0] if targets else caster)
        if session.save(_restored(patient, asked.settings.get("mend"), priced, rank)).state == patient.state:
            session.notes.append(f"{patient.name} had nothing to restore. `prae undo` returns the mana.")
    elif function == "portent":
        session.save(resources.gain(session.open(caster), "portent", priced.measures.get("points", 0)))
        session.notes.append("Spend the points with `prae spend portent N`. A long rest ends them.")


def _pray(session: Session, caster: str, asked: Order, most: int, targets: Sequence[str]) -> None:
    if caster in targets or (asked.settings and not targets):
        raise Usage("Pray moves mana between you and someone else. Name them with -t NAME.")
    if not asked.settings:
        session.notes.append(
            "Now move the mana with `prae give mana N -t NAME`; give=N or take=N does it all at once."
        )
    if len(targets) > most:
        raise Refusal(
            f"This Pray joins {most} besides you, not {len(targets)}. Add reach={len(targets) - 1}."
        )
    given, taken = (whole(asked.settings.get(way, 0), way) for way in ("give", "take"))
    for key in targets:
        for giver, taker, mana in ((caster, key, given), (key, caster, taken)):
            session.save(session.open(giver).spend("mana", mana, "After Pray's own cost, passing it on"))
            session.save(receive(session.open(taker), "mana", mana))


def _restored(patient: Character, mend: str | None, priced: Quote, rank: int) -> Character:
    health.require_alive(patient)
    resting = [held.name for held in patient.state.conditions if held.duration == "rest"]
    needed = [*resting, *["persistent"] * bool(patient.state.persistent), "recovery"]
    mend = (
        needed[0]
        if mend is None
        else match(mend, dict.fromkeys([*needed, "persistent"]), "thing to mend called")
    )
    if mend == "recovery":
        patient = resources.gain(patient, "recovery", 1)
    elif mend == "persistent":
        patient = patient.with_state(persistent=max(0, patient.state.persistent - rank))
    else:
        patient = conditions.end(patient, lambda held: (held.duration, held.name) == ("rest", mend))
    for _ in range(min(priced.measures.get("categories", 0), len(derived.LIVING))):
        patient = health.restore_category(patient)
    for _ in range(min(priced.measures.get("day conditions", 0), 1000)):
        if names := rests.day_conditions(patient):
            patient = rests.remove_day_condition(patient, names[0])
    return patient
