"""A world while one command is changing it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from praecli.core.dice import Dice
from praecli.core.errors import Reason, Refusal
from praecli.core.values import replace
from praecli.engine import notices, position
from praecli.engine.events import Event
from praecli.engine.fights import Fight
from praecli.engine.position import Needs, Position
from praecli.engine.refusals import NoFight, Overrulable
from praecli.engine.triggers import UNAMENDED, Amendments, DamageInstance
from praecli.engine.world import World
from praecli.rules.character import derived
from praecli.rules.character.effects import NOTHING, Situation, stacked, whether
from praecli.rules.character.model import Character
from praecli.rules.character.monsters import Cue
from praecli.rules.character.profiles import profile
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import HealthCategory

if TYPE_CHECKING:
    from praecli.engine.board.model import Board
    from praecli.engine.board.position import BoardPosition
    from praecli.engine.board.survey import Survey


@cache
def _board_classes() -> "tuple[type[Survey], type[BoardPosition]]":
    """Imported once, and only for a fight that has a map."""
    from praecli.engine.board.position import BoardPosition
    from praecli.engine.board.survey import Survey

    return Survey, BoardPosition


_AS_IT_IS = nullcontext()
_NO_DICE = Dice(0)


class Stir(NamedTuple):
    """Something that has happened to one who has traits, and who did it."""

    key: str
    cue: Cue
    by: str | None = None


class Play:
    """A scratch copy of a world. After a refusal it is thrown away, so nothing is ever half done."""

    def __init__(self, world: World, dice: Dice, amendments: Amendments = UNAMENDED) -> None:
        self.characters = dict(world.characters)
        self.fight, self.trigger, self.stated = world.fight, world.trigger, world.position
        self.dice, self.amendments = dice, amendments
        self.overruled, self.previewing = world.overruled, False
        self._survey: Survey | None = None
        self._position: BoardPosition | None = None
        self.events: list[Event] = []
        self.instances: list[DamageInstance] = []
        self.reserves = world.reserves
        # For `traits`: what is still to be answered; each one's Health Category before they were hurt,
        # and who hurt them last; and how many of the events have been looked through for a summons.
        self.stirs: list[Stir] = []
        self.fallen_from: dict[str, HealthCategory] = {}
        self.hurt_by: dict[str, str] = {}
        self.answered = 0
        # Something may be waiting for the end of the command.
        self.is_unsettled = False

    @classmethod
    def looking_at(cls, world: World) -> "Play":
        """For questions alone. No die is to be rolled on it."""
        return cls(world, _NO_DICE)

    def __getitem__(self, key: str) -> Character:
        return self.characters[key]

    @property
    def board(self) -> "Board | None":
        """The fight's map, if it has one."""
        return self.fight.board if self.fight else None

    def set_board(self, board: "Board | None") -> None:
        """Keep a changed map."""
        self.fight = replace(self.running_fight(), board=board)

    def survey(self) -> "Survey":
        """The map as it stands, for a command that makes no sense without one."""
        known = self._survey
        if known is not None and self.fight is not None and known.board is self.fight.board:
            return known
        board = self.running_fight().board
        if board is None:
            from praecli.engine.board.refusals import no_map

            raise Refusal(no_map())
        # A site may have nobody left on it.
        book = next(iter(self.characters.values())).build.book if self.characters else Book()
        self._survey, self._position = _board_classes()[0](board, self.characters, book), None
        return self._survey

    @property
    def position(self) -> Position:
        """The answers to questions of position, as they stand now."""
        fight, known = self.fight, self._position
        if fight is None or fight.board is None:
            return self.stated
        if known is None or known.survey.board is not fight.board or known.round != fight.round:
            known = self._position = _board_classes()[1](self.survey(), fight.round, self.stated)
        return known

    def require_way(self, actor: str, target: str, needs: Needs) -> None:
        """Refuse what a map shows to be out of range, or behind a wall."""
        if obstacle := self.position.obstacle(actor, target, needs):
            with self.excused():
                self.forbid(obstacle)

    def put(self, character: Character) -> Character:
        """Keep a changed character, within any maximum that the change has lowered."""
        old = self.characters[character.key]
        if character is not old:
            character = self.characters[character.key] = derived.within_capacity(character, old)
        return character

    def stir(self, key: str, cue: Cue, by: str | None = None) -> None:
        """Leave something for their traits to answer, if they have any."""
        if self.characters[key].build.traits:
            self.stirs.append(Stir(key, cue, by))
            self.is_unsettled = True

    def watch_health(self, before: Character) -> None:
        """Note how someone was before losing HP, if a trait of theirs may ask."""
        if before.build.traits:
            self.fallen_from.setdefault(before.key, derived.category(before))
            self.is_unsettled = True

    def tell(self, event: Event) -> None:
        """Record something that happened."""
        self.events.append(event)

    def say(self, reason: Reason) -> None:
        """Give notice of something that no code needs to know."""
        self.tell(notices.Said(reason))

    def world(self) -> World:
        """How things stand now."""
        return World(
            dict(self.characters), self.fight, self.trigger, self.stated, self.overruled, self.reserves
        )

    def forbid(self, reason: Reason) -> None:
        """Refuse by a rule of position, timing or condition, unless the GM has overruled those."""
        if not self.overruled:
            raise Refusal(Overrulable(reason))
        self.say(f"Overruled: {str(reason).partition('. ')[0].rstrip('.')}.")

    @contextmanager
    def overrulable(self) -> Iterator[None]:
        """As `forbid`, for a refusal that the rules raise inside."""
        try:
            yield
        except Refusal as refusal:
            self.forbid(refusal.reason)

    def excused(self) -> AbstractContextManager[None]:
        """A preview still shows the odds of what would be refused inside, and says why."""
        return self._excusing() if self.previewing else _AS_IT_IS

    @contextmanager
    def _excusing(self) -> Iterator[None]:
        before = dict(self.characters)
        try:
            yield
        except Refusal as refusal:
            self.characters.update(before)
            self.say(refusal.reason)

    def running_fight(self) -> Fight:
        """The fight, for a command that makes no sense without one."""
        if self.fight is None:
            raise Refusal(NoFight())
        return self.fight

    def in_fight(self, key: str) -> bool:
        """Whether someone has a seat in the order."""
        return self.fight is not None and self.fight.seat(key) is not None

    def has_two_sides(self) -> bool:
        """Whether both NPCs and others are in the order."""
        seated = (self[key] for key in self.running_fight().keys if key in self.characters)
        return len({one.npc for one in seated}) > 1

    def is_throwaway(self, key: str) -> bool:
        """Whether someone exists only in this fight."""
        seat = self.fight.seat(key) if self.fight else None
        return seat is not None and seat.throwaway

    def is_out(self, key: str) -> bool:
        """Whether someone does nothing any more: the dead, a throwaway at 0 HP, and one who has quit."""
        character = self.characters[key]
        if character.state.quit and self.in_fight(key):
            return True
        return character.state.hp <= 0 and (derived.is_dead(character) or self.is_throwaway(key))

    def moment(self, key: str) -> Situation:
        """What is so of the fight for someone, if an effect of theirs asks."""
        if not profile(self[key]).minds_the_fight:
            return NOTHING
        fight = self.fight if self.in_fight(key) else None
        if fight is None:
            return {"peace": 1}
        return whether(fighting=True, first_round=fight.round == 1, own_turn=fight.acting == key)

    def for_check(self, key: str, adjust: Adjustments) -> Adjustments:
        """With what the fight and the map add to someone's skill check (ruling 148)."""
        around = {**self.position.of_attacker(key), **self.moment(key)}
        return replace(adjust, situation=stacked(around, adjust.situation))

    def stated_near(self) -> list[Character]:
        """Those whom the table says are close enough for their auras to count."""
        return [self[key] for key in self.stated.nearby if not self.is_out(key)]

    def defence(self, target: Character, given: Situation = NOTHING) -> Situation:
        """The situation in which someone is attacked or hurt."""
        if target.key in self.characters and (moment := self.moment(target.key)):
            given = {**given, **moment}
        return position.defence(target, given, self.in_fight(target.key))
