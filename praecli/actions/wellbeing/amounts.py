"""An amount of damage or healing, which may be dice."""

import re

from praecli.actions.session.current import Session
from praecli.core.expressions.rolling import Rolled, evaluate
from praecli.core.numbers import whole


def settle(session: Session, typed: int | str, name: str) -> tuple[int, Rolled | None]:
    """A number, or a dice expression. One that comes to less than nothing is 0."""
    if not re.search(r"(?i)d[\d%]|\d *[-+*]", str(typed)):
        return whole(typed, name), None
    rolled = evaluate(str(typed), session.dice)
    return whole(max(0, rolled.total.value), name), rolled
