"""What someone can do now, and doing one of those things."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Unpack, overload

from praecli.actions.fights.tracking import between_turns
from praecli.actions.fights.typist import Typist, handle, line
from praecli.actions.parameters import Common, Phrase
from praecli.actions.rolling.checks import result_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal
from praecli.core.values import ForText, Sparse, fields
from praecli.engine import commands, events
from praecli.engine import options as engine
from praecli.engine.fights import OTHERS
from praecli.engine.options import Offer, Option
from praecli.engine.world import World
from praecli.results.attacks import AnyAttack
from praecli.results.report import Result
from praecli.results.rolls import RollResult
from praecli.rules.character import health, turn
from praecli.rules.character.turn import Left
from praecli.rules.tables.words import Resource

if TYPE_CHECKING:
    from praecli.results.board import MoveResult


class Act(Option):
    """A legal act, ready for `Game.play`. `str` gives the command that does the same."""

    words: Sequence[str]
    # The keys of everyone who was at the table when it was listed.
    present: Sequence[str]

    def __str__(self) -> str:
        return line(self.words)


class _Finder:
    """Each act has to be tried, so they are listed only if someone asks."""

    def __init__(self, world: World, key: str, typist: Typist) -> None:
        self._world, self._key, self._typist = world, key, typist

    @cached_property
    def acts(self) -> list[Act]:
        present = list(self._world.characters)
        return [
            Act(**fields(option), words=list(map(str, self._typist.words(option.command))), present=present)
            for option in engine.options(self._world, self._key)
        ]

    def __getstate__(self) -> dict[str, list[Act]]:
        """A world cannot be pickled."""
        return {"acts": self.acts}


class Choices(Result, Sequence[Act]):
    """`options` has each kind of thing that they might do. As a sequence, it is every legal act."""

    name: str
    # Whose turn it is, if this character is in a fight.
    turn: str | None
    left: Left
    holds: Mapping[Resource, int]
    options: Sequence[Offer]
    finder: ForText[_Finder]
    # A monster's own attacks, for which its Strike stands, with the Momentum that each costs.
    attacks: ForText[Mapping[str, int]]

    @overload
    def __getitem__(self, index: int) -> Act: ...
    @overload
    def __getitem__(self, index: slice) -> list[Act]: ...
    def __getitem__(self, index: int | slice) -> Act | list[Act]:
        return self.finder.acts[index]

    def __len__(self) -> int:
        return len(self.finder.acts)


class Played(Result):
    act: str
    attack: Sparse[AnyAttack]
    move: Sparse["MoveResult"]
    roll: Sparse[RollResult]


def whole_table(session: Session) -> World:
    """With all who are in the fight, or whom the last blow concerned."""
    worlds.open_the_fight(session)
    if trigger := worlds.trigger(session):
        for key in trigger.characters:
            with suppress(Refusal):
                session.open(key)
    return worlds.load(session)


def options(
    session: Session, name: Annotated[str | None, Phrase("NAME")] = None, **_common: Unpack[Common]
) -> Choices:
    """What you can do now, and what each thing costs.

    prae options
    """
    character, fight = session.character(name), session.encounter.fight
    health.require_alive(character)
    offers = engine.offers(worlds.load(session), character.key)
    holds = {resource: character.state.held(resource) for offer in offers for resource in offer.costs}
    whose = session.name(fight.turn) if fight and session.in_fight(character.key) else None
    left = turn.left(character)
    if fight and fight.between and whose:
        whose, left = OTHERS, between_turns(left)
    aside = session.afresh()
    aside.open(character.key)
    world = whole_table(aside)
    handles = {
        key: one.name if one.is_friend else handle(aside, one) for key, one in world.characters.items()
    }
    typist = Typist(handles, fight.board.grid.name if fight and fight.board else str)
    attacks = {name: attack.momentum for name, attack in character.build.attacks.items()}
    if any(attacks.values()):
        holds["momentum"] = character.state.momentum
    return Choices(character.name, whose, left, holds, offers, _Finder(world, character.key, typist), attacks)


def play(session: Session, act: Act) -> Played:
    from praecli.actions.attacks import reporting
    from praecli.actions.board import moves

    for key in act.present:
        try:
            session.open(key)
        except BadFile:
            raise Refusal(
                f"That act was listed while {key} was at the table. Ask for the options again."
            ) from None
    whole_table(session)
    happened = worlds.run(session, act.command)
    made = worlds.first(events.CheckMade, happened)
    return Played(
        act.name,
        reporting.of_events(session, happened),
        moves.reported(session, happened) if isinstance(act.command, commands.Walk) else None,
        None if made is None else result_of(made.character, made.attempted),
    )
