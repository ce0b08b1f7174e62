"""What the log keeps of a command besides its summary."""

from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.core.errors import BadFile
from praecli.results.report import Change


def when(session: Session) -> str:
    """The time in the game, for the log. A broken clock is no reason to refuse a roll."""
    parts = []
    with suppress(BadFile):
        if clock := session.time.clock:
            parts.append(str(clock))
    if session.encounter.seated.keys and session.encounter.fight:
        parts.append(f"round {session.encounter.fight.round}")
    return ", ".join(parts)


def public_changes(session: Session) -> list[Change]:
    """What the players may hear: what befalls them, and how hurt an enemy in sight looks."""
    npcs = {one.name: one for one in session.opened.values() if one.npc}
    seen = [
        name for name, one in npcs.items() if one.key in session.encounter.seated.keys and not one.is_unseen
    ]
    own = [change for change in session.changes if change.name not in npcs and change.what != "Momentum"]
    return own + [change for change in session.changes if change.name in seen and change.what == "health"]
