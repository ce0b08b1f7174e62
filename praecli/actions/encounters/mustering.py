"""Bringing everyone to a prepared encounter, for a real fight and for a simulated one alike."""

from collections.abc import Mapping, Sequence

from praecli.actions.encounters import files
from praecli.actions.fights import joining
from praecli.actions.players import sight
from praecli.actions.session import lighting
from praecli.actions.session.current import Session
from praecli.actions.session.roster import BESTIARY
from praecli.actions.session.sheet_files import Throwaway
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.names import fold, match, unnumbered
from praecli.core.values import replace
from praecli.engine.board.deploying import Ground, open_field
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Board, Place
from praecli.engine.commands import Entrants, Join, LayMap, Put
from praecli.engine.fights import MOST_COMBATANTS, Fight, Seat, Wave
from praecli.engine.refusals import fight_full
from praecli.formats import characters
from praecli.formats.prepared import Band, Prepared
from praecli.rules.character import derived
from praecli.rules.character.model import Build, Character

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
            own = spaces if spaces or member.npc else prepared.party
            ground.put(member, ground.around(own[-1] if own else ground.edge(member.npc)))
    return ground.spaces


def _by_kind(monsters: Sequence[Character]) -> list[list[str]]:
    """The keys of those who differ only in their number, together."""
    builds: list[Build] = []
    kinds: list[list[str]] = []
    for monster in monsters:
        build = replace(monster.build, name=unnumbered(monster.name))
        if build in builds:
            kinds[builds.index(build)].append(monster.key)
        else:
            builds.append(build)
            kinds.append([monster.key])
    return kinds


def _with_unseen_last(
    prepared: Prepared, troops: Sequence[_Troop], spaces: Mapping[str, Space], lights: Mapping[str, int]
) -> Mapping[str, Space]:
    """Copies change places, so that the players see no gap in their numbers (ruling 141)."""
    if prepared.terrain is None or prepared.terrain.is_clear:
        return spaces
    everyone = {member.key: member for members, _ in troops for member in members}
    board = Board(
        prepared.terrain,
        {key: Place(at, everyone[key].build.size - 1) for key, at in spaces.items()},
        lights=lights,
    )
    seen = sight.in_sight(Fight(1, "", tuple(Seat(key, 0) for key in everyone), board=board), everyone)
    present = [band for band in prepared.monsters if band.arrives == 1]
    # One that lies hidden, or is in disguise, belongs where it was put.
    in_the_open = [
        member
        for (members, _), band in zip(troops[1:], present, strict=False)
        if not band.hidden and not band.shown_as
        for member in members
    ]
    moved = dict(spaces)
    for keys in _by_kind(in_the_open):
        ordered = sorted(keys, key=lambda key: key not in seen)
        moved.update(zip(keys, (spaces[key] for key in ordered), strict=True))
    return moved


def model_of(session: Session, band: Band, npc: bool) -> tuple[Character, str]:
    """A rested one and, for the one copy of a sheet, its key. That has the wounds that it got away with."""
    sheet = files.model(session, band)
    model = joining.rested(sheet.build, sheet.records, npc)
    if band.count is not None or band.sheet is not None or sheet.key.startswith(BESTIARY) or not sheet.npc:
        return model, ""
    if sheet.state.quit and sheet.state.hp > 0:
        model = model.with_state(hp=sheet.state.hp)
    return model, sheet.key


def _rolled(
    session: Session, party: Sequence[Character], bands: Sequence[Band], initiatives: Mapping[str, int]
) -> dict[str, int]:
    """The initiatives that were typed, by the name on each one's sheet."""
    aliases = {member.key: member.name for member in party}
    for band in bands:
        model = files.model(session, band)
        aliases |= dict.fromkeys(map(fold, filter(None, (band.name, model.key, band.shown_as))), model.name)
    names = list(dict.fromkeys(aliases.values()))
    return {match(text, names, "combatant", aliases): total for text, total in initiatives.items()}


def require_monsters(prepared: Prepared) -> None:
    """A site need have none, and a fight must."""
    if not prepared.monsters:
        raise Refusal(
            f"{prepared.name} has no monsters. "
            "Add some with `prae encounter edit`, or walk it with `prae explore`."
        )


def require_room(prepared: Prepared, party: int) -> None:
    if party + sum(band.count or 1 for band in (*prepared.monsters, *prepared.allies)) > MOST_COMBATANTS:
        raise Refusal(fight_full(MOST_COMBATANTS))


def muster(
    session: Session,
    prepared: Prepared,
    party: Sequence[Character],
    initiatives: Mapping[str, int] = {},
    on_a_field: bool = False,
) -> Join:
    """The command that begins it. The monsters are copies, kept as the session's throwaways."""
    bands = [*((band, True) for band in prepared.monsters), *((band, False) for band in prepared.allies)]
    require_room(prepared, len(party))
    rolled = _rolled(session, party, [band for band, _ in bands], initiatives)
    troops: list[_Troop] = [(party, prepared.party)]
    groups, waves = [Entrants([member.key], rolled.get(member.name)) for member in party], list[Wave]()
    for band, npc in bands:
        model, origin = model_of(session, band, npc)
        initiative = rolled.get(model.name)
        if band.arrives > 1:
            key = f"wave:{len(waves) + 1}"
            session.encounter.await_sheet(key, Throwaway(characters.to_table(model)))
            waves.append(
                Wave(
                    band.arrives,
                    key,
                    npc,
                    band.count,
                    band.at,
                    band.hidden,
                    band.shown_as,
                    origin,
                    initiative,
                )
            )
            continue
        # The sheet itself is open under its own key, so its lone copy is numbered.
        is_own = fold(model.name) in map(fold, session.draft.stems())
        count = 1 if is_own and band.count is None else band.count
        keys = joining.copies(session, model, count)
        troops.append(([session.open(key) for key in keys], band.at))
        groups.append(
            Entrants(
                keys, initiative, throwaway=True, hidden=band.hidden, shown_as=band.shown_as, origin=origin
            )
        )
    terrain = prepared.terrain
    lights = lighting.carried(session, party) if terrain and terrain.has_dark else {}
    spaces = _with_unseen_last(prepared, troops, _spaces(prepared, troops), lights)
    if terrain is None and on_a_field:
        terrain, spaces = open_field([member for members, _ in troops for member in members])
    if terrain is None:
        return Join(groups, waves=waves)
    return Join(groups, setting=[LayMap(terrain, lights), Put(spaces)], waves=waves)
