"""What a turn allows: an Action, a Move and a Focus, and a Reaction each round (ruling 123)."""

from collections.abc import Iterator
from typing import Literal

from praecli.core.errors import Refusal
from praecli.core.numbers import LIMIT
from praecli.core.values import Value, with_entry
from praecli.rules.character import conditions, derived, effects
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character, Condition
from praecli.rules.character.profiles import profile
from praecli.rules.tables.words import OWN_PARTS, OwnPart, PartOfTurn


class Left(Value):
    action: int
    move: int
    focus: int
    reaction: int

    def of(self, part: PartOfTurn) -> int | None:
        """None for what takes no part of a turn."""
        return {"action": self.action, "move": self.move, "focus": self.focus, "reaction": self.reaction}.get(
            part
        )


def taken(character: Character, what: str) -> int:
    return character.state.taken.get(what, 0)


def count(character: Character, what: str, change: int = 1) -> Character:
    """With something counted once more since the character's turn began."""
    total = min(character.state.taken.get(what, 0) + change, LIMIT)
    return character.with_state(taken=with_entry(character.state.taken, what, total or None))


def _short(character: Character, part: OwnPart) -> Iterator[tuple[Condition, int]]:
    """The Short conditions that change a part of the turn, each with its change for one stack."""
    for held in character.state.conditions:
        if held.duration == "short":
            row = conditions.row(character.book, held.name)
            yield from ((held, effect.amount) for effect in row.effects if effect.to == part)


def _bars(character: Character, name: str, part: OwnPart) -> bool:
    return part in conditions.row(character.book, name).bars


def allowance(character: Character, part: OwnPart) -> int:
    return 1 + effects.total(character, part).value


@derived.per_profile
def _most(character: Character) -> dict[OwnPart, int]:
    held = conditions.stacks(character)
    return {
        part: 0 if any(_bars(character, name, part) for name in held) else allowance(character, part)
        for part in OWN_PARTS
    }


def left_of(character: Character, part: OwnPart) -> int:
    left = _most(character)[part] - character.state.taken.get(part, 0)
    return left if left > 0 else 0


def reactions_left(character: Character) -> int:
    return max(0, derived.reactions(character).value - character.state.reactions)


def left(character: Character) -> Left:
    if derived.is_dead(character):
        return Left(0, 0, 0, 0)
    action, move, focus = (left_of(character, part) for part in OWN_PARTS)
    return Left(action, move, focus, reactions_left(character))


def take(character: Character, part: OwnPart) -> Character | None:
    """With one part of the turn spent, or None if none is left. A Short extra one is the last to go."""
    remaining = left_of(character, part)
    if not remaining:
        return None
    if not profile(character).fleeting:
        return count(character, part)
    extras = {held: held.stacks * each for held, each in _short(character, part) if each > 0}
    if remaining > sum(extras.values()):
        return count(character, part)
    return conditions.reduce(character, lambda held: held in extras, 1)


def without_short_hindrances(character: Character) -> Character:
    """As a turn ends, a Short condition that has cost its holder a part of it has had its effect."""
    own = profile(character)
    if not own.bars and own.fleeting.isdisjoint(OWN_PARTS):
        return character

    def has_hindered(held: Condition) -> bool:
        row = conditions.row(character.book, held.name)
        lessens = any(effect.to in OWN_PARTS and effect.amount < 0 for effect in row.effects)
        return held.duration == "short" and (lessens or any(part in row.bars for part in OWN_PARTS))

    return conditions.end(character, has_hindered)


def hindrance(
    character: Character, what: Literal["threat", "protection"], situation: Situation = NOTHING
) -> str | None:
    """The name of what stops someone from threatening, or from Protecting, if anything does."""
    lost = effects.total(character, what, situation)
    if lost.value >= 0 and what == "threat" and allowance(character, "action") <= 0:
        lost = effects.total(character, "action")
    return min(lost.terms, key=lambda term: term.amount).source if lost.value < 0 else None


@derived.per_profile
def threatens(character: Character) -> bool:
    return hindrance(character, "threat") is None


@derived.per_profile
def punishes(character: Character) -> int:
    """How many Punishes that hurt they could make in a round."""
    return (
        derived.reactions(character).value if threatens(character) and derived.punish(character).value else 0
    )


@derived.per_profile
def protects(character: Character) -> bool:
    """Whether an ally beside them is Protected."""
    return hindrance(character, "protection", {"beside ally": 1}) is None


def _cannot_give(name: str, what: Literal["threat", "protection"], cause: str) -> str:
    """`cause` is the name of what stops them."""
    lost = "threatens nobody and cannot Punish" if what == "threat" else "Protects nobody"
    return f"With {cause}, {name} {lost}. End that first."


def require_giving(character: Character, what: Literal["threat", "protection"]) -> None:
    if cause := hindrance(character, what):
        raise Refusal(_cannot_give(character.name, what, cause))
