"""From a session to the engine and back: load a world, apply a command, and save what it changed."""

from collections.abc import Sequence
from typing import TypeVar

from praecli.actions.session.current import Session
from praecli.engine.apply import apply
from praecli.engine.commands import Command
from praecli.engine.events import Event, Notice
from praecli.engine.position import NOTHING_STATED, Position
from praecli.engine.triggers import Trigger
from praecli.engine.world import World
from praecli.formats import triggers
from praecli.store import paths

Kind = TypeVar("Kind", bound=Event)


def trigger(session: Session) -> Trigger | None:
    contents = session.draft.read(paths.TRIGGER)
    return triggers.decode(contents, session.book) if contents else None


def run(session: Session, command: Command, position: Position = NOTHING_STATED) -> list[Event]:
    """The world holds everyone whom the session has opened. Its notices become the session's notes."""
    before = World(dict(session.opened), session.encounter.fight, trigger(session), position)
    after, events = apply(before, command, session.dice)
    session.opened.update(after.characters)
    if after.fight is not before.fight:
        session.encounter.keep(after.fight)
    if after.trigger is not before.trigger:
        session.draft.write(paths.TRIGGER, triggers.encode(after.trigger) if after.trigger else None)
    session.notes += every(Notice, events)
    return events


def every(kind: type[Kind], events: Sequence[Event]) -> list[Kind]:
    return [event for event in events if isinstance(event, kind)]


def first(kind: type[Kind], events: Sequence[Event]) -> Kind | None:
    return next(iter(every(kind, events)), None)


def the(kind: type[Kind], events: Sequence[Event]) -> Kind:
    """The event that a command always gives."""
    return every(kind, events)[0]
