"""Passing time. Whatever falls due happens in order, so one step comes to the same as many."""

from collections.abc import Sequence
from itertools import takewhile
from shlex import quote

from praecli.actions.rituals import completing, running
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import spans, timers, wearing
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.names import title
from praecli.core.numbers import LIMIT, how_long, span
from praecli.core.values import Message, replace
from praecli.results import clock as results
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import ROUND, Stretch, Timer, spelt
from praecli.rules.rituals import pricing


def _holder(session: Session, timer: Timer) -> Character | None:
    """A sheet that is gone takes its timers with it. A broken one stops the clock until it is mended."""
    is_there = session.is_throwaway(timer.who) or session.roster.exists(timer.who)
    try:
        return session.open(timer.who)
    except BadFile:
        if is_there:
            raise
        return None


class Renewed(Message):
    """`moment` is that of the last of them."""

    moment: int
    name: str
    label: str
    times: int
    mana: int

    def __str__(self) -> str:
        again = f", the last of {self.times:,} renewals" if self.times > 1 else ""
        return f"{_at(self.moment)} · {self.name} renews {title(self.label)}{again}, for {self.mana} mana."


def _tell_of_renewal(session: Session, renewed: Renewed) -> None:
    """A ritual's renewals are told in one line, in the place of the last."""
    for place, note in enumerate(session.notes):
        if isinstance(note, Renewed) and (note.name, note.label) == (renewed.name, renewed.label):
            renewed = replace(renewed, times=renewed.times + note.times, mana=renewed.mana + note.mana)
            del session.notes[place]
            break
    session.notes.append(renewed)


def _renew(session: Session, timer: Timer, caster: Character, until: int) -> Timer:
    """Once renewals are free they stay so, and all those that are left are made at once."""
    entry = caster.records.rituals[timer.what]
    _, priced = running.priced(caster, timer.what)
    cost = running.renewal_cost(caster, timer.what)
    if cost > caster.state.mana or derived.is_dead(caster) or priced.duration <= 0:
        session.notes.append(
            f"{_at(timer.due)} · {caster.name} cannot pay {cost} mana to keep {title(timer.what)}."
        )
        return replace(timer, keep=False)
    times = 1 if cost else (until - timer.due) // priced.duration + 1
    session.save(caster.spend("mana", cost))
    running.keep(session, caster.key, timer.what, replace(entry, renewals=min(LIMIT, entry.renewals + times)))
    last = timer.due + (times - 1) * priced.duration
    _tell_of_renewal(session, Renewed(last, caster.name, timer.what, times, cost))
    return replace(timer, due=last + priced.duration)


_BEFELL = {
    "ritual": "{name}'s {title} ends.",
    "portent": "{name}'s Portent lapses.",
    "condition": "{name}'s {title} ends.",
    "lull": "{name}'s {title} wears off.",
    "remnant": "{name}'s {what} ends.",
    "light": "{name}'s {what} burns out.",
    "reminder": "{what}",
    "casting": "{name} completes {title}.",
}


def _at(moment: int) -> str:
    return spelt(moment).capitalize()


def _befell(timer: Timer, name: str) -> str:
    said = _BEFELL[timer.kind].format(name=name, what=timer.what, title=title(timer.what))
    return f"{_at(timer.due)} · {said}"


def _fall_due(session: Session, timer: Timer, until: int) -> None:
    timers.change(session, timer, None)
    holder = _holder(session, timer) if timer.who else None
    if timer.who and (holder is None or not timer.concerns(holder)):
        return
    if holder and timer.kind == "ritual" and timer.keep:
        assert session.time.clock
        session.time.keep(session.time.clock.with_timer(_renew(session, timer, holder, until)))
        return
    if holder and timer.casting:
        _complete(session, timer, holder)
        return
    session.notes.append(_befell(timer, holder.name if holder else ""))
    if holder is None:
        return
    if timer.kind == "ritual":
        running.keep(session, holder.key, timer.what, None)
    elif timer.kind == "portent":
        session.save(holder.with_state(portent=0))
    elif timer.kind in ("condition", "lull"):
        ended = conditions.parse(holder.book, timer.what)
        session.save(conditions.reduce(holder, ended.is_like, ended.stacks))


def _complete(session: Session, timer: Timer, caster: Character) -> None:
    """If it is refused part of the way through, nothing that it did or said stands."""
    before, told = dict(session.opened), len(session.notes)
    session.notes.append(_befell(timer, caster.name))
    try:
        completing.after_rounds(session, caster, timer)
    except Refusal as refusal:
        session.opened.update({key: before.get(key, session.found[key]) for key in session.opened})
        session.notes[told:] = [results.casting_failed(caster.name, timer.what, refusal.reason)]


def _is_waiting(session: Session, timer: Timer, moment: int) -> bool:
    """Whether it falls due in this round of a fight, at a place in the order that is still to come."""
    fight = session.encounter.fight if timer.turn and timer.fires > moment - ROUND else None
    if fight is None or (place := fight.place_of(timer.turn)) is None:
        return False
    return (place, timer.between) > (fight.place_of(fight.turn) or 0, fight.between)


def _next_due(session: Session, moment: int) -> Timer | None:
    assert session.time.clock
    due = takewhile(lambda timer: timer.fires <= moment, session.time.clock.timers)
    return next((timer for timer in due if not _is_waiting(session, timer, moment)), None)


def until(session: Session, moment: int) -> None:
    """Bring the clock to a moment, unless it is past that already."""
    if session.time.clock is None:
        return
    moment = max(moment, session.time.clock.now)
    while timer := _next_due(session, moment):
        _fall_due(session, timer, moment)
    if moment > session.time.clock.now:
        session.time.keep(replace(session.time.clock, now=moment))


def require_peace(session: Session, people: Sequence[Character]) -> None:
    """Nobody spends hours on anything in a fight (ruling 133)."""
    if fighter := next((one for one in people if session.in_fight(one.key)), None):
        raise Refusal(f"{fighter.name} is in a fight. End it first with `prae combat end`.")


def take(session: Session, kind: str, key: str, seconds: int, meanwhile: bool) -> int | None:
    """Someone spends some time. Gives the moment that it ends, if there is a clock."""
    start = beginning(session, kind, [key], meanwhile)
    if start is None:
        wearing.without_a_clock(session, [key], seconds)
        return None
    spend(session, kind, [key], start, seconds)
    return start + seconds


def beginning(session: Session, kind: str, who: Sequence[str], meanwhile: bool) -> int | None:
    """When something that takes time begins. None with no clock."""
    clock = session.time.clock
    if clock is None:
        return None
    shared = clock.shared(kind, who, meanwhile)
    return shared.start if shared else clock.now


def spend(session: Session, kind: str, who: Sequence[str], start: int, seconds: int) -> None:
    """Pass whatever part of a stretch has not passed already, and remember the stretch."""
    assert session.time.clock
    if seconds > spans.LONGEST:
        raise Usage(results.BadSpan(span(seconds), "too long"))
    last = session.time.clock.stretch
    wearing.before_passing(session, start + seconds)
    until(session, start + seconds)
    clock = session.time.clock
    if last and last.start == start:
        stretch = replace(last, end=clock.now, who=(*last.who, *who) if kind == last.kind else last.who)
    else:
        stretch = Stretch(kind, start, clock.now, tuple(who))
    session.time.keep(replace(clock, stretch=stretch))
    if who:
        session.notes.append(f"It takes {how_long(seconds)}, and it is now {spelt(clock.now)}.")


def _will_lapse(name: str, label: str, during: str, cost: int | None, is_over: bool) -> str:
    """With no cost, it cannot be sustained."""
    said = f"{name}'s {title(label)} does not outlast the {during}."
    if cost is None:
        return said
    keep = f"`prae ritual {quote(label)} --keep -c {quote(name)}`"
    first = "`prae undo`, and then " if is_over else ""
    return f"{said} Keeping it takes {cost} mana: {first}{keep}."


def warn_of_lapses(
    session: Session, people: Sequence[Character], end: int, during: str, is_over: bool
) -> None:
    """Of each ritual that would not last until then, with what keeping it would cost."""
    assert session.time.clock
    for caster in people:
        for label, entry in caster.records.rituals.items():
            timer = session.time.clock.find("ritual", caster.key, label)
            if timer and not timer.keep and timer.due < end:
                asked, priced = running.priced(caster, label)
                cost = pricing.cost_to_keep(asked, priced, entry.renewals, end - timer.due)
                session.notes.append(_will_lapse(caster.name, label, during, cost, is_over))


def count_rounds(session: Session, fought: int) -> None:
    """Each round that a fight has begun is 6 seconds."""
    clock = session.time.clock
    assert clock
    if fought > clock.rounds:
        session.time.keep(replace(clock, rounds=fought))
    until(session, clock.now + ROUND * max(0, fought - clock.rounds))
