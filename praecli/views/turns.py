"""What is left of a turn."""

from praecli.core.names import title
from praecli.core.values import fields
from praecli.rules.character.turn import Left


def ledger(left: Left) -> str:
    parts = [
        title(part) if count == 1 else f"{title(part)} x{count}"
        for part, count in fields(left).items()
        if count
    ]
    return f"left: {', '.join(parts) or 'nothing'}"
