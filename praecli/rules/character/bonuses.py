"""The GM's temporary gifts and penalties. Each is a condition, whose stacks are its size."""

from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import ConditionRow, Effect
from praecli.rules.tables.words import ConditionName, EffectTarget, Own

_DERIVED: dict[str, EffectTarget] = {"guard": "guard", "armor": "armor", "pace": "pace", "damage": "damage"}
_SIGNS = {"bonus": 1, "penalty": -1}


def subjects(book: Book) -> list[str]:
    """What can have one."""
    return [*_DERIVED, "roll", "attack", *book.skills]


def name_for(subject: str, amount: int) -> ConditionName:
    return Own(f"{subject} {'bonus' if amount > 0 else 'penalty'}")


def row(book: Book, name: str) -> ConditionRow | None:
    """None unless a condition is named as one of these."""
    subject, _, kind = name.rpartition(" ")
    if kind not in _SIGNS or subject not in subjects(book):
        return None
    if subject in _DERIVED:
        return ConditionRow(effects=[Effect(to=_DERIVED[subject], amount=_SIGNS[kind])])
    when = [] if subject == "roll" else [subject]
    return ConditionRow(effects=[Effect(to="modifier", amount=_SIGNS[kind], when=when)])
