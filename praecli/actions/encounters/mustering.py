"""Bringing everyone to a prepared encounter, for a real fight and for a simulated one alike."""

from collections.abc import Mapping, Sequence

from praecli.actions.encounters import files
from praecli.actions.fights import joining
from praecli.actions.players import sight
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.names import fold, match, unnumbered
from praecli.core.values import replace
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Board, Place
from praecli.engine.commands import Entrants
from praecli.engine.fights import MOST_COMBATANTS, Fight, Seat
from praecli.engine.refusals import fight_full
from praecli.formats.prepared import Prepared
from praecli.rules.character import derived
from praecli.rules.character.model import Build, Character
from praecli.tactics.deployment import Ground
from praecli.tactics.simulation import Muster

# Those who come together, and the spaces given for them.
_Troop = tuple[Sequence[Character], Sequence[Space]]


def party_of(session: Session) -> list[Character]:
    """Those chosen for this command, else everyone, in order of name. The dead stay behind."""
    members = session.party() if session.chosen is None else session.selected(party=False)
    if monster := next((member for member in members if member.npc), None):
        raise Usage(f"{monster.name} is an NPC, and cannot be one of the party. Leave them out.")
    living = [member for member in members if not derived.is_dead(member)]
    if not any(member.state.hp > 0 for member in living):
        raise Refusal(
            "Nobody in the party is above 0 HP. Let them rest first, with `prae rest long --party`."
        )
    return sorted(living, key=lambda member: fold(member.name))


def _spaces(prepared: Prepared, troops: Sequence[_Troop]) -> Mapping[str, Space]:
    """Whoever has no space stands near the last of their troop who has one, or else on their side's edge."""
    if prepared.terrain is None:
        return {}
    ground = Ground(prepared.terrain)
    for members, spaces in troops:
        for member, space in zip(members, spaces, strict=False):
            if not ground.fits(member, space):
                key, name = "at" if member.npc else "party", prepared.terrain.grid.name(space)
                raise BadFile(
                    f"{prepared.name}: {key} has {name}, which has no room for {member.name}. Change it."
                )
            ground.put(member, [space])
    for members, spaces in troops:
        for member in members[len(spaces) :]:
            own = spaces or (() if member.npc else prepared.party)
            ground.put_near(member, own[-1] if own else ground.edge(member.npc))
    return ground.spaces


def _with_unseen_last(
    prepared: Prepared, troops: Sequence[_Troop], spaces: Mapping[str, Space]
) -> Mapping[str, Space]:
    """Copies change places, so that the players see no gap in their numbers (ruling 141)."""
    if prepared.terrain is None or prepared.terrain.is_clear:
        return spaces
    everyone = {member.key: member for members, _ in troops for member in members}
    board = Board(
        prepared.terrain, {key: Place(at, everyone[key].build.size - 1) for key, at in spaces.items()}
    )
    seen = sight.in_sight(Fight(1, "", tuple(Seat(key, 0) for key in everyone), board=board), everyone)
    kinds: list[tuple[Build, list[str]]] = []
    for member in (one for one in everyone.values() if one.npc):
        build = replace(member.build, name=unnumbered(member.name))
        if not any(build == known for known, _ in kinds):
            kinds.append((build, []))
        next(keys for known, keys in kinds if build == known).append(member.key)
    moved = dict(spaces)
    for _, keys in kinds:
        ordered = sorted(keys, key=lambda key: key not in seen)
        moved.update(zip(keys, (spaces[key] for key in ordered), strict=True))
    return moved


def muster(
    session: Session, prepared: Prepared, party: Sequence[Character], initiatives: Mapping[str, int] = {}
) -> Muster:
    """The monsters are rested copies, kept as the session's throwaways."""
    bands = [*((band, True) for band in prepared.monsters), *((band, False) for band in prepared.allies)]
    if len(party) + sum(band.count or 1 for band, _ in bands) > MOST_COMBATANTS:
        raise Refusal(fight_full(MOST_COMBATANTS))
    troops: list[_Troop] = [(party, prepared.party)]
    groups = [(member.name, Entrants([member.key])) for member in party]
    aliases = {member.key: member.name for member in party}
    for band, npc in bands:
        model = files.model(session, band)
        aliases |= {fold(band.name): model.name, fold(model.key): model.name}
        # A copy's key cannot be that of its own sheet, so the lone copy of one is numbered.
        is_own = fold(model.name) in map(fold, session.draft.stems())
        keys = joining.copies(session, model.build, model.records, band.count or (1 if is_own else None), npc)
        troops.append(([session.open(key) for key in keys], band.at))
        groups.append((model.name, Entrants(keys, throwaway=True)))
    spaces = _with_unseen_last(prepared, troops, _spaces(prepared, troops))
    names = [name for name, _ in groups]
    rolled = {match(text, names, "combatant", aliases): total for text, total in initiatives.items()}
    return Muster(
        {member.key: member for members, _ in troops for member in members},
        [replace(group, initiative=rolled.get(name)) for name, group in groups],
        prepared.terrain,
        spaces,
    )
