"""A world while one command is changing it."""

from collections.abc import Iterator
from contextlib import contextmanager

from praecli.core.dice import Dice
from praecli.core.errors import Reason, Refusal
from praecli.engine import position
from praecli.engine.events import Event, Overruled, WouldBeRefused
from praecli.engine.fights import Fight
from praecli.engine.refusals import NoFight, Overrulable
from praecli.engine.triggers import UNAMENDED, Amendments, DamageInstance
from praecli.engine.world import World
from praecli.rules.character import derived
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character


class Play:
    """A scratch copy of a world. After a refusal it is thrown away, so nothing is ever half done."""

    def __init__(self, world: World, dice: Dice, amendments: Amendments = UNAMENDED) -> None:
        self.characters = dict(world.characters)
        self.fight, self.trigger, self.position = world.fight, world.trigger, world.position
        self.dice, self.amendments = dice, amendments
        self.overruled, self.previewing = world.overruled, False
        self.events: list[Event] = []
        self.instances: list[DamageInstance] = []

    def __getitem__(self, key: str) -> Character:
        return self.characters[key]

    def put(self, character: Character) -> Character:
        """Keep a changed character, within any maximum that the change has lowered."""
        if character is not self.characters[character.key]:
            self.characters[character.key] = derived.within_capacity(character)
        return self.characters[character.key]

    def tell(self, event: Event) -> None:
        """Record something that happened."""
        self.events.append(event)

    def world(self) -> World:
        """How things stand now."""
        return World(dict(self.characters), self.fight, self.trigger, self.position, self.overruled)

    def forbid(self, reason: Reason) -> None:
        """Refuse by a rule of position, timing or condition, unless the GM has overruled those."""
        if not self.overruled:
            raise Refusal(Overrulable(reason))
        self.tell(Overruled(reason))

    @contextmanager
    def overrulable(self) -> Iterator[None]:
        """As `forbid`, for a refusal that the rules raise inside."""
        try:
            yield
        except Refusal as refusal:
            self.forbid(refusal.reason)

    @contextmanager
    def excused(self) -> Iterator[None]:
        """A preview still shows the odds of what would be refused inside, and says why."""
        before = dict(self.characters) if self.previewing else self.characters
        try:
            yield
        except Refusal as refusal:
            if not self.previewing:
                raise
            self.characters = before
            self.tell(WouldBeRefused(refusal.reason))

    def running_fight(self) -> Fight:
        """The fight, for a command that makes no sense without one."""
        if self.fight is None:
            raise Refusal(NoFight())
        return self.fight

    def in_fight(self, key: str) -> bool:
        """Whether someone has a seat in the order."""
        return self.fight is not None and self.fight.seat(key) is not None

    def is_throwaway(self, key: str) -> bool:
        """Whether someone exists only in this fight."""
        seat = self.fight.seat(key) if self.fight else None
        return seat is not None and seat.throwaway

    def is_out(self, key: str) -> bool:
        """Whether someone does nothing any more: the dead, and a throwaway enemy at 0 HP."""
        character = self[key]
        return character.state.hp <= 0 and (derived.is_dead(character) or self.is_throwaway(key))

    def near(self, key: str) -> list[str]:
        """Those whose auras and Talents reach someone."""
        return [other for other in self.position.near(key) if not self.is_out(other)]

    def defence(self, target: Character, given: Situation = NOTHING) -> Situation:
        """The situation in which someone is attacked or hurt."""
        return position.defence(target, given, self.in_fight(target.key))
