"""Passing the turn, changing the order, and leaving a fight."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Unpack

from praecli.actions.chronicle import story
from praecli.actions.fights.tracking import (
    decided_now,
    open_combatant,
    open_combatants,
    remind,
    running_fight,
    tracker,
)
from praecli.actions.parameters import NEEDED, Common, Flag, Names, Number, Phrase, Text
from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal, UnknownName
from praecli.core.names import candidates_among, match
from praecli.core.numbers import LIMIT
from praecli.engine import commands, refusals
from praecli.engine.fights import Fight
from praecli.results.combat import Tracker
from praecli.results.saying import say
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character
from praecli.store import paths

_Combatants = Annotated[str, Names("NAME"), NEEDED]
_Acts = Annotated[int | None, Number("The Actions, Moves and Focuses taken while Bleeding.", high=100)]


def _run(session: Session, command: commands.OrderCommand) -> Tracker:
    open_combatants(session)
    worlds.run(session, command)
    return tracker(session)


def advance(
    session: Session,
    *,
    acts: _Acts = None,
    auto: Annotated[bool, Flag("Then play the monsters, as `auto --until-player` does.")] = False,
    **_common: Unpack[Common],
) -> Tracker:
    """End this turn and begin the next, with all the upkeep.

    prae next
    """
    if auto:
        from praecli.actions.encounters import rounds

        return rounds.until_player(session, commands.EndTurn(acts))
    if fight := session.encounter.fight:
        # Changes are listed in the order opened, and the turn that ends comes first.
        open_combatant(session, fight.turn)
        return _run(session, commands.EndTurn(acts))
    character = session.character()
    worlds.run(session, commands.LoneTurn(character.key, acts))
    return Tracker(turn=character.name)


def finish_turn(session: Session, *, acts: _Acts = None, **_common: Unpack[Common]) -> Tracker:
    """End your turn while the others act. `next` begins the next one.

    prae end turn
    """
    key = running_fight(session).turn
    open_combatant(session, key)
    result = _run(session, commands.FinishTurn(acts))
    remind(session, session.open(key))
    return result


def begin_mine(session: Session, **_common: Unpack[Common]) -> Tracker:
    """Begin your turn, passing those of the others. If it has begun and you have not acted, it stays.

    prae my turn
    """
    if session.encounter.fight is None:
        return advance(session)
    character, fight = session.character(), running_fight(session)
    if not session.in_fight(character.key):
        raise Refusal(refusals.not_fighting(character.name))
    health.require_alive(character)
    if fight.acting == character.key and not character.state.taken:
        session.notes.append(f"It is {character.name}'s turn already. `prae next` passes it.")
        return tracker(session)
    # Someone who is down is passed over, so once round the order is the most.
    for _ in fight.keys:
        result = advance(session)
        if running_fight(session).turn == character.key:
            break
    return result


def back(session: Session, **_common: Unpack[Common]) -> Tracker:
    """Reverse what the last `next` did.

    prae combat back
    """
    fight = running_fight(session)
    # Changes are listed in the order opened, so that they read as those of the turn that is reversed.
    if fight.history:
        for change in fight.history[-1].changes:
            if fight.seat(change.key):
                open_combatant(session, change.key)
    return _run(session, commands.GoBack())


def delay(
    session: Session,
    initiative: Annotated[int, Number("The initiative", low=-LIMIT)],
    **_common: Unpack[Common],
) -> Tracker:
    """Take this turn, and all later ones, at a lower initiative.

    prae combat delay 3
    """
    return _run(session, commands.Delay(initiative))


def _seated(session: Session, name: str) -> str:
    """A combatant's key, even if their sheet is broken or gone."""
    keys = running_fight(session).keys
    lost = [key for key in keys if not session.is_throwaway(key) and not session.roster.exists(key)]
    if name in lost:
        return name
    try:
        key = session.target(name).key
    except (BadFile, UnknownName):
        names = {session.name(key): key for key in keys}
        key = name if name in keys else names[match(name, names, "combatant")]
    if key in keys:
        return key
    # Their file may have been renamed by hand.
    if len(found := candidates_among(name, lost)) == 1:
        return found[0]
    raise Refusal(refusals.not_fighting(session.roster.name(key)))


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
    key = _seated(session, name)
    if len(session.encounter.keys) == 1:
        return end(session)
    session.notes.append(f"{session.name(key)} leaves the fight.")
    open_combatants(session, but=key)
    _open_to_stand_down(session, key)
    _keep_wounds(session, [key])
    worlds.run(session, commands.Leave(key))
    return tracker(session)


def _each(session: Session, names: Sequence[str], command: Callable[[str], commands.OrderCommand]) -> Tracker:
    open_combatants(session)
    for key in dict.fromkeys(_seated(session, name) for name in session.roster.rejoined(names)):
        worlds.run(session, command(key))
    return tracker(session)


def flee(session: Session, *names: _Combatants, **_common: Unpack[Common]) -> Tracker:
    """Someone gets away, and is out of the fight. A monster with a sheet of its own keeps its wounds.

    prae combat flee howler
    """
    return _each(session, names, lambda key: commands.Quit(key, "fled"))


def give_in(session: Session, *names: _Combatants, **_common: Unpack[Common]) -> Tracker:
    """Someone surrenders, and is out of the fight.

    prae combat yield howler
    """
    return _each(session, names, lambda key: commands.Quit(key, "yielded"))


def reveal(session: Session, *names: _Combatants, **_common: Unpack[Common]) -> Tracker:
    """Show the players a monster that is hidden, or under another name.

    prae reveal howler
    """
    scene = session.encounter.scene
    if scene is None or scene.site is None:
        return _each(session, names, commands.Reveal)
    for key in session.keys(names):
        worlds.run(session, commands.Reveal(key))
        session.notes.append(f"{session.name(key)} is revealed.")
    return tracker(session)


def swap(
    session: Session,
    first: Annotated[str, Text("NAME")],
    second: Annotated[str, Text("NAME")],
    **_common: Unpack[Common],
) -> Tracker:
    """Swap two initiatives, as Augury allows.

    prae combat swap mira bram
    """
    return _run(session, commands.Swap(_seated(session, first), _seated(session, second)))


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
