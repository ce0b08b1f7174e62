"""Resisting a ritual, and dispelling one (lines 1421, 3807, 3897 and 3979)."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Phrase
from praecli.actions.rituals import running
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.results import rituals as results
from praecli.rules.character import conditions, health
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import DAY
from praecli.rules.rituals import pricing
from praecli.rules.rituals.pricing import Price, RitualOrder
from praecli.rules.rituals.sigils import PROLONGED

_OPPOSITES = {"earth": "air", "air": "earth", "fire": "water", "water": "fire"}


def _not_resistible(ritual: str, is_illusion: bool) -> str:
    if is_illusion:
        return f"Mana does not resist {title(ritual)}. See through it: prae roll insight illusion rank=N"
    return f"The book gives no way to resist {title(ritual)}. `prae ritual` lists the rituals."


def resist(
    session: Session, ritual: Annotated[str, Phrase("RITUAL")], **_common: Unpack[Common]
) -> results.Resisted:
    """Pay the mana that resists a ritual.

    prae resist locate
    """
    # Against a Sigil, the mana passes the check that would have made it last longer.
    character, name = session.character(), session.book.rituals.match(ritual, "ritual")
    row = session.book.rituals[name]
    health.require_alive(character)
    if row.resist is None:
        raise Refusal(_not_resistible(name, is_illusion=row.function == "phantasm"))
    character = character.spend("mana", row.resist, f"Resisting {title(name)}")
    if row.function == "sigil":
        character = conditions.end(character, lambda held: held.name in PROLONGED.values())
    session.save(character)
    return results.Resisted(character.name, name, row.resist)


def _potency_needed(session: Session, caster: Character, label: str) -> int:
    """An element needs 1 more than the days that it has been sustained, and all else its cost in mana."""
    asked, priced = running.priced(caster, label)
    elapsed = running.elapsed(session, caster, label)
    if "conjuration" not in asked.row.keywords:
        raise Refusal(f"Only a conjuration is dispelled, and {title(label)} is none. Stop it with --end.")
    if pricing.is_accepted(asked, elapsed):
        raise Refusal(f"{title(label)} is Accepted, and past dispelling. Its caster can drop it with --end.")
    return elapsed // DAY + 1 if asked.row.function == "element" else priced.mana.value


def _dispel(session: Session, caster: Character, label: str, potency: int) -> None:
    if potency < (needed := _potency_needed(session, caster, label)):
        raise Refusal(
            f"Dispelling {caster.name}'s {title(label)} takes a potency of {needed}, and that has {potency}."
        )
    running.keep(session, caster.key, label, None)
    session.notes.append(f"{caster.name}'s {title(label)} is dispelled.")


def dispel(session: Session, text: str, potency: int, names: Sequence[str]) -> results.RitualEnded:
    """That of whoever is named, or else one's own."""
    for caster in map(session.with_sheet, session.selected(False, names)):
        label = running.named(caster, text)
        _dispel(session, caster, label, potency)
    return results.RitualEnded(caster.name, label)


def _is_countered_by(asked: RitualOrder, other: RitualOrder) -> bool:
    if asked.row.function == "ward":
        return other.row.function == "phantasm"
    ours, theirs = asked.settings.get("element"), other.settings.get("element")
    return other.row.function == "element" and (ours is None or theirs in (None, _OPPOSITES[ours]))


def _strongest_within(session: Session, caster: Character, labels: Sequence[str], potency: int) -> str:
    """If none can be dispelled, the one whose refusal says most: the weakest that is not Accepted."""
    needed = {}
    for label in labels:
        with suppress(Refusal):
            needed[label] = _potency_needed(session, caster, label)
    if not needed:
        return labels[0]
    ranked = sorted(needed, key=lambda label: needed[label])
    within = [label for label in ranked if needed[label] <= potency]
    return within[-1] if within else ranked[0]


def counter(session: Session, asked: RitualOrder, priced: Price, targets: Sequence[str]) -> None:
    """A Ward counters a Phantasm, and an element its opposite: the strongest that it can of each target's."""
    potency = priced.mana.value if asked.row.function == "ward" else priced.measures.get("potency", 1)
    for other in map(session.with_sheet, map(session.open, targets)):
        labels = [
            label
            for label in other.records.rituals
            if _is_countered_by(asked, running.priced(other, label)[0])
        ]
        if not labels:
            raise Refusal(
                f"{other.name} has nothing running that this {title(asked.name)} counters. Leave -t out."
            )
        _dispel(session, other, _strongest_within(session, other, labels, potency), potency)
