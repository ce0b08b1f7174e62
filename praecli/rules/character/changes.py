"""A change to someone's state, kept so that it can be amended or taken back after other things happen."""

from collections import Counter
from typing import Any

from praecli.core.numbers import LIMIT, clamp
from praecli.core.values import Value, fields
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character, Condition, State


class StateChange(Value):
    key: str
    before: State
    after: State


def _stacks(held: tuple[Condition, ...]) -> Counter[Condition]:
    counts: Counter[Condition] = Counter()
    for condition in held:
        counts[condition._replace(stacks=0)] += condition.stacks
    return counts


def _shifted(name: str, now: Any, old: Any, new: Any) -> Any:
    if now == old:
        return new
    if type(now) is int:
        return clamp(now + new - old, -LIMIT if name == "hp" else 0, LIMIT)
    if name == "taken":
        return dict(Counter(now) + Counter(new) - Counter(old))
    if name == "conditions":
        counts = _stacks(now) + _stacks(new) - _stacks(old)
        return tuple(condition._replace(stacks=min(count, LIMIT)) for condition, count in counts.items())
    return now


def shift(character: Character, old: State, new: State) -> Character:
    """The character as if what once made them `old` had made them `new`, keeping all that happened since.

    Numbers and stacks move by the difference. Anything else changes only if nothing has touched it since.
    """
    now, olds, news = fields(character.state), fields(old), fields(new)
    changes = {
        name: _shifted(name, now[name], olds[name], news[name]) for name in now if olds[name] != news[name]
    }
    if not changes:
        return character
    shifted = derived.within_capacity(character.with_state(**changes))
    hp = shifted.state.hp
    if not shifted.state.wound:
        # Dropping to 0 only now brings its injury only now.
        shifted = shifted.with_state(hp=character.state.hp)
    return health.set_hp(shifted, hp)
