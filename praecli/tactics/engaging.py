"""A target, an arm and a space, and getting there."""

from functools import cached_property
from typing import NamedTuple

from praecli.engine import commands
from praecli.engine.board import doorways
from praecli.engine.commands import Gait
from praecli.engine.play import Play
from praecli.rules.character import conditions, turn
from praecli.rules.character.model import Character
from praecli.rules.tables.words import OwnPart
from praecli.tactics import arsenal, footwork, rescuing
from praecli.tactics.arsenal import Arsenal
from praecli.tactics.bearings import Bearings
from praecli.tactics.footwork import Footwork, Liking, Stand
from praecli.tactics.gauge import Arm
from praecli.tactics.rescuing import Rescue
from praecli.tactics.table import Table


class Engagement(NamedTuple):
    """With no map there is nowhere to stand, and with no arm it is only an approach."""

    target: str
    arm: Arm | None
    stand: Stand | None = None
    worth: float = 0


class Outlook:
    """What someone could do as things stand."""

    def __init__(self, table: Table, knowledge: Arsenal, key: str) -> None:
        self.table, self.world, self.knowledge = table, table.world, knowledge
        assert self.world.fight
        self.actor, self.fight = self.world.characters[key], self.world.fight
        self._footwork: Footwork | None = None
        self._bearings: Bearings | None = None

    @property
    def footwork(self) -> Footwork | None:
        if self._footwork is None and self.fight.board and self.actor.key in self.fight.board.places:
            self._footwork = Footwork(Play.looking_at(self.world), self.actor.key)
        return self._footwork

    @property
    def bearings(self) -> Bearings:
        if self._bearings is None:
            self._bearings = Bearings(self.world, self.knowledge, self.actor.key)
        return self._bearings

    @cached_property
    def rescue(self) -> Rescue | None:
        """Most of the time nobody is dying, and then no bearings need be taken."""
        for one in self.world.characters.values():
            if one.state.hp <= 0 and not one.npc:
                return rescuing.best(self.bearings, self.footwork)
        return None

    def gap(self, other: str) -> int:
        return self.footwork.gap(other) if self.footwork else 0

    def against(
        self, target: str, liking: Liking, gait: Gait = "pace", safely: bool = True
    ) -> Engagement | None:
        """The best arm that can be brought to bear."""
        for worth, arm in self.knowledge.prospects(self.actor, self.world.characters[target]):
            if not arsenal.is_ready(arm, self.actor, self.fight.round):
                continue
            if self.footwork is None:
                return Engagement(target, arm, None, worth)
            suited = footwork.anywhere if liking is footwork.to_flank and not arm.is_melee else liking
            if stand := self.footwork.stand_for(target, arm, suited, gait, safely):
                return Engagement(target, arm, stand, worth)
        return None

    def approach(self, target: str, gait: Gait, safely: bool = False) -> Engagement:
        stand = self.footwork.approach(target, gait, safely) if self.footwork else None
        return Engagement(target, None, stand)

    def go(self, stand: Stand | None) -> None:
        if stand and stand.gait and self.footwork:
            self.table.attempt(self.footwork.walk(stand))


class Combatant:
    """Someone whose turn is being played, and who sees each change as it is made."""

    def __init__(self, table: Table, knowledge: Arsenal, key: str) -> None:
        self.table, self.knowledge, self.key = table, knowledge, key
        self._outlook: Outlook | None = None

    @property
    def actor(self) -> Character:
        return self.table.world.characters[self.key]

    @property
    def outlook(self) -> Outlook:
        if self._outlook is None or self._outlook.world is not self.table.world:
            self._outlook = Outlook(self.table, self.knowledge, self.key)
        return self._outlook

    def has(self, part: OwnPart) -> bool:
        """Whoever is at 0 HP has stopped fighting (ruling 131)."""
        actor = self.actor
        return actor.state.hp > 0 and turn.left_of(actor, part) > 0

    def get_up(self) -> None:
        if self.actor.state.conditions and conditions.has(self.actor, "prone") and self.has("move"):
            self.table.attempt(commands.StandUp(self.key))

    def open_the_way(self, target: str) -> bool:
        """Open the door that is next on the way to someone, if it is to hand. Whether they did."""
        ways = self.outlook.footwork
        if ways is None or not ways.board.terrain.doors or not self.has("focus"):
            return False
        trail = ways.trail(target)
        if (
            trail is None
            or trail.door is None
            or not doorways.is_beside(ways.board.terrain, trail.door, ways.place)
        ):
            return False
        return self.table.attempt(commands.SwingDoor(self.key, trail.door.at, opening=True)) is not None
