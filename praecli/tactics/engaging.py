"""Choosing a target, an arm and a space together, and getting there."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.core.dice import Dice
from praecli.engine import commands
from praecli.engine.commands import Gait
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived, turn
from praecli.rules.character.model import Character
from praecli.tactics import footwork
from praecli.tactics.arsenal import Arm, Arsenal
from praecli.tactics.footwork import Footwork, Liking, Stand
from praecli.tactics.table import Table

_NO_DICE = Dice(0)
# In rough HP: the most that a space can add to an attack, and what one stack of Impaired and Breached costs.
_BEST_SPACE, _EXERTION = 2.3, 2.0
_STACKS: dict[Gait, int] = {"pace": 0, "run": 1, "sprint": 2}


class Engagement(NamedTuple):
    """With no map there is nowhere to stand, and with no arm it is only an approach."""

    target: str
    arm: Arm | None
    stand: Stand | None = None
    worth: float = 0


class Outlook:
    """What someone could do as things stand."""

    def __init__(self, table: Table, arsenal: Arsenal, key: str) -> None:
        self.table, self.arsenal, self.actor = table, arsenal, table.world.characters[key]
        play = Play(table.world, _NO_DICE)
        self.footwork = Footwork(play, key) if play.board and key in play.board.places else None

    def gap(self, other: str) -> int:
        return self.footwork.gap(other) if self.footwork else 0

    def against(
        self, target: str, liking: Liking | None, gait: Gait = "pace", safely: bool = True
    ) -> Engagement | None:
        """The best arm that can be brought to bear. With no liking, from the best space."""
        for worth, arm in self.arsenal.prospects(self.actor.key, target):
            if not arm.is_ready(self.actor):
                continue
            if self.footwork is None:
                return Engagement(target, arm, None, worth)
            suited = liking or (footwork.for_melee if arm.is_melee else footwork.for_range)
            if liking is footwork.to_flank and not arm.is_melee:
                suited = footwork.anywhere
            if stand := self.footwork.stand_for(target, arm, suited, gait, safely):
                return Engagement(target, arm, stand, worth)
        return None

    def _urgency(self, enemy: Character) -> float:
        """Damage is worth more the nearer it brings an enemy to dropping, and the more they deal."""
        if enemy.state.hp <= 0:
            return 0.1
        ours = self.arsenal.prospects(self.actor.key, enemy.key)[0].worth
        theirs = self.arsenal.prospects(enemy.key, self.actor.key)[0].worth
        return ours + 2 * theirs * min(1, ours / enemy.state.hp)

    def _punish_taken(self, stand: Stand | None) -> int:
        if self.footwork is None or stand is None or stand.route is None:
            return 0
        punishers = self.footwork.field.names(stand.route.punishers)
        return sum(derived.punish(self.table.world.characters[key]).value for key in punishers)

    def best(self, pool: Sequence[Character], gait: Gait = "pace", safely: bool = False) -> Engagement | None:
        """The most that can be had from any target, less what getting there costs."""
        found: Engagement | None = None
        for lack, place in sorted((-self._urgency(enemy), place) for place, enemy in enumerate(pool)):
            if found and found.worth >= _BEST_SPACE - lack:
                break
            enemy = pool[place]
            # With an enemy to hand, nobody across the field is worth a search.
            if found and self.gap(enemy.key) > self.gap(found.target) + 1:
                continue
            if one := self.against(enemy.key, None, gait, safely or found is not None):
                share = one.worth / (self.arsenal.prospects(self.actor.key, enemy.key)[0].worth or 1)
                worth = -lack * share - self._punish_taken(one.stand) - _EXERTION * _STACKS[gait]
                worth += one.stand.liking if one.stand else 0
                if found is None or worth > found.worth:
                    found = one._replace(worth=worth)
        return found

    def approach(self, target: str, gait: Gait, safely: bool = False) -> Engagement:
        stand = self.footwork.approach(target, gait, safely) if self.footwork else None
        return Engagement(target, None, stand)

    def go(self, stand: Stand | None) -> None:
        if self.footwork and stand and stand.route:
            self.table.attempt(self.footwork.walk(stand))


def get_up(table: Table, key: str) -> None:
    actor = table.world.characters[key]
    if actor.state.conditions and conditions.has(actor, "prone") and turn.left_of(actor, "move"):
        table.attempt(commands.StandUp(key))


def may_attack(table: Table, key: str) -> bool:
    actor = table.world.characters[key]
    is_up = actor.state.hp > 0 or (table.dying_fight_on and not actor.npc)
    return is_up and turn.left_of(actor, "action") > 0
