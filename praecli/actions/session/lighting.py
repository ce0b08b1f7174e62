"""Who carries a light, which the clock knows or else their sheets (ruling 140)."""

from collections.abc import Iterable

from praecli.actions.session.current import Session
from praecli.core.values import replace
from praecli.rules.character.model import Character
from praecli.rules.gear import lights


def carried(session: Session, people: Iterable[Character]) -> dict[str, int]:
    """How far the light reaches of each who has one."""
    timers = (
        [timer for timer in session.time.clock.timers if timer.kind == "light"] if session.time.clock else []
    )
    reaches = {
        one.key: lights.reach(
            one.build, [*one.state.lit, *(timer.what for timer in timers if timer.who == one.key)]
        )
        for one in people
    }
    return {key: reach for key, reach in reaches.items() if reach}


def refresh(session: Session) -> None:
    """Tell the map of the lights of everyone who has been opened."""
    scene = session.encounter.scene
    assert scene and scene.board
    if (now := carried(session, session.opened.values())) != scene.board.lights:
        session.encounter.amend(replace(scene, board=replace(scene.board, lights=now)))
