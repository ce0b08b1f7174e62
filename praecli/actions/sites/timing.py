"""The time that walking and searching take."""

from collections.abc import Sequence

from praecli.actions.session.current import Session
from praecli.actions.timekeeping import wearing
from praecli.core.values import replace
from praecli.rules.downtime.clock import MINUTE


def take(session: Session, keys: Sequence[str], seconds: int) -> None:
    """A sheet counts whole minutes, so with no clock the site keeps the seconds that are over."""
    if clock := session.time.clock:
        from praecli.actions.timekeeping import passing

        wearing.before_passing(session, clock.now + seconds)
        passing.until(session, clock.now + seconds)
        return
    scene = session.encounter.scene
    if scene and scene.site:
        minutes, over = divmod(scene.site.seconds + seconds, MINUTE)
        session.encounter.keep(replace(scene, site=replace(scene.site, seconds=over)))
        wearing.without_a_clock(session, keys, seconds, minutes)
