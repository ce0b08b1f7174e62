"""Damage, healing and dying."""

from collections.abc import Sequence
from itertools import takewhile
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.parameters import (
    Common,
    Flag,
    Number,
    OneTarget,
    Targets,
    Text,
    WholeParty,
)
from praecli.actions.rolling.checks import result_of
from praecli.actions.rolling.circumstances import Contested, While, circumstances, situation_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets.summary import unknown_hp
from praecli.actions.wellbeing import amounts
from praecli.core.errors import Refusal, Usage
from praecli.core.terms import Total
from praecli.core.values import fields, replace
from praecli.engine import commands
from praecli.engine.events import CheckMade, Damaged, Event, Healed, TraitFired
from praecli.engine.position import StatedPosition
from praecli.results import health as results
from praecli.results.health import DamageResult, DamageTaken, HealingTaken
from praecli.rules.attacks import damage_types
from praecli.rules.character import derived, health
from praecli.rules.tables.words import DamageType


def damage_taken(session: Session, key: str, dealt: Total) -> DamageTaken:
    victim = session.open(key)
    return DamageTaken(victim.name, dealt, victim.state.hp, derived.category(victim), unknown_hp(victim))


def healing_taken(session: Session, key: str, healed: int) -> HealingTaken:
    patient = session.open(key)
    return HealingTaken(
        patient.name, healed, patient.state.hp, derived.category(patient), unknown_hp(patient)
    )


def damage_result(session: Session, events: Sequence[Event]) -> DamageResult:
    """What a trait deals in answer has a line of its own."""
    own = list(takewhile(lambda event: not isinstance(event, TraitFired), events))
    rows = [damage_taken(session, one.key, one.dealt) for one in worlds.every(Damaged, own)]
    return DamageResult(**fields(rows[0]), targets=rows)


def damage(
    session: Session,
    amount: Annotated[int | str, Text("AMOUNT")],
    *,
    type: Annotated[
        DamageType, Text("DAMAGE", "Psychic and Pure ignore Armor; Persistent lowers maximum HP.")
    ] = "bludgeoning",
    aoe: Annotated[bool, Flag("An area effect, which Covered and Breached change.")] = False,
    while_: While = (),
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> DamageResult:
    """Take damage, through Armor and Reinforce.

    prae damage 7
    prae damage 2d6+1
    prae damage 5 --type fire --aoe -t mira,bram
    """
    kind = damage_types.named(type)
    victims = [victim.key for victim in session.selected(party, target, changing=True)]
    position = StatedPosition(targets=situation_of(session.book, while_))
    number, rolled = amounts.settle(session, amount, "The damage")
    happened = worlds.run(session, commands.DealDamage(victims, number, kind, aoe), position)
    return replace(damage_result(session, happened), rolled=rolled)


def _dying_not_healed(name: str, stabilized: bool) -> str:
    first = "" if stabilized else f"Use `prae stabilize -t {quote(name)}`. "
    return (
        f"{name} is dying, and cannot be healed. "
        f"{first}Once they are stable, a rest or Restoration restores a Health Category (a house ruling)."
    )


def heal(
    session: Session,
    amount: Annotated[int | str, Text("AMOUNT")],
    *,
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> results.HealingResult:
    """Heal, as far as the top of the Health Category.

    prae heal 6
    prae heal 2d4
    """
    people = session.selected(party, target, changing=True)
    # Healing the whole party passes over the dying; naming one of them is refused.
    if not party:
        for character in people:
            health.require_alive(character)
            if character.state.hp <= 0:
                raise Refusal(_dying_not_healed(character.name, character.state.stabilized))
    number, rolled = amounts.settle(session, amount, "The healing")
    events = worlds.run(session, commands.Heal([character.key for character in people], number))
    rows = [healing_taken(session, one.key, one.amount) for one in worlds.every(Healed, events)]
    return results.HealingResult(**fields(rows[0]), targets=rows, rolled=rolled)


def _stabilized_by(session: Session, target: str | None, healer: str) -> results.Stabilized:
    patient = session.character() if target is None else session.with_sheet(session.target(target))
    name = session.target(healer).name
    worlds.run(session, commands.BeStabilized(patient.key))
    return results.Stabilized(patient.name, name)


def stabilize(
    session: Session,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    target: OneTarget = None,
    by: Annotated[str | None, Text("NAME", "Record that someone else has done it, with no roll.")] = None,
    below: Annotated[int | None, Number("How far under 0 HP a friend is.", high=30)] = None,
    **how: Unpack[Contested],
) -> results.Stabilizing | results.Stabilized:
    """Roll Survival to stop someone dying.

    prae stabilize -t bram
    prae stabilize --by mira -c bram
    """
    target = target or name
    if by is not None:
        return _stabilized_by(session, target, by)
    if target is None:
        raise Usage("Say who is dying, with -t NAME, or who has stabilized you, with --by NAME.")
    patient, healer = session.target(target), session.open(session.anyone())
    if healer.is_friend:
        return _stabilized_by(session, target, healer.name)
    if patient.is_friend:
        session.assume(patient.with_state(hp=-(below or 0)))
        if below is None:
            session.notes.append(
                "That TN is for someone at 0 HP. "
                f"Each 3 that {patient.name} is below adds 1: say how far with --below N."
            )
    command = commands.Stabilize(healer.key, patient.key, circumstances(**how).adjustments(session.book))
    attempted = worlds.the(CheckMade, worlds.run(session, command)).attempted
    return results.Stabilizing(**fields(result_of(healer, attempted)), target=patient.name)
