"""Casting, sustaining and ending rituals."""

from collections.abc import Sequence
from itertools import count

from praecli.actions.rituals import outcomes, quotes
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import match, title
from praecli.core.numbers import setting, span, whole
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.results import rituals as results
from praecli.rules.character import abilities
from praecli.rules.character.model import Character
from praecli.rules.character.records import ActiveRitual
from praecli.rules.rituals import pricing, requirements
from praecli.rules.rituals.pricing import Price, RitualOrder
from praecli.rules.tables.words import BASIC


class CastOptions(Value):
    # Each as NAME=MANA.
    pledges: Sequence[str]
    targets: Sequence[str]
    interrupted: bool


class _Pledge(Value):
    helper: Character
    mana: int


def _pledges(session: Session, caster: Character, words: Sequence[str], most: int) -> list[_Pledge]:
    pledges: list[_Pledge] = []
    for text, mana in map(setting, words):
        helper = session.target(text)
        if helper.key in (caster.key, *(pledge.helper.key for pledge in pledges)):
            raise Usage(results.PledgedTwice(helper.name))
        pledges.append(_Pledge(helper, whole(mana or 1, f"The mana from {helper.name}")))
    if len(pledges) > most:
        raise Refusal(f"{caster.name}'s rank allows {most} contributors, not {len(pledges)}. Draw on fewer.")
    return pledges


def _pay(
    session: Session, caster: Character, pledges: Sequence[_Pledge], priced: Price, interrupted: bool
) -> None:
    people = [caster, *(pledge.helper for pledge in pledges)]
    promised = [pledge.mana for pledge in pledges]
    for person, owed in zip(people, pricing.shares(priced, promised, interrupted=False), strict=True):
        if owed > person.state.mana:
            raise Refusal(results.ShortOfMana(person.name, priced.mana.value, owed, person.state.mana))
    for person, paid in zip(people, pricing.shares(priced, promised, interrupted), strict=True):
        session.save(person.spend("mana", paid))


def _require_able(caster: Character, asked: RitualOrder, pledges: Sequence[_Pledge]) -> None:
    build, skill = caster.build, asked.row.skill
    if not requirements.knows(build, asked.name):
        known = [name for name in caster.book.rituals if requirements.knows(build, name)]
        raise Refusal(results.RitualNotKnown(caster.name, asked.name, known))
    if skill and build.rank(skill) < BASIC:
        raise Refusal(
            f"{title(asked.name)} needs Basic {title(skill)}, which {caster.name} lacks. Learn it first."
        )
    keywords = [keyword for option in asked.chosen.values() for keyword in option.keywords]
    abilities.require_able(caster, title(asked.name), {*asked.row.keywords, *keywords, "action"})
    people = [build, *(pledge.helper.build for pledge in pledges)]
    for name, option in asked.chosen.items():
        if not requirements.are_met(option, people):
            raise Refusal(results.RequirementUnmet(caster.name, name, requirements.spell(option)))


def _keep(session: Session, key: str, label: str, entry: ActiveRitual | None) -> None:
    caster = session.open(key)
    session.save(caster.with_records(caster.records.with_ritual(label, entry)))


def cast(session: Session, words: Sequence[str], options: CastOptions) -> results.CastResult:
    caster, asked = session.character(), quotes.order_of(session.book, words)
    priced = pricing.price(session.book, asked, caster.build)
    pledges = _pledges(session, caster, options.pledges, priced.contributors)
    _require_able(caster, asked, pledges)
    targets, bill = session.keys(options.targets), quotes.bill(asked, priced, caster)
    _pay(session, caster, pledges, priced, options.interrupted)
    if options.interrupted:
        return results.CastResult(bill, "interrupted")
    outcomes.bring_about(session, caster.key, asked, priced, targets)
    if priced.duration and asked.row.function != "portent":
        labels = (f"{asked.name} {number}".removesuffix(" 1") for number in count(1))
        label = next(label for label in labels if label not in caster.records.rituals)
        _keep(session, caster.key, label, ActiveRitual(asked.name, asked.words))
        session.notes.append(results.KeptOnSheet(label))
    return results.CastResult(bill, "cast")


def _running(caster: Character, label: str) -> tuple[RitualOrder, Price, int]:
    """An active ritual, its price, and the seconds from its casting to its next renewal."""
    book, entry = caster.book, caster.records.rituals[label]
    asked = pricing.order(book, entry.ritual or book.rituals.match(label, "ritual"), entry.inputs)
    priced = pricing.price(book, asked, caster.build)
    return asked, priced, priced.duration * (entry.renewals + 1)


def _label(caster: Character, text: str) -> str:
    return match(text, caster.records.rituals, f"active ritual of {caster.name} called")


def active(session: Session) -> results.RunningRituals:
    caster, rows = session.character(), []
    for label, entry in caster.records.rituals.items():
        asked, priced, elapsed = _running(caster, label)
        cost = pricing.renewal_cost(asked, priced, elapsed) if asked.row.sustain else None
        rows.append(results.RunningRitual(label, entry, priced.duration, cost))
    return results.RunningRituals(caster.name, rows)


def sustain(session: Session, text: str, pledges: Sequence[str]) -> results.RitualRenewed:
    caster = session.character()
    label = _label(caster, text)
    asked, priced, elapsed = _running(caster, label)
    pricing.require_sustainable(asked, priced)
    cost = Total.of("renewal", pricing.renewal_cost(asked, priced, elapsed), "ruling 98")
    helpers = _pledges(session, caster, pledges, priced.contributors)
    _pay(session, caster, helpers, replace(priced, mana=cost), interrupted=False)
    entry = caster.records.rituals[label]
    _keep(session, caster.key, label, replace(entry, renewals=entry.renewals + 1))
    session.notes.append(
        f"{title(label)} is renewed for {span(priced.duration)}, {span(elapsed)} after its casting."
    )
    return results.RitualRenewed(caster.name, asked.name, cost)


def end(session: Session, text: str) -> results.RitualEnded:
    caster = session.character()
    label = _label(caster, text)
    _keep(session, caster.key, label, None)
    session.notes.append(f"{caster.name}'s {title(label)} ends.")
    return results.RitualEnded(caster.name, label)
