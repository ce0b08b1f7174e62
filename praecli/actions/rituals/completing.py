"""The end of a casting: the ritual takes effect, and begins to last."""

from collections.abc import Sequence
from shlex import quote

from praecli.actions.rituals import outcomes, paying, quotes, running
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.core.names import numbered
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.character.records import ActiveRitual
from praecli.rules.downtime.clock import Timer
from praecli.rules.rituals import pricing
from praecli.rules.rituals.pricing import Price, RitualOrder


def take_effect(
    session: Session, key: str, asked: RitualOrder, priced: Price, targets: Sequence[str], ended: int | None
) -> str | None:
    """Gives its label, if it stays on the sheet. `ended` is the moment on the clock."""
    outcomes.bring_about(session, key, asked, priced, targets)
    if asked.row.function == "portent":
        timers.start(session, "portent", key, "portent", priced.duration, ended)
    elif priced.duration:
        held = session.open(key).records.rituals
        label = next(label for label in numbered(asked.name) if label not in held)
        running.keep(session, key, label, ActiveRitual(asked.name, asked.words))
        session.notes.append(f"'{label}' stays on the sheet until `prae ritual {quote(label)} --end`.")
        timers.start(session, "ritual", key, label, priced.duration, ended)
        return label
    return None


def after_rounds(session: Session, caster: Character, timer: Timer) -> None:
    """The half that was not paid up front is due now."""
    casting = timer.casting
    assert casting
    health.require_alive(caster)
    asked = quotes.order_of(session.book, casting.words)
    priced = pricing.price(session.book, asked, caster.build)
    pledges = paying.pledges(session, caster, casting.pledges, priced.contributors)
    paying.pay(session, caster, pledges, priced, "rest")
    label = take_effect(session, caster.key, asked, priced, casting.targets, timer.due)
    if label and timer.keep:
        running.keep_renewed(session, session.open(caster.key), label, keeping=True)
