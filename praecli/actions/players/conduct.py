"""What a player may have the engine do: their own character's acts, and the movement that those grant."""

from praecli.actions.session.current import Session
from praecli.core.errors import Forbidden
from praecli.engine import commands
from praecli.engine.fights import Fight


def _is_granted(fight: Fight | None, key: str, subject: str, kind: str) -> bool:
    """A grant stays until the turn ends, even once it is used."""
    if fight is None:
        return False
    grants = (grant for grant in fight.grants if (grant.subject, grant.kind) == (subject, kind))
    return any(key == grant.source or (key == subject and kind == "slide") for grant in grants)


def _is_theirs(command: commands.Command, key: str, fight: Fight | None) -> bool:
    match command:
        case commands.Walk(actor, gait="slide"):
            return _is_granted(fight, key, actor, "slide")
        case commands.Force(_, subject, kind):
            return _is_granted(fight, key, subject, kind)
        case commands.March(walk, followers):
            return walk.actor == key and not followers
        case commands.FinishTurn():
            return fight is not None and fight.turn == key
    return getattr(command, "actor", key) == key


def require_own(session: Session, key: str) -> None:
    """After the command, and before anything is kept."""
    if not all(_is_theirs(command, key, session.encounter.fight) for command, _ in session.deeds):
        raise Forbidden(
            "That is for the GM or another player. "
            "You act for your own character, and move others only as an ability grants."
        )
