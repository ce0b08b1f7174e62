"""Whom nobody may aim at: the dead, and the Hidden (rulings 132 and 133)."""

from collections.abc import Iterable

from praecli.engine.play import Play
from praecli.rules.character import derived
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character


def require_alive(play: Play, targets: Iterable[str]) -> None:
    """Refuse the dead as a target, and those who have fled."""
    for key in targets:
        if derived.is_dead(play[key]):
            with play.excused():
                play.forbid(f"{play[key].name} is dead. Choose another target.")
        elif play[key].state.quit == "fled" and play.in_fight(key):
            with play.excused():
                play.forbid(f"{play[key].name} has fled. Choose another target.")


def require_in_sight(play: Play, attacker: Character, target: Character, stated: Situation = NOTHING) -> None:
    """Refuse to aim at an enemy who is Hidden from the attacker."""
    hidden = stated.get("hidden") or target.is_hidden_from(attacker)
    if hidden and not target.is_ally_of(attacker):
        with play.excused():
            play.forbid(
                f"{target.name} is Hidden from {attacker.name}, and cannot be targeted. "
                "Find them first, or use a Blast."
            )
