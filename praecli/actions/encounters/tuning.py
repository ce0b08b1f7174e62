"""Changing a monster's numbers in play."""

from collections.abc import Callable

from praecli.actions.fights.tracking import is_player
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.numbers import LIMIT, whole
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import commands
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character
from praecli.rules.tables.words import Override

_READINGS: dict[Override, Callable[[Character], Total]] = {
    "guard": derived.guard,
    "armor": derived.armor,
    "max_hp": derived.full_hp,
    "pace": derived.pace,
}


def _overridden(monster: Character, figure: Override, value: int) -> Character:
    return monster.with_build(replace(monster.build, overrides={**monster.build.overrides, figure: value}))


def set_figure(session: Session, monster: Character, figure: Override, number: str | None) -> int:
    """It is the number with the monster's traits, and before its conditions. Its wounds stay as they are."""
    if is_player(session, monster):
        way_out = "Change it under [overrides] with `prae edit`"
        if figure != "max_hp":
            way_out = f"For a while, use `prae bonus {figure} 2`"
        raise Usage(
            f"{monster.name}'s {figure} follows from their sheet. {way_out}, or name a monster with -t."
        )
    if number is None:
        raise Usage(f"Give the new value, as in: prae set {figure} 12")
    least = 1 if figure == "max_hp" else 0
    value, wounds = whole(number, f"The {figure}", least), derived.damage_taken(monster)
    if figure == "max_hp":
        monster = monster.with_build(replace(monster.build, hp_unknown=False))
    plain = derived.rested(monster.key, _overridden(monster, figure, value).build)
    by_traits = _READINGS[figure](plain.with_state(fired=monster.state.fired)).value - value
    changed = _overridden(monster, figure, max(value - by_traits, 1 if figure == "max_hp" else -LIMIT))
    if figure == "max_hp" and monster.state.hp > 0:
        # A change of numbers drops nobody.
        changed = health.set_hp(changed, max(1, derived.full_hp(changed).value - wounds))
    session.save(changed)
    if not session.is_throwaway(monster.key) and session.in_fight(monster.key):
        session.notes.append(f"That is on {monster.name}'s own sheet, and outlasts the fight.")
    return value


def set_hp(session: Session, monster: Character, hp: int) -> Character:
    """Through the engine, for it may begin a phase."""
    worlds.run(session, commands.SetHp(monster.key, hp))
    return session.open(monster.key)
