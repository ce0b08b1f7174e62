"""Resting."""

from praecli.actions import blows
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.terms import Report
from praecli.rules.character import derived
from praecli.rules.downtime import rests
from praecli.rules.downtime.rests import Plan


def rest(session: Session, plan: Plan, party: bool) -> Report:
    rests.check_plan(plan)
    reports = []
    for character in session.selected(party, changing=True):
        if session.in_fight(character.key):
            raise Refusal(f"{character.name} is in a fight. End it first with `prae combat end`.")
        skipped: list[str] = []
        try:
            wasted = rests.wastes_mana(character, plan)
            if wasted:
                (skipped if party else session.notes).append(
                    f"{character.name}'s exchange buys nothing here."
                )
            asked = plan._replace(exchange=0) if wasted and party else plan
            character = session.save(rests.rest(character, asked, skipped if party else None))
        except Refusal as refusal:
            if not party:
                raise
            skipped.append(str(refusal))
        session.notes += [f"Skipped: {reason}" for reason in skipped]
        if offers := rests.could_buy(character):
            session.notes.append(
                f"{character.name}'s {character.state.recovery} Recovery could still buy {offers}."
            )
        state = character.state
        reports.append(
            {"name": character.name, "hp": state.hp, "category": derived.category(character)}
            | {"mana": state.mana, "recovery": state.recovery, "skipped": skipped}
        )
    if plan.second:
        session.notes.append(
            "The book reckons a day's two long rests at 17 hours, though their minimums add to 15."
        )
    blows.forget(session)
    return {"rest": plan.kind} | ({"party": reports} if party or reports[1:] else reports[0])
