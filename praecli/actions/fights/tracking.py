"""The fight as it stands: opening those who are in it, and the tracker."""

from collections.abc import Mapping

from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets import summary
from praecli.core.errors import BadFile, Refusal
from praecli.core.values import replace
from praecli.engine import commands, refusals
from praecli.engine.fights import Decision, Fight, decision
from praecli.engine.notices import WeakSpotFound
from praecli.results import combat as results
from praecli.results.combat import Combatant, Glimpse, Tracker
from praecli.results.saying import say
from praecli.results.summary import Vitals
from praecli.rules.character import texts, turn
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import profile
from praecli.rules.tables.character import Ability
from praecli.rules.tables.effects import ConditionRow


def running_fight(session: Session) -> Fight:
    if session.encounter.fight is None:
        raise Refusal(refusals.NoFight())
    return session.encounter.fight


def is_player(session: Session, character: Character) -> bool:
    """Neither an NPC nor an ally who exists only in this fight."""
    return not character.npc and not session.is_throwaway(character.key)


def between_turns(left: turn.Left) -> turn.Left:
    """Only the Reaction outlasts the turn."""
    return replace(left, action=0, move=0, focus=0)


def open_combatant(session: Session, key: str) -> None:
    try:
        session.open(key)
    except BadFile as error:
        raise BadFile(
            f"{say(error.reason)} Or take them out of the fight: prae combat remove '{key}'"
        ) from None


def open_combatants(session: Session, but: str | None = None) -> None:
    for key in session.encounter.keys:
        if key != but:
            open_combatant(session, key)


def _seen(character: Character, glimpsed: bool) -> Vitals | Glimpse | results.OnPaper:
    if character.is_friend:
        return results.OnPaper(character.name)
    vitals = summary.vitals(character)
    if not glimpsed or not vitals.npc:
        return vitals
    category = None if vitals.unknown else vitals.category
    return Glimpse(vitals.name, vitals.npc, category, vitals.holding, vitals.conditions)


def order(
    fight: Fight,
    characters: Mapping[str, Character],
    decided: Decision | None,
    glimpsed: bool = False,
    known_as: Mapping[str, str] = {},
) -> Tracker:
    """`glimpsed` enemies are likenesses, whose numbers mean nothing."""
    rows = [
        Combatant(
            _seen(characters[seat.key], glimpsed),
            seat.initiative,
            seat.key == fight.turn,
            known_as.get(seat.key),
        )
        for seat in fight.seats
    ]
    current = characters[fight.turn]
    left = None if (glimpsed and current.npc) or current.is_friend else turn.left(current)
    if left and fight.between:
        left = between_turns(left)
    names = [row.seen.name for row in rows]
    return Tracker(fight.round, current.name, names, rows, decided, left, between=fight.between or None)


def decided_now(session: Session, fight: Fight) -> Decision | None:
    fighters = (session.opened[key] for key in fight.keys if key in session.opened)
    return decision(fighters, fight.contested, fight.awaits_enemies)


def tracker(session: Session) -> Tracker:
    if session.encounter.fight is None:
        return Tracker()
    open_combatants(session)
    worlds.open_the_fight(session)
    fight = running_fight(session)
    called = sight.as_called(fight, session.opened, sight.in_sight(fight, session.opened))
    known_as = {key: name for key, name in called.items() if name != session.open(key).name}
    known_as |= {seat.key: seat.shown_as for seat in fight.seats if seat.shown_as and seat.key not in called}
    decided = decided_now(session, fight)
    waves = [
        results.Awaited(session.encounter.awaited[wave.model].name(wave.model), wave.count or 1, wave.round)
        for wave in fight.waves
    ]
    return replace(
        order(fight, session.opened, decided, known_as=known_as),
        waves=waves or None,
        spoils=fight.spoils if decided == "won" else None,
    )


def tell_if_decided(session: Session) -> None:
    """As the last of a side falls. A command that shows the order says so there."""
    fight = session.encounter.fight
    if fight is None or not set(fight.keys) <= set(session.opened):
        return
    if any(isinstance(command, commands.OrderCommand) for command, _ in session.deeds):
        return
    before, now = (
        decision((side[key] for key in fight.keys), fight.contested, fight.awaits_enemies)
        for side in (session.found, session.opened)
    )
    if now and now != before:
        session.notes.append(results.Decided(now, fight.spoils))


def remind(session: Session, character: Character) -> None:
    """Of the Talents that work on others unasked, and of the Weak Spot of an enemy who has no sheet."""
    for source in profile(character).sources:
        if isinstance(source.row, Ability) and (source.row.aura or source.row.reminds):
            session.notes.append(f"Remember {source.label}: {texts.fill_in(source.row.text, character)}")
        elif isinstance(source.row, ConditionRow) and source.row.face and not character.npc:
            session.notes.append(WeakSpotFound(source.stacks))
