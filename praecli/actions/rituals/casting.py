"""Casting, sustaining and ending rituals."""

from collections.abc import Sequence

from praecli.actions.rituals import outcomes, paying, quotes, running
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.names import listed, numbered, title
from praecli.core.numbers import span
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.results import rituals as results
from praecli.results.friends import TakenOnTrust
from praecli.rules.character import abilities, health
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


def _require_able(
    session: Session, caster: Character, asked: RitualOrder, helpers: Sequence[Character]
) -> None:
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
    friends = [helper.name for helper in helpers if helper.is_friend]
    people = [build, *(helper.build for helper in helpers)]
    for name, option in asked.chosen.items():
        if requirements.are_met(option, people):
            continue
        if not friends:
            raise Refusal(results.RequirementUnmet(caster.name, name, requirements.spell(option)))
        session.notes.append(TakenOnTrust(listed(friends, "or"), name, requirements.spell(option)))


def cast(session: Session, words: Sequence[str], options: CastOptions) -> results.CastResult:
    caster, asked = session.character(), quotes.order_of(session.book, words)
    priced = pricing.price(session.book, asked, caster.build)
    pledges = paying.pledges(session, caster, options.pledges, priced.contributors)
    _require_able(session, caster, asked, [session.open(pledge.contributor.key) for pledge in pledges])
    targets, bill = session.keys(options.targets), quotes.bill(asked, priced, caster)
    paying.pay(session, caster, pledges, priced, options.interrupted)
    if options.interrupted:
        return results.CastResult(bill, "interrupted")
    outcomes.bring_about(session, caster.key, asked, priced, targets)
    if priced.duration and asked.row.function != "portent":
        labels = numbered(asked.name)
        label = next(label for label in labels if label not in caster.records.rituals)
        running.keep(session, caster.key, label, ActiveRitual(asked.name, asked.words))
        session.notes.append(results.KeptOnSheet(label))
    return results.CastResult(bill, "cast")


def _running(caster: Character, label: str) -> tuple[RitualOrder, Price, int]:
    """An active ritual, its price, and the seconds from its casting to its next renewal."""
    asked, priced = running.priced(caster, label)
    return asked, priced, priced.duration * (caster.records.rituals[label].renewals + 1)


def active(session: Session) -> results.RunningRituals:
    caster, rows = session.character(), []
    for label, entry in caster.records.rituals.items():
        asked, priced, elapsed = _running(caster, label)
        cost = pricing.renewal_cost(asked, priced, elapsed) if asked.row.sustain else None
        rows.append(results.RunningRitual(label, entry, priced.duration, cost))
    return results.RunningRituals(caster.name, rows)


def sustain(session: Session, text: str, pledges: Sequence[str]) -> results.RitualRenewed:
    caster = session.character()
    health.require_alive(caster)
    label = running.named(caster, text)
    asked, priced, elapsed = _running(caster, label)
    pricing.require_sustainable(asked, priced)
    cost = Total.of("renewal", pricing.renewal_cost(asked, priced, elapsed), "ruling 98")
    helpers = paying.pledges(session, caster, pledges, priced.contributors)
    paying.pay(session, caster, helpers, replace(priced, mana=cost), interrupted=False)
    entry = caster.records.rituals[label]
    running.keep(session, caster.key, label, replace(entry, renewals=entry.renewals + 1))
    session.notes.append(
        f"{title(label)} is renewed for {span(priced.duration)}, {span(elapsed)} after its casting."
    )
    return results.RitualRenewed(caster.name, asked.name, cost)


def end(session: Session, text: str) -> results.RitualEnded:
    caster = session.character()
    label = running.named(caster, text)
    running.keep(session, caster.key, label, None)
    session.notes.append(f"{caster.name}'s {title(label)} ends.")
    return results.RitualEnded(caster.name, label)
