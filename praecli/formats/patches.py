"""What a turn's upkeep or a blow changed, kept so that `back` and Reactions can take it back."""

from collections.abc import Iterable
from typing import Any

from praecli.core.fields import Place
from praecli.core.numbers import LIMIT, clamp
from praecli.core.shapes import Doc, Record
from praecli.formats import characters as sheet
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character, Condition


def _shape(character: Character) -> Record:
    whole = sheet.shape(character.book)
    state = whole.field("state")
    assert isinstance(state, Record)
    return Record({**state.fields, "injuries": whole.fields["injuries"]}, sparse=True)


def _values(character: Character) -> Doc:
    return character.state._asdict() | {"injuries": character.injuries}


def of(changed: Iterable[tuple[Character, Character]]) -> tuple[Doc, ...]:
    return tuple(patch for before, after in changed if (patch := _between(before, after)))


def _between(before: Character, after: Character) -> Doc | None:
    old, new, shape = _values(before), _values(after), _shape(after)
    changed = [name for name in old if old[name] != new[name]]
    if not changed:
        return None
    sides = {"before": old, "after": new}
    return {"key": after.key} | {
        side: {name: shape.field(name).write(values[name]) for name in changed}
        for side, values in sides.items()
    }


def _rewound(now: Any, before: Any, after: Any) -> Any:
    """The earlier value, keeping whatever else has happened since."""
    if now == after:
        return before
    if type(now) is int:
        return now + before - after
    if isinstance(now, tuple) and all(isinstance(item, Condition) for item in (*before, *after)):
        kept = tuple(item for item in now if item in before or item not in after)
        return kept + tuple(item for item in before if item not in after and item not in kept)
    return now


def rewind(character: Character, patch: Doc, at: Place) -> Character:
    shape, values = _shape(character), _values(character)
    before, after = shape.read(patch["before"], at), shape.read(patch["after"], at)
    for name in before.keys() & after.keys():
        value = _rewound(values[name], before[name], after[name])
        values[name] = clamp(value, -LIMIT if name == "hp" else 0, LIMIT) if type(value) is int else value
    character = derived.within_capacity(character.but(injuries=values.pop("injuries")).with_state(**values))
    return health.set_hp(character, character.state.hp)
