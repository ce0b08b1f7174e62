"""The map stays on the table: what the flags say of where people stand, as situations."""

from collections.abc import Iterable

from praecli.actions.session.current import Session
from praecli.rules.character import derived, effects
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character


def auras(subject: Character, neighbours: Iterable[Character]) -> dict[str, int]:
    """The states that those nearby put on someone. Sides follow the npc flag."""
    states = {}
    for neighbour in neighbours:
        side = "allies" if neighbour.npc == subject.npc else "enemies"
        for source in effects.sources(neighbour) if neighbour.key != subject.key else ():
            if (aura := source.row.get("aura")) and aura["on"] == side:
                states[aura["state"]] = 1
    return states


def defence(session: Session, target: Character, given: Situation) -> dict[str, int]:
    """Protected counts once, whether an ally, a stance or the light gives it."""
    beside = min(1, given.get("protected", 0))
    situation = {**given, "beside ally": beside, "fighting": session.in_fight(target.key)}
    cover = beside + effects.total(target, "protected", situation).value
    return situation | {"protected": cover > 0}


def seen_by_attacker(target: Character, situation: Situation) -> dict[str, int]:
    def count(name: str) -> int:
        return effects.count_of(target, situation, name)

    # Battement leaves its target Breached to everyone but its maker.
    own = any(
        held.name == "battement" and situation.get(f"against {held.by}") for held in target.state.conditions
    )
    return {
        "target breached": bool(count("breached") - own or count("flanked")),
        "target protected": bool(count("protected")),
        f"target {derived.category(target)}": 1,
    }
