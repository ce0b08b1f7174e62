"""The steps of an ability, a critical effect or an element: damage, healing, conditions and gains."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from praecli.actions.blows import UNAMENDED, Amendments
from praecli.actions.positions import defence
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import title
from praecli.core.terms import Report, Total
from praecli.data import Row
from praecli.rules.character import conditions, derived, effects, health, resources
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character, Condition


class Cast(NamedTuple):
    """Whom the steps can reach, by key."""

    actor: str
    situation: Situation = NOTHING
    targets: Sequence[str] = ()
    allies: Sequence[str] = ()
    # How many times each target was hit.
    hits: Mapping[str, int] = {}
    damaged: Sequence[str] = ()
    skill: str | None = None

    def recipients(self, to: str) -> list[str]:
        groups = {
            "self": [self.actor],
            "target": self.targets,
            "ally": self.allies,
            "friend": self.allies or [self.actor],
            "us": [self.actor, *self.allies],
            "hit": list(self.hits),
            "damaged": self.damaged,
        }
        return list(dict.fromkeys(groups[to]))


def inflict(session: Session, key: str, condition: Condition, creator: str | None) -> None:
    """A brief condition remembers its creator, whose next turn ends it."""
    if creator and condition.duration in conditions.BRIEF:
        ends = session.encounter.next_turn_of(creator) if session.encounter else 0
        condition = condition._replace(by=creator if ends or creator != key else "", round=ends)
    session.save(conditions.add(session.open(key), condition))


def settle_hiding(session: Session, key: str, outcome: str) -> None:
    inflict(session, key, Condition("round", "hidden" if outcome == "success" else "breached"), key)


def tell_of_dying(session: Session, before: Character, after: Character) -> None:
    now = derived.category(after)
    if now == "dead" and derived.category(before) != "dead":
        session.notes.append(f"{after.name} is dead.")
    elif now == "dying" and after.state.hp < before.state.hp and session.is_throwaway(after.key):
        session.notes.append(f"{after.name} is down.")
    elif now == "dying" and after.state.hp < before.state.hp:
        session.notes.append(
            f"{after.name} is dying: Survival TN {health.stabilize_tn(after).value} to stabilize, "
            f"and death below {derived.death_threshold(after)} HP."
            + (" Name the injury with `prae injury add`." if before.state.hp > 0 and not after.npc else "")
        )


def hurt(
    session: Session,
    key: str,
    damage: Total,
    kind: str,
    situation: Situation | None = None,
    amendments: Amendments = UNAMENDED,
) -> Report:
    before = session.open(key)
    situation = defence(session, before, NOTHING) if situation is None else situation
    after, dealt = health.take(before, damage, kind, situation, amendments.softening(key))
    tell_of_dying(session, before, session.save(after))
    return {"name": after.name, "dealt": dealt, "hp": after.state.hp, "category": derived.category(after)}


def mend(session: Session, key: str, healing: Total) -> Report:
    before = session.open(key)
    after = session.save(health.heal(before, healing.value))
    healed = after.state.hp - before.state.hp
    if healed < healing.value:
        stop = (
            "stops at the top of their Health Category" if after.state.hp > 0 else "does not reach the dying"
        )
        session.notes.append(f"{after.name} heals {healed} of {healing.value}: healing {stop}.")
    return {"name": after.name, "healed": healed, "hp": after.state.hp, "category": derived.category(after)}


def apply(session: Session, label: str, steps: Iterable[Row], cast: Cast) -> None:
    """Every step is judged on how things stood before the first."""
    before = session.snapshot()
    for step in steps:
        to = step.get("to", "self")
        keys = cast.recipients(to)
        actor = before.get(cast.actor) or session.open(cast.actor)
        if not keys and not step.get("optional") and effects.holds(step, actor, cast.situation):
            _tell_unreached(session, label, step, cast)
        for key in keys if step.get("every") or to == "us" else keys[:1]:
            situation = {**cast.situation, "hits": cast.hits.get(key, 0)}
            # A step for a named target asks about that target; any other, about the one acting.
            subject = (before.get(key) or session.open(key)) if to == "target" else actor
            if effects.holds(
                step, subject, defence(session, subject, situation) if to == "target" else situation
            ):
                _carry_out(session, label, step, key, effects.scaled(step, 1, actor, situation), cast)


def _tell_unreached(session: Session, label: str, step: Row, cast: Cast) -> None:
    """With nobody's sheet to hand, say what they would get."""
    landed = cast.situation.get("hit") and not cast.targets
    what = (
        title(step["condition"]) if "condition" in step else title(step["gain"]) if "gain" in step else None
    )
    if what and (step["to"] in ("target", "ally") or landed) and "trick" not in step.get("when", ()):
        who, flag = ("an ally", "--ally") if step["to"] == "ally" else ("the target", "-t")
        amount = f"{step.get('amount', 1)} " if "gain" in step else ""
        session.notes.append(f"{label}: {who} gains {amount}{what}. With {flag} NAME, prae applies it.")


def _carry_out(session: Session, label: str, step: Row, key: str, times: int, cast: Cast) -> None:
    character, plus = session.open(key), step.get("plus", 0)
    if "says" in step:
        say(session, label, step["says"], session.open(cast.actor))
    if "condition" in step and times > 0:
        condition = conditions.parse(session.book, step["condition"])
        inflict(session, key, condition._replace(stacks=condition.stacks * times), cast.actor)
    elif "stance" in step:
        held, stance = character.state.stances, step["stance"]
        stances = tuple(name for name in held if name != stance) if stance in held else (*held, stance)
        session.save(character.with_state(stances=stances))
    elif "gain" in step:
        resource, amount = step["gain"], step.get("amount", 1) * times + plus
        if getattr(character.state, resource) + amount > (most := resources.most(character, resource)):
            session.notes.append(f"{character.name} holds at most {most} {title(resource)}, so some is lost.")
        session.save(resources.gain(character, resource, amount))
    elif "heal" in step and (healing := step["heal"] * times + plus) > 0:
        mend(session, key, Total.of(label, healing))
    elif "damage" in step:
        hurt(session, key, Total.of(label, step["damage"] * times + plus), "pure")
    elif "scene" in step:
        skills = [
            name
            for name in session.book["skills"]
            if step.get("category") in (None, session.book.category(name))
        ]
        if cast.skill not in skills:
            raise Usage(f"{label} needs a {step.get('category', 'named')} skill, as in --skill {skills[-1]}.")
        session.save(character.with_scene_dice(cast.skill, step["scene"]))


def say(session: Session, label: str, text: str, character: Character) -> None:
    session.notes.append(f"{label}: {effects.fill_in(text, derived.named(character))}")
