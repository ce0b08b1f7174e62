"""Leaving a fight, and ending one."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Unpack

from praecli.actions.chronicle import story
from praecli.actions.fights.combat import Combatants, for_each, seated
from praecli.actions.fights.tracking import (
    decided_now,
    open_combatants,
    running_fight,
    tracker,
)
from praecli.actions.parameters import Common, Flag, Phrase
from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal
from praecli.engine import commands, refusals
from praecli.engine.fights import Fight
from praecli.results.combat import Tracker
from praecli.results.saying import say
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character
from praecli.store import paths


def _open_to_stand_down(session: Session, key: str) -> None:
    try:
        if not session.is_throwaway(key):
            session.open(key)
    except Refusal as refusal:
        session.warnings.append(f"{say(refusal.reason)} Their Momentum was left as it is.")


def _keep_wounds(session: Session, keys: Sequence[str]) -> None:
    """The one copy of a monster's sheet gets away, and the sheet is as wounded when they meet it again."""
    for seat in filter(None, map(running_fight(session).seat, keys)):
        copy = session.opened.get(seat.key)
        if seat.origin and copy and copy.state.quit:
            with suppress(Refusal):
                sheet = session.open(session.roster.in_use(seat.origin) or seat.origin)
                if sheet is not copy:
                    hp = min(copy.state.hp, derived.max_hp(sheet).value)
                    session.save(health.set_hp(sheet, hp).with_state(quit=copy.state.quit))


def remove(session: Session, name: Annotated[str, Phrase("NAME")], **_common: Unpack[Common]) -> Tracker:
    """Someone leaves the fight.

    prae combat remove bram
    """
    key = seated(session, name)
    if len(session.encounter.keys) == 1:
        return end(session)
    session.notes.append(f"{session.name(key)} leaves the fight.")
    open_combatants(session, but=key)
    _open_to_stand_down(session, key)
    _keep_wounds(session, [key])
    worlds.run(session, commands.Leave(key))
    return tracker(session)


def flee(session: Session, *names: Combatants, **_common: Unpack[Common]) -> Tracker:
    """Someone gets away, and is out of the fight. A monster with a sheet of its own keeps its wounds.

    prae combat flee howler
    """
    return for_each(session, names, lambda key: commands.Quit(key, "fled"))


def give_in(session: Session, *names: Combatants, **_common: Unpack[Common]) -> Tracker:
    """Someone surrenders, and is out of the fight.

    prae combat yield howler
    """
    return for_each(session, names, lambda key: commands.Quit(key, "yielded"))


def _deal_with_spoils(session: Session, fight: Fight, everyone: Sequence[Character], award: bool) -> None:
    if award and fight.spoils is None:
        raise Refusal("This fight has no loot or XP. Leave --award out, or give them with `prae gain`.")
    if fight.spoils is None:
        return
    from praecli.actions.fights import spoils

    is_won = decided_now(session, fight) == "won"
    if award and not is_won and not session.overruled:
        raise Refusal(refusals.Overrulable("The fight is not won, so it has no loot or XP to give."))
    if award:
        spoils.award(session, fight.spoils, everyone)
    elif is_won:
        session.notes += ["Its loot and XP are still to give:", *spoils.commands_for(session, fight.spoils)]


def end(
    session: Session,
    *,
    award: Annotated[bool, Flag("Share out the encounter's loot, and give its XP.")] = False,
    **_common: Unpack[Common],
) -> Tracker:
    """End the fight. Momentum, Power and stances go.

    prae combat end
    """
    # Gone first, so that a fight can be ended even when the homebrew that the trigger needs is broken.
    session.draft.write(paths.TRIGGER, None)
    try:
        fight = running_fight(session)
    except BadFile:
        session.notes.append("The encounter's file could not be read, so everyone keeps their Momentum.")
        with suppress(BadFile):
            session.set_aside(paths.ENCOUNTER)
        session.encounter.discard()
        return Tracker(round=1)
    for key in fight.keys:
        _open_to_stand_down(session, key)
    worlds.open_the_fight(session)
    fight = running_fight(session)
    in_sight = sight.in_sight(fight, session.opened)
    met = {
        seat.key: seat.shown_as or session.name(seat.key)
        for seat in fight.seats
        if seat.seen or seat.key in in_sight
    }
    everyone = [session.opened[key] for key in fight.keys if key in session.opened]
    story.of_fight(session, fight.round, everyone, met)
    _keep_wounds(session, fight.keys)
    _deal_with_spoils(session, fight, everyone, award)
    worlds.run(session, commands.EndFight())
    return Tracker(round=fight.round)
