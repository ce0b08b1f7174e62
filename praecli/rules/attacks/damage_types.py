"""The book's eight types of damage, and the everyday words for them (a house ruling)."""

from praecli import data
from praecli.core.names import match
from praecli.rules.tables.words import DAMAGE_TYPES, DamageType


def other_words() -> dict[str, str]:
    return dict(data.table("aliases")["damage"])


def named(text: str) -> DamageType:
    for name in DAMAGE_TYPES:
        if name == text:
            return name
    return match(text, DAMAGE_TYPES, "damage type", other_words())
