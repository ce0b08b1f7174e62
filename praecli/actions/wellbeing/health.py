"""Damage, healing, dying and injuries."""

from collections.abc import Sequence
from itertools import takewhile
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.parameters import (
    NEEDED,
    Common,
    Flag,
    Number,
    Phrase,
    Targets,
    Text,
    Texts,
    WholeParty,
)
from praecli.actions.rolling.checks import result_of
from praecli.actions.rolling.circumstances import Contested, While, circumstances, situation_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets.summary import unknown_hp
from praecli.actions.wellbeing import amounts
from praecli.core.errors import Refusal, Usage
from praecli.core.names import candidates_among, fold, is_name, match, nearest
from praecli.core.numbers import whole
from praecli.core.terms import Total
from praecli.core.values import fields, replace
from praecli.engine import commands
from praecli.engine.events import CheckMade, Damaged, Event, Healed, TraitFired
from praecli.engine.position import StatedPosition
from praecli.results import health as results
from praecli.results.friends import tell_to
from praecli.results.health import DamageResult, DamageTaken, HealingTaken, InjuryResult
from praecli.rules.attacks import damage_types
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character
from praecli.rules.tables.words import DamageType

_OneTarget = Annotated[str | None, Text("NAME", "Who it is done to.", "-t")]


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


def punish(
    session: Session,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    target: _OneTarget = None,
    **_common: Unpack[Common],
) -> DamageResult | results.PunishOffered:
    """React to someone leaving your threat: Pure damage.

    prae punish
    prae punish -t howler
    """
    target = target or name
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
    target: _OneTarget = None,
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


def add_injury(
    session: Session,
    *words: Annotated[str, Texts("INJURY"), NEEDED],
    recovery: Annotated[int | None, Number("The Recovery that mends it.", low=1)] = None,
    target: Targets = (),
    **_common: Unpack[Common],
) -> InjuryResult:
    """Add an injury, or name the one left by dropping to 0 HP.

    prae injury add concussion --recovery 3
    """
    if recovery is None and len(words) > 1 and words[-1].isdecimal():
        words, recovery = words[:-1], whole(words[-1], "The Recovery", 1)
    text = " ".join(words)
    table = session.book.injuries
    found = candidates_among(text, table)
    name = found[0] if len(found) == 1 else fold(text)
    if not is_name(name, 200):
        raise Usage("Name the injury in up to 200 characters, as in: prae injury add concussion")
    if name not in table:
        near = nearest(name, table)
        session.notes.append(
            "The book gives that injury no effect." + (f" Did you mean {near}?" if near else "")
        )
    injured = [
        session.save(_injured(character, name, recovery)) for character in session.selected(False, target)
    ]
    return InjuryResult(name, injured[-1].state.injuries[name])


def remove_injury(
    session: Session,
    injury: Annotated[str, Phrase("OWN-INJURY")],
    *,
    target: Targets = (),
    **_common: Unpack[Common],
) -> InjuryResult:
    """Remove an injury without spending Recovery.

    prae injury remove concussion
    """
    for character in session.selected(False, target):
        if character.is_friend:
            name = fold(injury)
            session.notes.append(tell_to(character.name, "remove", name))
            continue
        name = match(injury, character.state.injuries, f"injury on {character.name} called")
        session.save(health.with_injury(character, name, None))
    return InjuryResult(name)
