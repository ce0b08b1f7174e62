"""What follows any action: bringing the story and the players' account up to date, and dating it."""

from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.core.errors import BadFile
from praecli.core.values import Value
from praecli.results.report import Report


def close(session: Session, result: Value) -> Report:
    """A command that changed nobody, as most rolls do, loads nothing more."""
    if touched := session.touched():
        from praecli.actions.players import secrets

        for before, now in touched:
            session.save(secrets.noted(before, now, session.secret))
    if fallen := [(before, now) for before, now in touched if before.state.hp <= 0 or now.state.hp <= 0]:
        from praecli.actions.chronicle import story

        for before, now in fallen:
            story.of_life_and_death(session, before, now)
    if (touched or session.deeds) and session.encounter.is_in_play and not session.manner.is_rehearsal:
        from praecli.actions.fights import tracking
        from praecli.actions.players import witnessing

        witnessing.record(session)
        tracking.tell_if_decided(session)
    witnessed = None
    if player := session.manner.player:
        from praecli.actions.players import conduct, witnessing

        conduct.require_own(session, player.key)
        witnessed = witnessing.of_a_players_own(session)
    session.flush()
    return Report(
        result,
        session.differences,
        session.notes,
        session.warnings,
        session.used_sample,
        session.manner.dry_run,
        session.over_budget,
        session.causes,
        session.document,
        session.sequel,
        _when(session),
        witnessed,
    )


def _when(session: Session) -> str:
    """The time in the game, for the log. A broken clock is no reason to refuse a roll."""
    parts = []
    with suppress(BadFile):
        if clock := session.time.clock:
            parts.append(str(clock))
    if session.encounter.seated.keys and session.encounter.fight:
        parts.append(f"round {session.encounter.fight.round}")
    return ", ".join(parts)
