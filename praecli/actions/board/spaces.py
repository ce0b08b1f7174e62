"""From a typed word to a space, or to whoever stands on one."""

from shlex import quote
from typing import Literal

from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.session.roster import answering_to
from praecli.core.errors import AmbiguousName, Refusal, UnknownName
from praecli.core.names import quoted
from praecli.engine.board import setting
from praecli.engine.board.grid import Grid, Space, is_space_name
from praecli.engine.board.model import Board, Place
from praecli.engine.board.refusals import no_map
from praecli.engine.play import Play
from praecli.engine.refusals import NoFight


def board_of(session: Session) -> Board:
    fight = session.encounter.scene
    if fight is None:
        raise Refusal(NoFight())
    if fight.board is None:
        raise Refusal(no_map())
    return fight.board


def scene(session: Session) -> Play:
    """The fight or the site as it stands, to ask questions of."""
    board_of(session)
    return Play(worlds.load(session, on_site=True), session.dice)


def space(session: Session, text: str) -> Space:
    return on_grid(board_of(session).grid, text)


def on_grid(grid: Grid, text: str) -> Space:
    found = grid.find(text.removeprefix("@"))
    if found is None:
        raise UnknownName(
            f"{quoted(text[:40])} is not a space of this map, "
            f"which runs from a1 to {grid.name(grid.width * grid.height - 1)}. Name one of those."
        )
    return found


def _combatant(session: Session, text: str) -> str | None:
    if player := session.manner.player:
        return next((key for key in player.answering_to(text) if key in session.encounter.present), None)
    names = {key: session.name(key) for key in session.encounter.present}
    return next(iter(answering_to(text, names, session.encounter.names)), None)


def space_or_key(session: Session, text: str, prefer: Literal["name", "space"] | None = None) -> Space | str:
    """A word that could be either is refused, unless its place in the command says which is meant."""
    if text.startswith("@"):
        return space(session, text)
    if not is_space_name(text):
        return session.target(text).key
    key, found = _combatant(session, text), board_of(session).grid.find(text)
    if key is not None and found is not None and prefer is None:
        raise AmbiguousName(
            f"{quoted(text)} could be the space or {session.name(key)}. "
            f"Write @{text} for the space, or {quote(session.name(key))}."
        )
    if key is not None and (found is None or prefer == "name"):
        return session.target(text).key
    return space(session, text)


def place(session: Session, text: str, prefer: Literal["name", "space"] | None = None) -> tuple[Place, str]:
    """The place that a word means, and what to call it."""
    found = space_or_key(session, text, prefer)
    if isinstance(found, str):
        return setting.place_of(scene(session), found), session.name(found)
    return Place(found), board_of(session).grid.name(found)


def aimed_at(session: Session, text: str) -> Space:
    return place(session, text, prefer="space")[0].at
