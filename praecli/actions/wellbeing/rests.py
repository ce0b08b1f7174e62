"""Resting."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Flag, Meanwhile, Names, Number, Text, WholeParty
from praecli.actions.session import differences
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing, wearing
from praecli.core.errors import Reason, Refusal
from praecli.core.names import for_shell, listed, match, title
from praecli.core.numbers import amount
from praecli.core.values import Flat, ForText, Value, replace
from praecli.results.report import Mixed, Party, one_or_party
from praecli.results.session import Skipped
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.downtime import clock, rests
from praecli.rules.downtime.clock import spelt
from praecli.rules.downtime.rests import Purchase, RestPlan
from praecli.rules.tables.words import RESTS, HealthCategory, RestKind
from praecli.store import paths


class Rested(Value):
    name: str
    hp: int
    category: HealthCategory
    mana: int
    recovery: int
    skipped: Sequence[Reason]
    changed: ForText[bool]


class RestResult(Mixed):
    rest: RestKind
    who: Flat[Rested | Party[Rested]]


def _wasted_exchange(character: Character) -> str:
    return f"{character.name}'s exchange buys nothing here."


def _rest_alone(session: Session, character: Character, plan: RestPlan) -> Character:
    if rests.wastes_mana(character, plan):
        session.notes.append(_wasted_exchange(character))
    return rests.rest(character, plan)


def _rest_with_party(character: Character, plan: RestPlan, skipped: list[Reason]) -> Character:
    """One plan does not suit everyone, so each takes the parts that they can."""
    try:
        if rests.wastes_mana(character, plan):
            skipped.append(_wasted_exchange(character))
            plan = replace(plan, exchange=0)
        return rests.rest(character, plan, skipped)
    except Refusal as refusal:
        skipped.append(refusal.reason)
        return character


def _sleep_until_mana(session: Session, plan: RestPlan, start: int, end: int) -> RestPlan:
    """What is due before mana returns is paid for with what was left of the day's."""
    if plan.kind != "long" or plan.second or plan.no_refill:
        return plan
    if (moment := clock.mana_returns(start, end)) is None:
        session.notes.append("No mana returns, for that takes sleep from 03:00 to 04:00.")
        return replace(plan, no_refill=True)
    passing.until(session, moment - 1)
    return plan


def _count_sleep(session: Session, people: Sequence[Character], start: int, end: int) -> None:
    """No 24 hours hold more than two long rests (ruling 145)."""
    assert session.time.clock
    lately = [sleep for sleep in session.time.clock.sleeps if end - sleep.start <= clock.DAY]
    for one in people:
        if len(own := [sleep.start for sleep in lately if sleep.who == one.key]) >= 2:
            raise Refusal(
                f"{one.name} has had two long rests since {spelt(own[0])}, the most in 24 hours. Wait first."
            )
    kept = [sleep for sleep in session.time.clock.sleeps if start - sleep.start < clock.DAY]
    sleeps = (*kept, *(clock.Sleep(one.key, start) for one in people))
    session.time.keep(replace(session.time.clock, sleeps=sleeps))


def _rest_without_a_clock(
    session: Session, people: Sequence[Character], plan: RestPlan, party: bool
) -> RestResult:
    """A night is taken to begin at midnight."""
    minutes = rests.length(people, plan, 0) // clock.MINUTE
    for one in people:
        wearing.burn_lights(session, one.key, minutes)
    result = _rested(session, [one.key for one in people], plan, party)
    for one in people:
        if one.records.rituals and plan.kind != "breather":
            session.notes.append(
                f"{one.name} has {listed(map(title, one.records.rituals))} running. "
                "See if it lasts: `prae ritual --active`."
            )
    return result


def _rest(session: Session, plan: RestPlan, party: bool, meanwhile: bool) -> RestResult:
    rests.check_plan(plan)
    people, kind = session.selected(party, changing=True), f"{plan.kind} rest"
    passing.require_peace(session, people)
    keys = [one.key for one in people]
    start = passing.beginning(session, kind, keys, meanwhile)
    if start is None:
        return _rest_without_a_clock(session, people, plan, party)
    seconds = rests.length(people, plan, start)
    if plan.kind == "long":
        _count_sleep(session, people, start, start + seconds)
    passing.warn_of_lapses(session, people, start + seconds, "rest", is_over=not session.manner.dry_run)
    result = _rested(session, keys, _sleep_until_mana(session, plan, start, start + seconds), party)
    passing.spend(session, kind, keys, start, seconds)
    return result


_OFFERS: dict[Purchase, str] = {
    "category": "a Health Category for 2 (--restore 1)",
    "fatigue": "a Fatigue for 1 (--fatigue 1)",
    "persistent": "3 Persistent damage for 1 (--persistent 3)",
    "condition": "a Day condition for 1 (--remove NAME)",
    "injury": "part of an injury, at a long rest (--injury N)",
}


def _could_still_buy(name: str, recovery: int, purchases: Sequence[Purchase]) -> str:
    offers = listed((_OFFERS[purchase] for purchase in purchases), "or")
    return f"{name}'s {recovery} Recovery could still buy {offers}."


def _rested(session: Session, keys: Sequence[str], plan: RestPlan, party: bool) -> RestResult:
    rows = []
    for before in map(session.open, keys):
        skipped: list[Reason] = []
        after = session.save(
            _rest_with_party(before, plan, skipped) if party else _rest_alone(session, before, plan)
        )
        state, changed = after.state, bool(differences.between(before, after))
        session.notes += map(Skipped, skipped)
        if derived.needs_stabilizing(after):
            session.notes.append(f"{after.name} is still dying: prae stabilize -t {for_shell(after.name)}")
        if plan.kind != "breather" and (purchases := rests.could_buy(after)):
            session.notes.append(_could_still_buy(after.name, state.recovery, purchases))
        rows.append(
            Rested(
                after.name, state.hp, derived.category(after), state.mana, state.recovery, skipped, changed
            )
        )
    if plan.second:
        session.notes.append(
            "The book reckons a day's two long rests at 17 hours, though their minimums add to 15."
        )
    # It is too late to react to whatever came before a rest.
    session.draft.write(paths.TRIGGER, None)
    return RestResult(plan.kind, one_or_party(rows, party))


def rest(
    session: Session,
    kind: Annotated[RestKind, Text("breather|short|long")],
    *,
    restore: Annotated[int, Number("Health Categories, at 2 Recovery each.")] = 0,
    fatigue: Annotated[int, Number("Fatigue to remove, at 1 each.")] = 0,
    persistent: Annotated[int, Number("Persistent damage to remove, at 1 for every 3.")] = 0,
    injury: Annotated[int, Number("Recovery to put toward an injury, at a long rest.")] = 0,
    which: Annotated[str | None, Text("OWN-INJURY", "The injury to mend, if not the oldest.")] = None,
    remove: Annotated[Sequence[str], Names("HELD", "A Day condition to remove, for 1.")] = (),
    exchange: Annotated[int, Number("Mana to exchange for Recovery.")] = 0,
    meal: Annotated[bool, Flag("A Hearty Meal: 1 Recovery.")] = False,
    cook: Annotated[bool, Flag("Make that meal with a Mess Kit and a ration.")] = False,
    relax: Annotated[bool, Flag("Relax, once a day: 1 Recovery.")] = False,
    hours: Annotated[
        float | str | None,
        Text("HOURS", "How long it lasts. On the clock, a long rest otherwise ends at 06:00."),
    ] = None,
    second: Annotated[bool, Flag("The day's second long rest: no mana, and one Exhaustion less.")] = False,
    no_refill: Annotated[bool, Flag("You were awake between 3 and 4, so no mana.")] = False,
    party: WholeParty = False,
    meanwhile: Meanwhile = False,
    **_common: Unpack[Common],
) -> RestResult:
    """Rest: a breather, a short rest or a night's sleep.

    prae rest breather
    prae rest short --restore 1 --exchange 1
    prae rest long --party
    """
    plan = RestPlan(
        match(kind, RESTS, "kind of rest"),
        restore,
        fatigue,
        persistent,
        injury,
        which,
        remove,
        exchange,
        meal=meal,
        cook=cook,
        relax=relax,
        hours=None if hours is None else amount(hours, "--hours"),
        second=second,
        no_refill=no_refill,
    )
    return _rest(session, plan, party, meanwhile)
