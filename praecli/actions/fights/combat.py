"""Passing the turn, and changing the order."""

from collections.abc import Callable, Sequence
from typing import Annotated, Unpack

from praecli.actions.fights.tracking import (
    open_combatant,
    open_combatants,
    remind,
    running_fight,
    tracker,
)
from praecli.actions.parameters import NEEDED, Common, Flag, Names, Number, Text
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal, UnknownName
from praecli.core.names import candidates_among, match
from praecli.core.numbers import LIMIT
from praecli.engine import commands, refusals
from praecli.results.combat import Tracker
from praecli.rules.character import health

Combatants = Annotated[str, Names("NAME"), NEEDED]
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


def seated(session: Session, name: str) -> str:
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


def for_each(
    session: Session, names: Sequence[str], command: Callable[[str], commands.OrderCommand]
) -> Tracker:
    open_combatants(session)
    for key in dict.fromkeys(seated(session, name) for name in session.roster.rejoined(names)):
        worlds.run(session, command(key))
    return tracker(session)


def reveal(session: Session, *names: Combatants, **_common: Unpack[Common]) -> Tracker:
    """Show the players a monster that is hidden, or under another name.

    prae reveal howler
    """
    scene = session.encounter.scene
    if scene is None or scene.site is None:
        return for_each(session, names, commands.Reveal)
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
    return _run(session, commands.Swap(seated(session, first), seated(session, second)))
