"""Beginning a fight, and joining one."""

import re
from collections.abc import Sequence
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.fights import bystanders
from praecli.actions.fights.tracking import open_combatants, remind, tracker
from praecli.actions.parameters import Common, Flag, Names, Number, Phrase
from praecli.actions.session import reserves, worlds
from praecli.actions.session.current import Session
from praecli.actions.session.roster import BESTIARY, SAMPLE
from praecli.actions.sheets import natures
from praecli.actions.sheets.characters import clean_name
from praecli.actions.sheets.natures import Figures
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import fold
from praecli.core.numbers import LIMIT, name_and_count, whole
from praecli.core.values import replace
from praecli.engine import commands, refusals
from praecli.engine.arrivals import copy_names
from praecli.engine.events import InitiativeRolled
from praecli.engine.fights import MOST_COMBATANTS
from praecli.results import combat as results
from praecli.results.combat import Tracker
from praecli.results.saying import say
from praecli.rules.character import derived
from praecli.rules.character.model import Build, Character
from praecli.rules.character.records import Records
from praecli.store import paths


def copies(session: Session, model: Character, count: int | None) -> list[str]:
    """Make throwaway copies of a monster, and give their keys."""
    taken = [*session.encounter.keys, *session.encounter.sheets, *map(fold, session.draft.stems())]
    return [
        reserves.take_in(session, replace(model, key=fold(name), build=replace(model.build, name=name)))
        for name in copy_names(model.name, count, taken)
    ]


def rested(build: Build, records: Records, npc: bool = True) -> Character:
    """The model for copies, however its own sheet stands."""
    return reserves.as_model(derived.rested("", replace(build, npc=npc)).with_records(records))


def initiative_of(name: str, total: str) -> int:
    return whole(total, f"The initiative of {name}", -LIMIT)


def _needs_their_initiative(name: str) -> str:
    return f"{name} rolls their own initiative. Give it, as in {quote(f'{name}=12')} or --initiative 12."


def join(session: Session, command: commands.Join) -> Tracker:
    open_combatants(session)
    if session.encounter.fight is None:
        session.draft.write(paths.WITNESSED, None)
        if scene := session.encounter.scene:
            # Those who are still to come to a site come to its next fight.
            waves = [replace(wave, initiative=None) for wave in scene.waves]
            command = replace(command, waves=[*waves, *command.waves])
    for group in command.groups:
        if group.initiative is None and session.open(group.keys[0]).is_friend:
            raise Usage(_needs_their_initiative(session.name(group.keys[0])))
    events = worlds.run(session, command)
    if len(session.encounter.keys) == 1:
        remind(session, session.open(session.encounter.keys[0]))
    return replace(tracker(session), dice=[rolled.face for rolled in worlds.every(InitiativeRolled, events)])


def start(
    session: Session,
    *entrants: Annotated[str, Names("NAME")],
    party: Annotated[bool, Flag("The party joins those named.")] = False,
    stealth: Annotated[Sequence[str], Names("NAME", "Those who begin in stealth.")] = (),
    **_common: Unpack[Common],
) -> Tracker:
    """Roll initiative, for the party unless you name others.

    NAME=12 gives an initiative rolled at the table. NAME:3 brings three copies of a monster's sheet. At a
    site, the monsters in sight join too, unless you name some.

    prae combat start --party howler:3
    prae combat start mira=9 bram=12
    """
    if session.encounter.fight:
        raise Refusal(results.already_running())
    sneaking = [session.key(name) for name in session.roster.rejoined(stealth)]
    named: list[tuple[Character, int | None, int | None]] = []
    for text, total in session.settings(entrants):
        name, count = name_and_count(text, MOST_COMBATANTS)
        initiative = None if total is None else initiative_of(text, total)
        if count is not None:
            named.append((session.character(name), initiative, count))
        else:
            keys = bystanders.called(session, text) or [session.anyone(text)]
            named += [(session.open(key), initiative, None) for key in keys]
    if session.encounter.scene:
        joining = bystanders.drawn_in(session, [character for character, _, _ in named], party)
        named += [(character, None, None) for character in joining]
    elif party or not named:
        alone = not party and session.roster.everyone() == [SAMPLE]
        members = [session.character()] if alone else session.party(changing=True)
        present = [character.key for character, _, _ in named]
        named += [(member, None, None) for member in members if member.key not in present]
    if sum(count or 1 for _, _, count in named) > MOST_COMBATANTS:
        raise Refusal(refusals.fight_full(MOST_COMBATANTS))
    groups = []
    for character, initiative, count in named:
        is_copied = count is not None or character.key.startswith(BESTIARY)
        keys = [character.key]
        if is_copied:
            keys = copies(session, rested(character.build, character.records), count)
        groups.append(commands.Entrants(keys, initiative, character.key in sneaking, throwaway=is_copied))
    return join(session, commands.Join(bystanders.in_packs(session, groups)))


def add(
    session: Session,
    name: Annotated[str, Phrase("NAME")],
    *,
    count: Annotated[
        int | None, Number("Throwaway copies: NAME 1, NAME 2 and so on.", low=1, high=MOST_COMBATANTS)
    ] = None,
    initiative: Annotated[int | None, Number("The total, if not rolled here.", low=-LIMIT)] = None,
    now: Annotated[
        bool, Flag("On the first turn of a fight, start again from the top of the order.")
    ] = False,
    **how: Unpack[Figures],
) -> Tracker:
    """Someone joins: a character, copies of a monster, or an enemy with no sheet.

    prae combat add howler --count 2
    prae combat add Bandit --hp 12 --guard 8 --pool 2 --damage 5 --count 3
    """
    if initiative is None and (rolled := re.fullmatch(r"(.+)=(-?\d+)", name)):
        name, initiative = rolled[1], whole(rolled[2], "The initiative", -LIMIT)
    overrides, size = natures.overrides(how), how.get("size")
    is_described = bool(count or overrides or size)
    if not is_described and (keys := bystanders.called(session, name)):
        joined = join(session, commands.Join([commands.Entrants(keys, initiative)], now))
        return replace(joined, added=list(map(session.name, keys)))
    model = _model(session, name, bool(overrides))
    copied = is_described or (model is not None and model.key.startswith(BESTIARY))
    if model and not copied and not (model.npc and session.in_fight(model.key)):
        group = commands.Entrants([model.key], initiative)
    elif model and not model.npc:
        raise Usage(f"{model.name} is a player's character, and joins as they are. Give only --initiative.")
    else:
        build = model.build if model else Build(session.book, clean_name(name))
        unknown = model is None and "max_hp" not in overrides
        build = replace(
            build, overrides={**build.overrides, **overrides}, hp_unknown=unknown, size=size or build.size
        )
        keys = copies(session, rested(build, model.records if model else Records()), count)
        group = commands.Entrants(keys, initiative, throwaway=True)
    return replace(
        join(session, commands.Join([group], now)), added=[session.open(key).name for key in group.keys]
    )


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
