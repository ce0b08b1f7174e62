"""Portent's reroll. A roll is kept only while its roller holds Portent."""

from typing import Unpack

from praecli.actions.parameters import Common
from praecli.actions.rolling.checks import CheckRequest, attempt_of, result_of
from praecli.actions.rolling.circumstances import Circumstances
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.values import Value, replace
from praecli.formats import disposable
from praecli.results.rituals import NoPortentInFight
from praecli.results.rolls import RollResult
from praecli.rules.character import health
from praecli.rules.character.changes import shift
from praecli.rules.character.model import State
from praecli.rules.rolls import attempts
from praecli.store import paths


class LastRoll(Value):
    roller: str
    request: CheckRequest
    before: State
    after: State


def remember(session: Session, last: LastRoll) -> None:
    session.draft.write(paths.LAST_ROLL, disposable.encode(last))


def last_roll(session: Session) -> LastRoll | None:
    contents = session.draft.read(paths.LAST_ROLL) or b""
    return disposable.decode(contents, session.book, LastRoll, (CheckRequest, Circumstances, State))


def reroll(session: Session, **_common: Unpack[Common]) -> RollResult:
    """Spend 1 Portent to make your last roll again, outside a fight.

    prae reroll
    """
    # The same check as it stood, with whatever the first result brought taken back.
    character = session.character()
    health.require_alive(character)
    if session.in_fight(character.key) and not session.overruled:
        raise Refusal(NoPortentInFight())
    character = character.spend("portent", 1, "A reroll")
    last = last_roll(session)
    if last is None or last.roller != character.key:
        raise Refusal(
            f"{character.name} has made no roll since gaining Portent, or someone has since. Roll first."
        )
    then = replace(character, state=last.before)
    attempted = attempts.roll(attempt_of(session, then, last.request), session.dice)
    after = attempts.afterwards(then, attempted).state
    session.save(shift(character, last.after, after))
    remember(session, replace(last, after=after))
    return result_of(then, attempted)
