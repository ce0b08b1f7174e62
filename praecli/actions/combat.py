"""Running a fight: who is in it, passing the turn, and the tracker."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from shlex import quote

from praecli.actions import story, summary
from praecli.actions.characters import clean_name
from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.session.roster import BESTIARY, NUMBERED_NAME, SAMPLE
from praecli.core.errors import BadFile, Refusal, UnknownName, Usage
from praecli.core.names import candidates, fold, match
from praecli.core.numbers import LIMIT, whole
from praecli.core.values import Value, replace
from praecli.engine import commands, refusals
from praecli.engine.events import InitiativeRolled
from praecli.engine.fights import MOST_COMBATANTS, Decision, Fight, decision
from praecli.engine.notices import WeakSpotFound
from praecli.formats import characters
from praecli.results import combat as results
from praecli.results.combat import Combatant, Glimpse, Tracker
from praecli.results.summary import Vitals
from praecli.results.ways_out import say
from praecli.rules.character import derived, texts, turn
from praecli.rules.character.model import Build, Character
from praecli.rules.character.profiles import profile
from praecli.rules.character.records import Records
from praecli.rules.tables.character import Ability
from praecli.rules.tables.effects import ConditionRow
from praecli.rules.tables.words import Override
from praecli.store import paths


class Newcomer(Value):
    """Someone to add to the fight. With a count or numbers of their own, they are throwaway copies."""

    name: str
    overrides: Mapping[Override, int]
    count: int | None
    initiative: int | None
    size: int | None = None


def _running(session: Session) -> Fight:
    if session.encounter.fight is None:
        raise Refusal(refusals.NoFight())
    return session.encounter.fight


def _open_combatant(session: Session, key: str) -> None:
    try:
        session.open(key)
    except BadFile as error:
        raise BadFile(
            f"{say(error.reason)} Or take them out of the fight: prae combat remove '{key}'"
        ) from None


def _open_combatants(session: Session, but: str | None = None) -> None:
    for key in session.encounter.keys:
        if key != but:
            _open_combatant(session, key)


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
        left = replace(left, action=0, move=0, focus=0)
    names = [row.seen.name for row in rows]
    return Tracker(fight.round, current.name, names, rows, decided, left, between=fight.between or None)


def tracker(session: Session) -> Tracker:
    fight = session.encounter.fight
    if fight is None:
        return Tracker()
    _open_combatants(session)
    called = sight.as_called(fight, session.opened, sight.in_sight(fight, session.opened))
    known_as = {key: name for key, name in called.items() if name != session.open(key).name}
    decided = decision(map(session.open, fight.keys), fight.contested)
    return order(fight, session.opened, decided, known_as=known_as)


def tell_if_decided(session: Session) -> None:
    """As the last of a side falls. A command that shows the order says so there."""
    fight = session.encounter.fight
    if fight is None or not set(fight.keys) <= set(session.opened):
        return
    if any(isinstance(command, commands.OrderCommand) for command, _ in session.deeds):
        return
    before, now = (
        decision((side[key] for key in fight.keys), fight.contested)
        for side in (session.found, session.opened)
    )
    if now and now != before:
        session.notes.append(results.Decided(now))


def _run(session: Session, command: commands.OrderCommand) -> Tracker:
    _open_combatants(session)
    worlds.run(session, command)
    return tracker(session)


def advance(session: Session, acts: int | None) -> Tracker:
    if fight := session.encounter.fight:
        # Changes are listed in the order opened, and the turn that ends comes first.
        _open_combatant(session, fight.turn)
        return _run(session, commands.EndTurn(acts))
    character = session.character()
    worlds.run(session, commands.LoneTurn(character.key, acts))
    return Tracker(turn=character.name)


def finish_turn(session: Session, acts: int | None) -> Tracker:
    key = _running(session).turn
    _open_combatant(session, key)
    result = _run(session, commands.FinishTurn(acts))
    _remind(session, session.open(key))
    return result


def _remind(session: Session, character: Character) -> None:
    """Of the Talents that work on others unasked, and of the Weak Spot of an enemy who has no sheet."""
    for source in profile(character).sources:
        if isinstance(source.row, Ability) and (source.row.aura or source.row.reminds):
            session.notes.append(f"Remember {source.label}: {texts.fill_in(source.row.text, character)}")
        elif isinstance(source.row, ConditionRow) and source.row.face and not character.npc:
            session.notes.append(WeakSpotFound(source.stacks))


def back(session: Session) -> Tracker:
    fight = _running(session)
    # Changes are listed in the order opened, so that they read as those of the turn that is reversed.
    for change in fight.history[-1].changes if fight.history else ():
        if fight.seat(change.key):
            _open_combatant(session, change.key)
    return _run(session, commands.GoBack())


def delay(session: Session, initiative: int) -> Tracker:
    return _run(session, commands.Delay(initiative))


def _copy_names(session: Session, name: str, count: int | None) -> list[str]:
    """Numbered on from those already in the fight; without a count, just the one."""
    taken = [*session.encounter.keys, *session.encounter.sheets, *map(fold, session.draft.stems())]
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (re.fullmatch(re.escape(fold(name)) + r" (\d{1,6})", key) for key in taken)
    # Without a count, whoever has the bare name is the first.
    last = max((int(found[1]) for found in numbered if found), default=1 if count is None else 0)
    return [f"{name[:NUMBERED_NAME]} {last + step}" for step in range(1, (count or 1) + 1)]


def copies(
    session: Session, build: Build, records: Records, count: int | None, npc: bool = True
) -> list[str]:
    """Make rested throwaway copies of a monster, however its own sheet stands, and give their keys."""
    keys = []
    for name in _copy_names(session, build.name, count):
        copy = derived.rested(fold(name), replace(build, name=name, npc=npc))
        session.encounter.keep_sheet(
            copy.key, characters.to_table(copy.with_records(replace(records, notes={})))
        )
        keys.append(session.open(copy.key).key)
    return keys


def _needs_their_initiative(name: str) -> str:
    return f"{name} rolls their own initiative. Give it, as in {quote(f'{name}=12')} or --initiative 12."


def join(session: Session, groups: Sequence[commands.Entrants], restart: bool = False) -> Tracker:
    _open_combatants(session)
    if session.encounter.fight is None:
        session.draft.write(paths.WITNESSED, None)
    for group in groups:
        if group.initiative is None and session.open(group.keys[0]).is_friend:
            raise Usage(_needs_their_initiative(session.name(group.keys[0])))
    events = worlds.run(session, commands.Join(groups, restart))
    if len(session.encounter.keys) == 1:
        _remind(session, session.open(session.encounter.keys[0]))
    return replace(tracker(session), dice=[rolled.face for rolled in worlds.every(InitiativeRolled, events)])


def start(session: Session, entrants: Sequence[str], party: bool, stealthy: Sequence[str]) -> Tracker:
    """An entrant is NAME, with :COUNT for copies and =TOTAL for an initiative rolled at the table."""
    if session.encounter.fight:
        raise Refusal(results.AlreadyRunning())
    sneaking = [session.key(name) for name in session.roster.rejoined(stealthy)]
    named: list[tuple[Character, int | None, int | None]] = []
    for text, total in session.settings(entrants):
        counted = re.fullmatch(r"(.+):(\d+)", text)
        count = whole(counted[2], "The count", 1, MOST_COMBATANTS) if counted else None
        initiative = None if total is None else whole(total, f"The initiative of {text}", -LIMIT)
        named.append(
            (
                session.character(counted[1]) if counted else session.open(session.anyone(text)),
                initiative,
                count,
            )
        )
    if party or not named:
        alone = not party and session.roster.everyone() == [SAMPLE]
        members = [session.character()] if alone else session.party(changing=True)
        present = [character.key for character, _, _ in named]
        named += [(member, None, None) for member in members if member.key not in present]
    if sum(count or 1 for _, _, count in named) > MOST_COMBATANTS:
        raise Refusal(refusals.FightFull(MOST_COMBATANTS))
    groups = []
    for character, initiative, count in named:
        is_copied = count is not None or character.key.startswith(BESTIARY)
        keys = copies(session, character.build, character.records, count) if is_copied else [character.key]
        groups.append(commands.Entrants(keys, initiative, character.key in sneaking, throwaway=is_copied))
    return join(session, groups)


def add(session: Session, newcomer: Newcomer, restart: bool) -> Tracker:
    model = _model(session, newcomer.name, bool(newcomer.overrides))
    copied = bool(newcomer.count or newcomer.overrides or newcomer.size)
    copied = copied or (model is not None and model.key.startswith(BESTIARY))
    if model and not copied and not (model.npc and session.in_fight(model.key)):
        group = commands.Entrants([model.key], newcomer.initiative)
    elif model and not model.npc:
        raise Usage(f"{model.name} is a player's character, and joins as they are. Give only --initiative.")
    else:
        build = model.build if model else Build(session.book, clean_name(newcomer.name))
        unknown = model is None and "max_hp" not in newcomer.overrides
        build = replace(build, overrides={**build.overrides, **newcomer.overrides}, hp_unknown=unknown)
        build = replace(build, size=newcomer.size or build.size)
        keys = copies(session, build, model.records if model else Records(), newcomer.count)
        group = commands.Entrants(keys, newcomer.initiative, throwaway=True)
    return replace(join(session, [group], restart), added=[session.open(key).name for key in group.keys])


def _model(session: Session, name: str, described: bool) -> Character | None:
    """The sheet that a name means. With numbers of its own, a new enemy matches only an exact name."""
    try:
        key = session.roster.find(name, with_throwaways=False)
    except Usage as error:
        if described:
            return None
        if isinstance(error, UnknownName):
            raise UnknownName(
                f"{say(error.reason)} For an enemy with no sheet, give its numbers, as in --hp 12 --guard 8."
            ) from None
        raise
    exact = fold(name) in (fold(key), fold(session.roster.name(key))) or name.endswith(".toml")
    return session.open(key) if (exact and not key.startswith(BESTIARY)) or not described else None


def _seated(session: Session, name: str) -> str:
    """A combatant's key, even if their sheet is broken or gone."""
    keys = _running(session).keys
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
    if len(found := candidates(name, ((one, one) for one in lost))) == 1:
        return found[0]
    raise Refusal(refusals.NotFighting(session.roster.name(key)))


def _open_to_stand_down(session: Session, key: str) -> None:
    try:
        if not session.is_throwaway(key):
            session.open(key)
    except Refusal as refusal:
        session.warnings.append(f"{say(refusal.reason)} Their Momentum was left as it is.")


def remove(session: Session, name: str) -> Tracker:
    key = _seated(session, name)
    if len(session.encounter.keys) == 1:
        return end(session)
    session.notes.append(f"{session.name(key)} leaves the fight.")
    _open_combatants(session, but=key)
    _open_to_stand_down(session, key)
    worlds.run(session, commands.Leave(key))
    return tracker(session)


def swap(session: Session, first: str, second: str) -> Tracker:
    return _run(session, commands.Swap(_seated(session, first), _seated(session, second)))


def end(session: Session) -> Tracker:
    # Gone first, so that a fight can be ended even when the homebrew that the trigger needs is broken.
    session.draft.write(paths.TRIGGER, None)
    try:
        fight = _running(session)
    except BadFile:
        session.notes.append("The encounter's file could not be read, so everyone keeps their Momentum.")
        with suppress(BadFile):
            session.set_aside(paths.ENCOUNTER)
        session.encounter.discard()
        return Tracker(round=1)
    for key in fight.keys:
        _open_to_stand_down(session, key)
    worlds.open_the_fight(session)
    met = {*sight.in_sight(fight, session.opened), *(seat.key for seat in fight.seats if seat.seen)}
    everyone = [session.opened[key] for key in fight.keys if key in session.opened]
    story.of_fight(session, fight.round, everyone, met)
    worlds.run(session, commands.EndFight())
    return Tracker(round=fight.round)
