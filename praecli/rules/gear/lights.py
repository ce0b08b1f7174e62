"""Torches, candles and lanterns, which burn down and can be put out (rulings 128 and 140)."""

from collections.abc import Iterable

from praecli.core.values import replace, with_entry
from praecli.rules.character.model import Build, Character, GearEntry
from praecli.rules.gear import inventory, items


def _whole(build: Build, name: str) -> int:
    """The minutes in a new one."""
    return (items.item(build, name).burns or 0) * 60


def fuel(build: Build, name: str) -> str:
    """What is used up: a lantern's oil, or else the light itself."""
    return items.item(build, name).fuel or name


def reach(build: Build, burning: Iterable[str]) -> int:
    """How far the best of some lights reaches. One that does not say is as a torch."""
    rows = [build.book.gear[name] for name in burning if name in build.book.gear]
    return max((row.light or build.book.gear["torch"].light for row in rows), default=0)


def _with_burnt(build: Build, name: str, minutes: int) -> Build:
    entry = replace(build.gear[name], burnt=minutes or None)
    return replace(build, gear=with_entry(build.gear, name, entry))


def kindle(build: Build, name: str) -> tuple[Build, int]:
    """A stub goes first. With the build come the minutes for which it will burn."""
    burnt = build.gear.get(fuel(build, name), GearEntry()).burnt
    if not burnt:
        return build, _whole(build, name)
    return _with_burnt(build, fuel(build, name), 0), max(1, _whole(build, name) - burnt)


def put_back(build: Build, name: str, minutes_left: int) -> Build:
    """Two stubs count as one that is burnt as far as both."""
    whole, name = _whole(build, name), fuel(build, name)
    earlier = build.gear.get(name, GearEntry()).burnt or 0
    burnt = earlier + max(0, whole - minutes_left)
    if burnt < whole:
        return _with_burnt(inventory.add(build, name, GearEntry()), name, burnt)
    return _with_burnt(build, name, burnt - whole) if earlier else build


def burn_down(character: Character, minutes: int) -> Character:
    """What is lit while there is no clock."""
    lit = {name: left - minutes for name, left in character.state.lit.items() if left > minutes}
    return character.with_state(lit=lit) if character.state.lit else character
