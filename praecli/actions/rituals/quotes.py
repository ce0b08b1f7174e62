"""Listing and pricing rituals."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.actions.session.current import Session
from praecli.core.values import fields
from praecli.results import rituals as results
from praecli.rules.attacks import blasts
from praecli.rules.character import texts
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import DAY
from praecli.rules.rituals import pricing, requirements
from praecli.rules.rituals.pricing import Price, RitualOrder
from praecli.rules.tables.book import Book


def listing(session: Session) -> results.RitualList:
    caster = session.onlooker()
    rows = [
        results.ListedRitual(
            name,
            known=caster is not None and requirements.knows(caster.build, name),
            text=texts.fill_in(row.text, caster),
            skill=row.skill,
            mana=None if row.unfinished else row.mana,
            seconds=None if row.unfinished else row.seconds,
        )
        for name, row in session.book.rituals.items()
    ]
    return results.RitualList(sorted(rows, key=lambda row: not row.known))


def order_of(book: Book, words: Sequence[str]) -> RitualOrder:
    """A ritual's name may be typed as two words, without quotes."""
    joined = " ".join(words[:2]).lower()
    taken = 2 if joined in book.rituals or joined in book.rituals.aliases else 1
    return pricing.order(book, book.rituals.match(" ".join(words[:taken]), "ritual"), words[taken:])


def bill(asked: RitualOrder, priced: Price, caster: Character | None) -> results.Bill:
    rank, measures = pricing.rank_for(caster.build if caster else None, asked.row), dict(priced.measures)
    if measures.get("diameter", 0) % 2:
        measures["spaces"] = blasts.hexes((measures["diameter"] + 1) // 2)
    return results.Bill(
        name=caster.name if caster else None,
        ritual=asked.name,
        text=texts.fill_in(asked.row.text, caster),
        inputs=asked.inputs,
        mana=priced.mana,
        upfront=priced.upfront,
        seconds=priced.seconds,
        duration_seconds=priced.duration,
        contributors=priced.contributors,
        pause_minutes=rank,
        interruption_rounds=rank,
        effect={name.replace(" ", "_"): value for name, value in measures.items()},
        units=asked.row.units,
    )


def _offered(asked: RitualOrder, caster: Character | None) -> list[results.OfferedOption]:
    return [
        results.OfferedOption(
            name,
            asked.row.kind_of(name),
            option.mana,
            option.seconds,
            option.per_spaces,
            option.mana_per,
            text=texts.fill_in(option.text, caster),
            requires=requirements.spell(option) or None,
            qualifies=requirements.are_met(option, [caster.build]) if caster else None,
        )
        for name, option in asked.row.options.items()
    ]


def _sustaining(book: Book, asked: RitualOrder, priced: Price, days: int) -> results.Sustaining:
    phases = pricing.schedule(asked, priced, days)
    rows = [results.ScheduleRow(phase, Fraction(phase.each * DAY, priced.duration)) for phase in phases]
    mana = sum(phase.renewals * phase.each for phase in phases)
    return results.Sustaining(days, mana, book.constants.mana_capacity, rows)


def _needs_the_party(caster: Character, priced: Price) -> bool:
    return not caster.npc and not caster.build.sample and caster.state.mana < priced.mana.value


def quote(session: Session, words: Sequence[str], days: int | None, party: bool) -> results.Quote:
    book, caster = session.book, session.onlooker()
    asked = order_of(book, words)
    priced = pricing.price(book, asked, caster.build if caster else None)
    needs_help = caster is not None and _needs_the_party(caster, priced)
    return results.Quote(
        **fields(bill(asked, priced, caster)),
        known=requirements.knows(caster.build, asked.name) if caster else None,
        mana_held=caster.state.mana if caster else None,
        party_mana=sum(member.state.mana for member in session.party()) if party or needs_help else None,
        settings=asked.row.settings,
        options=_offered(asked, caster),
        sustaining=None if days is None else _sustaining(book, asked, priced, days),
    )
