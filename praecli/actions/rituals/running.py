"""The rituals on a sheet that are still running."""

from praecli.actions.session.current import Session
from praecli.core.names import match
from praecli.core.values import replace
from praecli.results.rituals import RitualSpent
from praecli.rules.character.model import Character
from praecli.rules.character.records import ActiveRitual
from praecli.rules.rituals import pricing
from praecli.rules.rituals.pricing import Price, RitualOrder


def named(caster: Character, text: str) -> str:
    return match(text, caster.records.rituals, f"active ritual of {caster.name} called")


def priced(caster: Character, label: str) -> tuple[RitualOrder, Price]:
    book, entry = caster.book, caster.records.rituals[label]
    asked = pricing.order(book, entry.ritual or book.rituals.match(label, "ritual"), entry.inputs)
    return asked, pricing.price(book, asked, caster.build)


def keep(session: Session, key: str, label: str, entry: ActiveRitual | None) -> None:
    caster = session.open(key)
    session.save(caster.with_records(caster.records.with_ritual(label, entry)))


def use_once(session: Session, key: str, label: str, uses: int) -> None:
    """The last of its uses ends it."""
    entry = session.open(key).records.rituals[label]
    left = max(0, uses - entry.used - 1)
    keep(session, key, label, replace(entry, used=entry.used + 1) if left else None)
    session.notes.append(RitualSpent(label, left))
