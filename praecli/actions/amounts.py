"""An amount of damage or healing, which may be dice."""

from praecli.actions.session.current import Session
from praecli.core.expressions.rolling import Rolled, evaluate
from praecli.core.numbers import whole


def settle(session: Session, amount: int | str, name: str) -> tuple[int, Rolled | None]:
    """Text is a dice expression. One that comes to less than nothing is 0."""
    if isinstance(amount, int):
        return amount, None
    rolled = evaluate(amount, session.dice)
    return whole(max(0, rolled.total.value), name), rolled
