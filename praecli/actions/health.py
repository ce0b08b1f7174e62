"""Damage, healing, dying and injuries."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.actions import blows, steps
from praecli.actions.blows import UNAMENDED, Amendments, Blow
from praecli.actions.extras import Extras, situation_of
from praecli.actions.positions import defence
from praecli.actions.rolls import Setup, described, thrown
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import candidates, fold, is_name, match, nearest, title
from praecli.core.terms import Report, Total
from praecli.rules.character import abilities, derived, effects, health
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks


class Hurt(NamedTuple):
    targets: Sequence[str]
    amount: int
    kind: str = "bludgeoning"
    area: bool = False
    holding: Sequence[str] = ()
    # The key of whoever Punishes, in which case the amount is theirs.
    punisher: str | None = None


def damage(session: Session, hurt: Hurt, party: bool = False, amendments: Amendments = UNAMENDED) -> Report:
    snapshot, victims = session.snapshot(), session.selected(party, hurt.targets, changing=True)
    reports = []
    for victim in victims:
        amount = Total.of("damage", hurt.amount)
        if hurt.punisher:
            amount = derived.punish(session.open(hurt.punisher)) + effects.total(victim, "punish taken")
        situation = defence(session, victim, situation_of(session.book, hurt.holding) | {"area": hurt.area})
        reports.append(steps.hurt(session, victim.key, amount, hurt.kind, situation, amendments))
    dealt = {victim.key: report["dealt"].value for victim, report in zip(victims, reports, strict=True)}
    order = hurt._replace(targets=list(dealt))._asdict()
    blows.remember(session, Blow("damage", order, amendments, dealt), snapshot)
    return reports[0] | {"targets": reports}


def punish(session: Session, target: str) -> Report:
    character = session.character()
    abilities.require_able(character, "Punish", {"reaction"})
    if barred := [
        name for name in ("prone", "blind", "dizzy", "gagged") if effects.facts(character).get(name)
    ]:
        raise Refusal(
            f"{character.name} is {title(barred[0])}, and threatens nobody. End that condition first."
        )
    if session.target(target).key == character.key:
        raise Usage(f"{character.name} cannot Punish themselves. Name the punisher with -c.")
    session.save(abilities.take_part_of_turn(character, "reaction", session.in_fight(character.key)))
    if not derived.punish(character).value:
        session.notes.append(
            f"{character.name} has no Body to Punish with. Set punish under [overrides], "
            f"or use `prae damage`."
        )
    report = damage(session, Hurt([target], 0, "pure", punisher=character.key))
    return report | {"damage": derived.punish(character)}


def heal(session: Session, amount: int, targets: Sequence[str], party: bool) -> Report:
    people = session.selected(party, targets, changing=True)
    for character in people:
        if not party:
            health.require_alive(character)
        if character.state.hp <= 0 and not party:
            raise Refusal(
                f"{character.name} is dying, and cannot be healed. Stabilize them with `prae stabilize`, "
                "then restore a Health Category by a rest or Restoration (a house ruling)."
            )
    reports = [steps.mend(session, character.key, Total.of("healing", amount)) for character in people]
    return reports[0] | {"targets": reports}


def stabilize(session: Session, target: str, extras: Extras) -> Report:
    patient, healer = session.target(target), session.character()
    health.require_alive(patient)
    health.require_alive(healer)
    if patient.state.hp > 0 or patient.state.stabilized:
        state = "already stable" if patient.state.stabilized else f"not dying, at {patient.state.hp} HP"
        raise Refusal(f"{patient.name} is {state}. Name someone else with -t.")
    check = checks.build(
        healer, "survival", extras.adjustments(session.book).given({"stabilize": 1, "task": 1})
    )
    setup = Setup(check, health.stabilize_tn(patient), "dangerous", "stabilize")
    report = described(healer, setup) | thrown(setup, session.dice) | {"target": patient.name}
    session.save(checks.after_rolling(healer, check))
    if report["outcome"] == "success":
        session.save(session.open(patient.key).with_state(stabilized=True))
    else:
        steps.hurt(session, patient.key, Total.of("Blunder", 1), "pure")
    return report


def _unnamed(character: Character) -> str | None:
    return next((name for name in character.injuries if name.startswith(health.UNNAMED_INJURY)), None)


def add_injury(session: Session, text: str, cost: int | None, targets: Sequence[str]) -> Report:
    """A new injury, or a name for the one that dropping to 0 HP left."""
    table = session.book["injuries"]
    found = candidates(text, ((name, name) for name in table))
    name = found[0] if len(found) == 1 else fold(text)
    if not is_name(name, 200):
        raise Usage("Name the injury in up to 200 characters, as in: prae injury add concussion")
    if name not in table:
        near = nearest(name, table)
        session.notes.append(
            "The book gives that injury no effect." + (f" Did you mean {near}?" if near else "")
        )
    for character in session.selected(False, targets):
        if name in character.injuries and cost is None:
            raise Refusal(
                f"{character.name} already has that injury. Change what it takes with --recovery N."
            )
        unnamed = _unnamed(character)
        owed = cost or (character.injuries[unnamed] if unnamed else 1)
        if unnamed and name not in character.injuries:
            wound = name if character.state.wound == unnamed else character.state.wound
            character = character.with_entry("injuries", unnamed, None).with_state(wound=wound)
        session.save(character.with_entry("injuries", name, owed))
    return {"injury": name, "recovery": owed}


def remove_injury(session: Session, text: str, targets: Sequence[str]) -> Report:
    for character in session.selected(False, targets):
        name = match(text, character.injuries, f"injury on {character.name} called")
        session.save(character.with_entry("injuries", name, None))
    return {"injury": name}
