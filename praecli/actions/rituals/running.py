"""The rituals on a sheet that are still running."""

from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.names import counted, match, title
from praecli.core.values import replace
from praecli.rules.character import conditions
from praecli.rules.character.model import Character, Condition
from praecli.rules.character.records import ActiveRitual
from praecli.rules.rituals import pricing, senses
from praecli.rules.rituals.pricing import Price, RitualOrder


def named(caster: Character, text: str) -> str:
    return match(text, caster.records.rituals, f"active ritual of {caster.name} called")


def priced(caster: Character, label: str) -> tuple[RitualOrder, Price]:
    book, entry = caster.book, caster.records.rituals[label]
    asked = pricing.order(book, entry.ritual or book.rituals.match(label, "ritual"), entry.inputs)
    return asked, pricing.price(book, asked, caster.build)


def keep(session: Session, key: str, label: str, entry: ActiveRitual | None) -> None:
    """Begin, change or end one. A lent sense is gone for as long as its ritual runs."""
    caster = session.open(key)
    old = caster.records.rituals.get(label)
    if entry and old is None:
        for lack in _lacking(caster, entry):
            caster = conditions.add(caster, lack)
    elif old and entry is None:
        for lack in _lacking(caster, old):
            caster = conditions.reduce(caster, lack.is_like, lack.stacks)
    session.save(caster.with_records(caster.records.with_ritual(label, entry)))


def _lacking(caster: Character, entry: ActiveRitual) -> list[Condition]:
    """One that was written wrongly by hand lends nothing, and can still be ended."""
    with suppress(Refusal):
        if entry.ritual and caster.book.rituals[entry.ritual].function == "senses":
            return senses.lacking(pricing.order(caster.book, entry.ritual, entry.inputs).settings)
    return []


def elapsed(session: Session, caster: Character, label: str) -> int:
    """The seconds since its casting. With no clock, those that its renewals account for."""
    duration, renewals = priced(caster, label)[1].duration, caster.records.rituals[label].renewals
    clock = session.time.clock
    if clock and (timer := clock.find("ritual", caster.key, label)):
        return max(0, duration * (renewals + 1) - (timer.due - clock.now))
    return duration * renewals


def _ritual_spent(label: str, uses_left: int) -> str:
    return (
        f"{title(label)} has {counted(uses_left, 'use')} left." if uses_left else f"{title(label)} is spent."
    )


def use_once(session: Session, key: str, label: str, uses: int) -> None:
    """The last of its uses ends it."""
    entry = session.open(key).records.rituals[label]
    left = max(0, uses - entry.used - 1)
    keep(session, key, label, replace(entry, used=entry.used + 1) if left else None)
    session.notes.append(_ritual_spent(label, left))
