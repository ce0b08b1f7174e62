"""The rituals that change sheets: Pray, Restoration, Portent, and those that counter another."""

from collections.abc import Sequence

from praecli.actions.rituals import countering
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.numbers import whole
from praecli.results.friends import tell_to
from praecli.rules.character import resources
from praecli.rules.rituals import restoration
from praecli.rules.rituals.pricing import Price, RitualOrder
from praecli.store import paths


def bring_about(
    session: Session, caster: str, asked: RitualOrder, priced: Price, targets: Sequence[str]
) -> None:
    match asked.row.function:
        case "pray":
            _pray(session, caster, asked, priced.measures.get("participants", 1), targets)
        case "restoration":
            _restore(session, caster, asked, priced, targets)
        case "ward" | "element":
            countering.counter(session, asked, priced, targets)
        case "portent":
            session.save(resources.gain(session.open(caster), "portent", priced.measures.get("points", 0)))
            session.draft.write(paths.LAST_ROLL, None)
            session.notes.append(
                "Spend the points with `prae reroll` or `prae ritual portent --rewind`, before a long rest."
            )


def _restore(
    session: Session, caster: str, asked: RitualOrder, priced: Price, targets: Sequence[str]
) -> None:
    if len(targets) > 1:
        raise Usage("Restoration has one target. Name one with -t.")
    rank = session.open(caster).build.rank(asked.row.skill or "survival")
    patient = session.open(targets[0] if targets else caster)
    if patient.is_friend:
        session.notes.append(tell_to(patient.name, "restoration", " ".join(asked.words), rank))
        return
    restored = session.save(restoration.restored(patient, asked.settings.get("mend"), priced, rank))
    if restored.state == patient.state:
        session.notes.append(f"{patient.name} had nothing to restore. `prae undo` returns the mana.")


def _pray(session: Session, caster: str, asked: RitualOrder, most: int, targets: Sequence[str]) -> None:
    if caster in targets or (asked.settings and not targets):
        raise Usage("Pray moves mana between you and someone else. Name them with -t NAME.")
    if not asked.settings:
        session.notes.append(
            "Now move the mana with `prae give mana N -t NAME`; give=N or take=N does it all at once."
        )
    if len(targets) > most:
        raise Refusal(
            f"This Pray joins {most} besides you, not {len(targets)}. Add reach={len(targets) - 1}."
        )
    given, taken = (whole(asked.settings.get(way, 0), way) for way in ("give", "take"))
    for key in targets:
        for giver, taker, mana in ((caster, key, given), (key, caster, taken)):
            session.save(session.open(giver).spend("mana", mana, "After Pray's own cost, passing it on"))
            session.save(resources.receive(session.open(taker), "mana", mana))
