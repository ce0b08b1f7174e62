"""Casting, sustaining and ending rituals."""

from collections.abc import Sequence

from praecli.actions.rituals import completing, paying, quotes, running
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing, timers
from praecli.core.errors import Refusal
from praecli.core.names import counted, listed, title
from praecli.core.numbers import ceil_div, span
from praecli.core.terms import Total
from praecli.core.values import fields, replace
from praecli.results import rituals as results
from praecli.results.clock import ends_at
from praecli.results.report import Named, Party, one_or_party
from praecli.rules.character import abilities, health
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import ROUND, Casting, Timer
from praecli.rules.rituals import pricing, requirements
from praecli.rules.rituals.pricing import RitualOrder
from praecli.rules.tables.words import BASIC


def _require_able(
    session: Session, caster: Character, asked: RitualOrder, helpers: Sequence[Character]
) -> None:
    build, skill = caster.build, asked.row.skill
    if not requirements.knows(build, asked.name):
        known = [name for name in caster.book.rituals if requirements.knows(build, name)]
        raise Refusal(
            f"{caster.name} does not know {title(asked.name)}, only {listed(known)}. "
            "Leave --cast out to price it."
        )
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
            raise Refusal(
                f"{title(name)} needs {requirements.spell(option)}, which {caster.name} lacks. "
                "A contributor can supply it: --from NAME=0."
            )
        session.notes.append(
            f"{title(name)} needs {requirements.spell(option)}: ask whether {listed(friends, 'or')} has it."
        )


def _begin_in_fight(
    session: Session, key: str, casting: Casting, asked: RitualOrder, seconds: int, keeping: bool
) -> None:
    """This round, which has been counted already, is its first."""
    clock, fight = session.time.clock, session.encounter.fight
    assert clock and fight
    casting = replace(casting, counted=fight.round)
    timer = Timer("casting", clock.now + seconds, asked.name, key, keeping, casting)
    session.time.keep(clock.with_timer(timers.from_here(session, timer)))
    session.notes.append(
        f"{title(asked.name)} takes {counted(ceil_div(seconds, ROUND), 'round')}, "
        "and the rest of its mana then. A turn spent on nothing else goes on with it, "
        "`prae ritual --pause` holds it, and anything else interrupts it."
    )


def cast(
    session: Session,
    words: Sequence[str],
    pledged: Sequence[str],
    names: Sequence[str],
    interrupted: bool,
    keeping: bool,
    meanwhile: bool,
) -> results.CastResult:
    caster, asked = session.character(), quotes.order_of(session.book, words)
    priced, clock = pricing.price(session.book, asked, caster.build), session.time.clock
    bill, seconds = quotes.bill(asked, priced, caster), priced.seconds.value
    if clock and (under_way := clock.find("casting", caster.key)):
        if not interrupted or under_way.what != asked.name:
            raise Refusal(
                f"{caster.name} is still casting {title(under_way.what)}. "
                "Wait for it, or give it up with --interrupted."
            )
        timers.change(session, under_way, None)
        return results.CastResult(**fields(bill), outcome="interrupted")
    pledges = paying.pledges(session, caster, pledged, priced.contributors)
    _require_able(session, caster, asked, [session.open(pledge.contributor.key) for pledge in pledges])
    if keeping:
        pricing.require_sustainable(asked, priced)
    targets, takes_rounds = session.keys(names), clock is not None and session.in_fight(caster.key)
    paying.pay(session, caster, pledges, priced, "up front" if interrupted or takes_rounds else "all")
    if interrupted:
        return results.CastResult(**fields(bill), outcome="interrupted")
    if takes_rounds:
        casting = Casting((asked.name, *asked.words), pledged, targets)
        _begin_in_fight(session, caster.key, casting, asked, seconds, keeping)
        return results.CastResult(**fields(bill), outcome="begun")
    ended = passing.take(session, "casting", caster.key, seconds, meanwhile)
    label = completing.take_effect(session, caster.key, asked, priced, targets, ended)
    if keeping:
        keep(session, label or asked.name, keeping=True)
    # One that was cast meanwhile may have run out already.
    passing.until(session, ended or 0)
    return results.CastResult(**fields(bill), outcome="cast")


def keep(session: Session, text: str, keeping: bool) -> Named:
    caster = session.character()
    running.keep_renewed(session, caster, running.named(caster, text), keeping)
    return Named(caster.name)


def _active(session: Session, caster: Character) -> results.RunningRituals:
    clock, rows = session.time.clock, []
    for label, entry in caster.records.rituals.items():
        asked, priced = running.priced(caster, label)
        cost = running.renewal_cost(caster, label) if asked.row.sustain else None
        timer = clock.find("ritual", caster.key, label) if clock else None
        ends, kept = (timers.moment(timer.due), timer.keep) if timer else (None, None)
        rows.append(results.RunningRitual(label, entry, priced.duration, cost, ends, kept))
    return results.RunningRituals(caster.name, rows)


def active(
    session: Session, party: bool, names: Sequence[str]
) -> results.RunningRituals | Party[results.RunningRituals]:
    people = map(session.with_sheet, session.selected(party, names))
    return one_or_party([_active(session, caster) for caster in people], party)


def sustain(session: Session, text: str, pledges: Sequence[str]) -> results.RitualRenewed:
    caster = session.character()
    health.require_alive(caster)
    label = running.named(caster, text)
    asked, priced = running.priced(caster, label)
    pricing.require_sustainable(asked, priced)
    cost = Total.of("renewal", running.renewal_cost(caster, label), "ruling 98")
    helpers = paying.pledges(session, caster, pledges, priced.contributors)
    paying.pay(session, caster, helpers, replace(priced, mana=cost))
    entry = caster.records.rituals[label]
    elapsed = running.paid_for(entry, priced)
    running.keep(session, caster.key, label, replace(entry, renewals=entry.renewals + 1))
    session.notes.append(
        f"{title(label)} is renewed for {span(priced.duration)}, {span(elapsed)} after its casting."
    )
    if session.time.clock and (timer := session.time.clock.find("ritual", caster.key, label)):
        timers.change(session, timer, replace(timer, due=timer.due + priced.duration))
        session.notes.append(ends_at(label, timer.due + priced.duration))
    return results.RitualRenewed(caster.name, asked.name, cost)


def end(session: Session, text: str) -> results.RitualEnded:
    caster = session.character()
    label = running.named(caster, text)
    running.keep(session, caster.key, label, None)
    session.notes.append(f"{caster.name}'s {title(label)} ends.")
    return results.RitualEnded(caster.name, label)
