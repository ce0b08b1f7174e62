"""What is left of a turn."""

from praecli.core.names import title, with_count
from praecli.core.values import fields
from praecli.rules.character.turn import Left


def ledger(left: Left) -> str:
    parts = [with_count(title(part), count) for part, count in fields(left).items() if count]
    return f"left: {', '.join(parts) or 'nothing'}"
