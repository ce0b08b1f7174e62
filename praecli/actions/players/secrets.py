"""What a sheet holds that the players must not be shown."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import TypeVar

from praecli.actions.session import differences
from praecli.core.names import fold
from praecli.core.values import replace
from praecli.results.report import Change
from praecli.rules.character.model import Character
from praecli.rules.character.records import Records

T = TypeVar("T")


def _holdings(character: Character) -> Counter[str]:
    """Everything that has a name of the GM's choosing, with how many there are."""
    state, records = character.state, character.records
    held = Counter({name: entry.count for name, entry in character.build.gear.items()})
    for condition in state.conditions:
        held[condition.name] += condition.stacks
    held.update([*state.stances, *state.injuries, *records.counters, *records.rituals, *records.patterns])
    return held


def noted(before: Character, after: Character, in_secret: bool) -> Character:
    """What is first had in secret stays a secret until it is gone, or more of it is had openly."""
    if not in_secret and not after.records.secret:
        return after
    had, has = _holdings(before), _holdings(after)
    secret = [name for name in after.records.secret if has[name] and (in_secret or has[name] <= had[name])]
    if in_secret:
        secret += [name for name in has if not had[name] and name not in secret]
    return after.with_records(replace(after.records, secret=tuple(secret)))


def _open(table: Mapping[str, T], secret: Collection[str]) -> dict[str, T]:
    return {name: entry for name, entry in table.items() if name not in secret}


def keys_for(characters: Mapping[str, Character], called: Mapping[str, str]) -> dict[str, str]:
    """A copy that the players know by another number goes by that key too."""
    return {key: key if name == characters[key].name else fold(name) for key, name in called.items()}


def without(character: Character, in_sight: Mapping[str, str]) -> Character:
    """Someone with no secrets, nothing that an NPC thinks of them, and no mention of anyone unseen.

    `in_sight` has the players' key for each of those whom they see.
    """
    build, state, records = character.build, character.state, character.records
    secret = records.secret
    conditions = tuple(
        held._replace(by=in_sight.get(held.by, ""), against=in_sight.get(held.against, ""))
        for held in state.conditions
        if held.name not in secret and (not held.against or held.against in in_sight)
    )
    if any(name in build.gear for name in secret):
        equipped = tuple(name for name in build.equipped if name not in secret)
        build = replace(build, gear=_open(build.gear, secret), equipped=equipped)
    state = replace(
        state,
        conditions=conditions,
        stances=tuple(name for name in state.stances if name not in secret),
        injuries=_open(state.injuries, secret),
        thrown=tuple(name for name in state.thrown if name not in secret),
    )
    shown = Records(
        _open(records.counters, secret), _open(records.patterns, secret), _open(records.rituals, secret)
    )
    return Character(in_sight.get(character.key, character.key), build, state, shown)


def open_changes(before: Character, now: Character, in_sight: Mapping[str, str]) -> list[Change]:
    """Those that the players may know of. Secrets are only ever in conditions and records."""
    if now.records.secret or now.records != before.records or now.state.conditions or before.state.conditions:
        before, now = without(before, in_sight), without(now, in_sight)
    return differences.between(before, now)
