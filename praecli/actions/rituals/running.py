"""The rituals on a sheet that are still running."""

from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.core.errors import Refusal
from praecli.core.names import counted, match, title
from praecli.core.values import replace
from praecli.rules.character import conditions
from praecli.rules.character.model import Character, Condition
from praecli.rules.character.records import ActiveRitual
from praecli.rules.downtime.clock import Timer, spelt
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


def paid_for(entry: ActiveRitual, price: Price) -> int:
    """The seconds from its casting to its next renewal."""
    return price.duration * (entry.renewals + 1)


def renewal_cost(caster: Character, label: str) -> int:
    """That of the next one."""
    asked, price = priced(caster, label)
    return pricing.renewal_cost(asked, price, paid_for(caster.records.rituals[label], price))


def _kept(name: str, label: str, due: int, cost: int | None) -> str:
    if cost is None:
        return f"{name} will let {title(label)} end at {spelt(due)}."
    return f"{name} will renew {title(label)} while the mana lasts: next at {spelt(due)}, for {cost}."


def keep_renewed(session: Session, caster: Character, label: str, keeping: bool) -> None:
    """Have a ritual renewed whenever it falls due, or no longer."""
    asked, price = priced(caster, label)
    pricing.require_sustainable(asked, price)
    clock = session.time.clock
    if clock is None:
        raise Refusal("Keeping a ritual needs the clock. Begin it with `prae time start`.")
    timer = clock.find("ritual", caster.key, label)
    if timer is None:
        timer = Timer("ritual", clock.now + price.duration, label, caster.key)
    timers.change(session, timer, replace(timer, keep=keeping))
    cost = renewal_cost(caster, label) if keeping else None
    session.notes.append(_kept(caster.name, label, timer.due, cost))


def elapsed(session: Session, caster: Character, label: str) -> int:
    """The seconds since its casting. With no clock, those that its renewals account for."""
    _, price = priced(caster, label)
    entry, clock = caster.records.rituals[label], session.time.clock
    if clock and (timer := clock.find("ritual", caster.key, label)):
        return max(0, paid_for(entry, price) - (timer.due - clock.now))
    return price.duration * entry.renewals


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
