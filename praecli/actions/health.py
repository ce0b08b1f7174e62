"""Damage, healing, dying and injuries."""

from collections.abc import Sequence
from shlex import quote

from praecli.actions import amounts
from praecli.actions.checks import facts_of, result_of
from praecli.actions.circumstances import Circumstances, situation_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.summary import unknown_hp
from praecli.core.errors import Refusal, Usage
from praecli.core.names import candidates, fold, is_name, match, nearest
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.engine import commands
from praecli.engine.events import CheckMade, Damaged, Event, Healed
from praecli.engine.position import StatedPosition
from praecli.results import health as results
from praecli.results.friends import TellTo
from praecli.results.health import DamageResult, DamageTaken, HealingTaken, InjuryResult
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character
from praecli.rules.tables.words import DamageType


class DamageRequest(Value):
    targets: Sequence[str]
    amount: int | str
    damage_type: DamageType
    area: bool
    holding: Sequence[str]


def damage_taken(session: Session, key: str, dealt: Total) -> DamageTaken:
    victim = session.open(key)
    return DamageTaken(victim.name, dealt, victim.state.hp, derived.category(victim), unknown_hp(victim))


def healing_taken(session: Session, key: str, healed: int) -> HealingTaken:
    patient = session.open(key)
    return HealingTaken(
        patient.name, healed, patient.state.hp, derived.category(patient), unknown_hp(patient)
    )


def damage_result(session: Session, events: Sequence[Event]) -> DamageResult:
    rows = [damage_taken(session, one.key, one.dealt) for one in worlds.every(Damaged, events)]
    return DamageResult(rows[0], rows)


def damage(session: Session, request: DamageRequest, party: bool) -> DamageResult:
    victims = [victim.key for victim in session.selected(party, request.targets, changing=True)]
    position = StatedPosition(targets=situation_of(session.book, request.holding))
    amount, rolled = amounts.settle(session, request.amount, "The damage")
    command = commands.DealDamage(victims, amount, request.damage_type, request.area)
    return replace(damage_result(session, worlds.run(session, command, position)), rolled=rolled)


def punish(session: Session, target: str | None) -> DamageResult | results.PunishOffered:
    character = session.character()
    victim = None if target is None else session.target(target).key
    events = worlds.run(session, commands.Punish(character.key, victim))
    if victim is None:
        return results.PunishOffered(character.name, derived.punish(character))
    return replace(damage_result(session, events), damage=derived.punish(character))


def _dying_not_healed(name: str, stabilized: bool) -> str:
    first = "" if stabilized else f"Use `prae stabilize -t {quote(name)}`. "
    return (
        f"{name} is dying, and cannot be healed. "
        f"{first}Once they are stable, a rest or Restoration restores a Health Category (a house ruling)."
    )


def heal(session: Session, typed: int | str, targets: Sequence[str], party: bool) -> results.HealingResult:
    """Healing the whole party passes over the dying; naming one of them is refused."""
    people = session.selected(party, targets, changing=True)
    for character in [] if party else people:
        health.require_alive(character)
        if character.state.hp <= 0:
            raise Refusal(_dying_not_healed(character.name, character.state.stabilized))
    amount, rolled = amounts.settle(session, typed, "The healing")
    events = worlds.run(session, commands.Heal([character.key for character in people], amount))
    rows = [healing_taken(session, one.key, one.amount) for one in worlds.every(Healed, events)]
    return results.HealingResult(rows[0], rows, rolled)


def stabilized_by(session: Session, target: str | None, healer: str) -> results.Stabilized:
    patient = session.character() if target is None else session.with_sheet(session.target(target))
    name = session.target(healer).name
    worlds.run(session, commands.BeStabilized(patient.key))
    return results.Stabilized(patient.name, name)


def stabilize(
    session: Session, target: str, below: int | None, circumstances: Circumstances
) -> results.Stabilizing | results.Stabilized:
    """`below` is how far under 0 HP a friend is."""
    patient, healer = session.target(target), session.open(session.anyone())
    if healer.is_friend:
        return stabilized_by(session, target, healer.name)
    if patient.is_friend:
        session.assume(patient.with_state(hp=-(below or 0)))
        if below is None:
            session.notes.append(
                "That TN is for someone at 0 HP. "
                f"Each 3 that {patient.name} is below adds 1: say how far with --below N."
            )
    command = commands.Stabilize(healer.key, patient.key, circumstances.adjustments(session.book))
    attempted = worlds.the(CheckMade, worlds.run(session, command)).attempted
    return results.Stabilizing(result_of(facts_of(healer, attempted.attempt), attempted), patient.name)


def _injured(character: Character, name: str, recovery: int | None) -> Character:
    """A new injury takes the place of an unnamed one, and what that one costs unless a cost is given."""
    injuries = character.state.injuries
    if name in injuries and recovery is None:
        raise Refusal(f"{character.name} already has that injury. Change what it takes with --recovery N.")
    unnamed = next((held for held in injuries if held.startswith(health.UNNAMED_INJURY)), None)
    if unnamed is None or name in injuries:
        return health.with_injury(character, name, recovery or 1)
    if character.state.wound == unnamed:
        character = character.with_state(wound=name)
    return health.with_injury(
        health.with_injury(character, unnamed, None), name, recovery or injuries[unnamed]
    )


def add_injury(session: Session, text: str, recovery: int | None, targets: Sequence[str]) -> InjuryResult:
    table = session.book.injuries
    found = candidates(text, ((name, name) for name in table))
    name = found[0] if len(found) == 1 else fold(text)
    if not is_name(name, 200):
        raise Usage("Name the injury in up to 200 characters, as in: prae injury add concussion")
    if name not in table:
        near = nearest(name, table)
        session.notes.append(
            "The book gives that injury no effect." + (f" Did you mean {near}?" if near else "")
        )
    injured = [
        session.save(_injured(character, name, recovery)) for character in session.selected(False, targets)
    ]
    return InjuryResult(name, injured[-1].state.injuries[name])


def remove_injury(session: Session, text: str, targets: Sequence[str]) -> InjuryResult:
    for character in session.selected(False, targets):
        if character.is_friend:
            name = fold(text)
            session.notes.append(TellTo(character.name, "remove", name))
            continue
        name = match(text, character.state.injuries, f"injury on {character.name} called")
        session.save(health.with_injury(character, name, None))
    return InjuryResult(name)
