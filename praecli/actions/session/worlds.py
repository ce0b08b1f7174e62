"""From a session to the engine and back: load a world, apply a command, and save what it changed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from praecli.actions.session.current import Session
from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.core.values import Message, replace
from praecli.engine import options
from praecli.engine.apply import apply
from praecli.engine.commands import BoardCommand, Command, Join, OrderCommand, Preview, Reveal, Scold, Strike
from praecli.engine.events import Arrived, Event
from praecli.engine.notices import Notice, OverBudget, Said
from praecli.engine.play import Play
from praecli.engine.position import NOTHING_STATED, StatedPosition
from praecli.engine.triggers import Trigger
from praecli.engine.world import World
from praecli.formats import triggers
from praecli.store import paths

Kind = TypeVar("Kind", bound=Event)


def trigger(session: Session) -> Trigger | None:
    version = session.draft.version(paths.TRIGGER)
    # An empty one needs no homebrew, which may be broken.
    if not version.readings and not version.data:
        return None
    return version.reading(session.book, lambda _: triggers.decode(version.data or b"", session.book), [])


def keep_trigger(session: Session, kept: Trigger | None) -> None:
    if kept is None:
        session.draft.write(paths.TRIGGER, None)
    else:
        session.draft.defer(paths.TRIGGER, lambda _: triggers.encode(kept), {session.book: (kept, ())})


def _as_opened(session: Session, position: StatedPosition, on_site: bool) -> World:
    fight = session.encounter.scene if on_site else session.encounter.fight
    return World(dict(session.opened), fight, trigger(session), position, session.overruled)


def load(session: Session, position: StatedPosition = NOTHING_STATED, on_site: bool = False) -> World:
    """The world holds everyone whom the session has opened and, with a map, everyone who is there.

    Between a site's fights, it has that map only `on_site`.
    """
    if (fight := session.encounter.scene if on_site else session.encounter.fight) and fight.board:
        open_the_fight(session)
    if session.encounter.awaited or any(one.build.traits for one in session.opened.values()):
        from praecli.actions.session import reserves

        # Whoever comes takes a place among everyone, and a trait may reach them all.
        open_the_fight(session)
        return replace(_as_opened(session, position, on_site), reserves=reserves.of(session))
    return _as_opened(session, position, on_site)


def _is_on_site(command: Command) -> bool:
    """Whether it has to do with the map even between fights, as a blow at one who stands on it has."""
    attack = command.attack if isinstance(command, Preview) else command
    return isinstance(attack, BoardCommand | Join | Reveal | Strike | Scold)


def run(session: Session, command: Command, position: StatedPosition = NOTHING_STATED) -> list[Event]:
    """Apply a command. Its notices become the session's notes."""
    before = load(session, position, _is_on_site(command))
    after, events = apply(before, command, session.dice)
    if after.fight and after.fight.board and not session.manner.is_rehearsal:
        from praecli.actions.session import remembering

        after = remembering.after(before, command, after, events)
    for arrived in every(Arrived, events):
        from praecli.actions.session import reserves

        for key in arrived.keys:
            reserves.take_in(session, after.characters[key])
    session.opened.update(after.characters)
    session.deeds.append((command, events))
    told = (event for event in events if isinstance(event, Notice | Said))
    session.notes += (event.reason if isinstance(event, Said) else event for event in told)
    if after.fight and after.fight.board and after.characters:
        from praecli.actions.session import board_notes

        session.notes += board_notes.notes(Play(after, session.dice), events)
        if before.fight and before.fight.board:
            session.causes += board_notes.causes(Play(before, session.dice), events)
    if every(OverBudget, events):
        session.over_budget = True
    if after.fight is not before.fight:
        session.encounter.keep(after.fight)
    if isinstance(command, OrderCommand) and session.time.clock:
        from praecli.actions.timekeeping import rounds

        rounds.follow(session, command, before, after)
    if after.trigger is not before.trigger:
        keep_trigger(session, after.trigger)
        if after.trigger:
            open_the_fight(session)
            answerable = World(dict(session.opened), session.encounter.fight, after.trigger)
            session.notes[:] = [note for note in session.notes if not isinstance(note, CouldReact)]
            session.notes.append(CouldReact(answerable))
    return events


def allows(session: Session, command: Command) -> bool:
    """Whether the rules would take a command, without the GM's say. No real dice are used up."""
    try:
        apply(replace(load(session), overruled=False), command, Dice(0))
    except Refusal:
        return False
    return True


def open_the_fight(session: Session) -> None:
    """With a site's bystanders and, on a map that has any dark, everyone's lights."""
    for key in session.encounter.present:
        # A sheet that does not open is no reason to refuse someone else's attack.
        with suppress(Refusal):
            session.open(key)
    if (scene := session.encounter.scene) and scene.board and scene.board.terrain.has_dark:
        from praecli.actions.session import lighting

        lighting.refresh(session)


class CouldReact(Message):
    """Every Reaction has to be tried, so that waits until someone reads this. It may have nothing to say."""

    world: World

    def __str__(self) -> str:
        able = []
        for key, character in self.world.characters.items():
            if uses := options.answers(self.world, key):
                able.append(f"{character.name} ({listed((title(use.name) for use in uses), 'or')})")
        return f"Could react: {', '.join(able)}." if able else ""


def every(kind: type[Kind], events: Sequence[Event]) -> list[Kind]:
    return [event for event in events if isinstance(event, kind)]


def first(kind: type[Kind], events: Sequence[Event]) -> Kind | None:
    return next(iter(every(kind, events)), None)


def the(kind: type[Kind], events: Sequence[Event]) -> Kind:
    """The event that a command always gives."""
    return every(kind, events)[0]
