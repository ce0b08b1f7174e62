"""Who contributes mana to a ritual, and taking it from them."""

from collections.abc import Sequence
from typing import Literal

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, has_words
from praecli.core.numbers import whole
from praecli.core.values import Value
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.gear import inventory, items
from praecli.rules.rituals import pricing
from praecli.rules.rituals.pricing import Price

Part = Literal["all", "up front", "rest"]


class Contributor(Value):
    """A person or, with `tear`, a Tear that they carry."""

    key: str
    name: str
    tear: str | None = None


class Pledge(Value):
    contributor: Contributor
    mana: int


def _contributor(session: Session, caster: Character, text: str) -> Contributor:
    for name in caster.build.gear:
        if inventory.mana_capacity(caster.build, name) and has_words(fold(name), fold(text)):
            return Contributor(caster.key, f"The {items.shown(caster.book, name)}", name)
    helper = session.target(text)
    health.require_alive(helper)
    return Contributor(helper.key, helper.name)


def pledges(session: Session, caster: Character, words: Sequence[str], most: int) -> list[Pledge]:
    """From NAME=MANA for each."""
    pledged: list[Pledge] = []
    for text, mana in session.settings(words):
        source = _contributor(session, caster, text)
        if source in (Contributor(caster.key, caster.name), *(pledge.contributor for pledge in pledged)):
            raise Usage(f"{source.name} is counted already. The caster pays whatever --from leaves.")
        pledged.append(Pledge(source, whole(mana or 1, f"The mana from {source.name}")))
    if len(pledged) > most:
        raise Refusal(f"{caster.name}'s rank allows {most} contributors, not {len(pledged)}. Draw on fewer.")
    return pledged


def _held(session: Session, source: Contributor) -> int:
    holder = session.open(source.key)
    return holder.state.mana if source.tear is None else inventory.stored_mana(holder.build, source.tear)


def pay(
    session: Session, caster: Character, pledged: Sequence[Pledge], priced: Price, part: Part = "all"
) -> None:
    """Before anything is paid, everyone must have all that they will owe."""
    sources = [Contributor(caster.key, caster.name), *(pledge.contributor for pledge in pledged)]
    promised = [pledge.mana for pledge in pledged]
    owing = pricing.shares(priced, promised, interrupted=False)
    up_front = pricing.shares(priced, promised, interrupted=True)
    if part == "rest":
        owing = [each - early for each, early in zip(owing, up_front, strict=True)]
    for source, owed in zip(sources, owing, strict=True):
        if owed > _held(session, source):
            raise Refusal(
                f"The ritual costs {priced.mana.value} mana, {owed} of it from {source.name}, "
                f"who has {_held(session, source)}. Share the cost out with --from NAME=MANA, or rest first."
            )
    for source, paid in zip(sources, up_front if part == "up front" else owing, strict=True):
        holder = session.open(source.key)
        if source.tear is None:
            session.save(holder.spend("mana", paid))
        else:
            remaining = _held(session, source) - paid
            session.save(holder.with_build(inventory.with_stored_mana(holder.build, source.tear, remaining)))
