"""What a rating plays: encounters and a party, or the fight as it stands, on a copy of the home."""

from collections.abc import Sequence

from praecli.actions.encounters import files, mustering, parcels
from praecli.actions.fights import leaving, tracking
from praecli.actions.session import worlds
from praecli.actions.session.current import Manner, Session
from praecli.actions.sheets import creation
from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board.deploying import Ground, open_field
from praecli.engine.board.model import Board
from praecli.engine.world import World
from praecli.formats.prepared import Prepared
from praecli.results.session import NoParty
from praecli.rules.character.model import Character
from praecli.store import paths
from praecli.tactics.days import Day, Pause
from praecli.tactics.simulation import Muster

# A shield, a blade, a Blast and a voice. Each is made as `new WAY --random --way WAY --seed 1` makes them.
GENERATED = ("sentinel", "berserker", "sculptor", "warden")
GENERATED_SEED = 1


def generated_name(way: str) -> str:
    return f"Stock {title(way)}"


def _placing(board: Board | None, fighters: Sequence[Character]) -> list[commands.Command]:
    """With no map, the open field. With one, whoever is not on it comes on from their side's edge."""
    if board is None:
        terrain, spaces = open_field(fighters)
        return [commands.LayMap(terrain), commands.Put(spaces)]
    ground = Ground(board.terrain)
    for place in board.places.values():
        ground.fill(place)
    for one in fighters:
        if one.key not in board.places:
            ground.put(one, ground.around(ground.edge(one.npc)))
    return [commands.Put(ground.spaces)] if ground.spaces else []


def _as_it_stands(session: Session) -> Muster:
    tracking.open_combatants(session)
    worlds.open_the_fight(session)
    fight = tracking.running_fight(session)
    everyone = {key: session.open(key) for key in fight.keys}
    if friends := [one.name for one in everyone.values() if one.is_friend]:
        raise Refusal(
            f"A rating needs every sheet, and has none for {listed(friends)}. Rate the encounter instead."
        )
    party = [key for key, one in everyone.items() if tracking.is_player(session, one)]
    if not party or not (fight.awaits_enemies or any(one.npc for one in everyone.values())):
        raise Refusal("This fight has only one side. Bring in the other with `prae combat add`.")
    world = World(everyone, replace(fight, history=()), reserves=worlds.load(session).reserves)
    able = [one for one in everyone.values() if not one.state.quit and (one.state.hp > 0 or one.key in party)]
    return Muster(world, _placing(fight.board, able), party)


class Trial:
    """With `now`, the fight that is running comes first. `level` is that of a party that stands in."""

    def __init__(
        self,
        session: Session,
        fights: Sequence[Sequence[str]],
        mana: int,
        level: int | None = None,
        rest: Pause = "short",
        now: bool = False,
    ) -> None:
        self.mana, self.rest, self.seed = mana, rest, session.dice.seed % 10**6
        self.had_fight = session.encounter.fight is not None
        self._scratch = Session(session.draft.fork(), Dice(0), Manner(session.chosen))
        self.running = _as_it_stands(session.afresh()) if now else None
        if self.had_fight:
            leaving.end(self._scratch)
            self._scratch.flush()
        self.was_at_a_site = self._scratch.encounter.scene is not None
        if self.was_at_a_site:
            self._scratch.encounter.discard()
            self._scratch.flush()
        found = [files.find(self._scratch, words) for words in fights]
        self.prepared, self.files = [one for one, _ in found], [file for _, file in found]
        for one in self.prepared:
            mustering.require_monsters(one)
        self.level = None if now else level or self._level_if_no_party()
        if self.level:
            self._generate(self.level)
            session.notes.append(
                f"This is for a generated party of level {self.level}: {listed(map(title, GENERATED))}."
            )
        if self.running and self.running.world.fight and self.running.world.fight.board is None:
            session.notes.append("The fight has no map, so the sides begin apart on an open field.")
        session.warnings += self._scratch.warnings

    def _level_if_no_party(self) -> int | None:
        try:
            mustering.party_of(self._scratch)
        except Refusal as refusal:
            if not isinstance(refusal.reason, NoParty):
                raise
            bands = (band for one in self.prepared for band in one.monsters)
            return max(files.model(self._scratch, band).build.level for band in bands)
        return None

    def _generate(self, level: int) -> None:
        for way in GENERATED:
            maker = self._scratch.afresh(dice=Dice(GENERATED_SEED))
            creation.new(maker, generated_name(way), level=level, replace=True, way=way, random=True)
        self._scratch = self._scratch.afresh(",".join(map(generated_name, GENERATED)))

    def session(self) -> Session:
        return self._scratch.afresh(self._scratch.chosen, Dice(0))

    def with_count(self, count: int | None) -> list[Prepared]:
        """With that many of the last monster of the last fight."""
        if count is None:
            return self.prepared
        *earlier, final = self.prepared
        *others, last = final.monsters
        bands = [*others, replace(last, count=count, at=last.at[:count])]
        name = files.called(self._scratch, bands)
        if self.files[-1]:
            name = f"{final.name}, with {files.called(self._scratch, bands[-1:])}"
        return [*earlier, replace(final, name=name, monsters=bands)]

    def name(self, count: int | None) -> str:
        first = ["The fight as it stands"] if self.running else []
        return ", then ".join([*first, *(one.name for one in self.with_count(count))])

    def _muster(self, prepared: Prepared) -> Muster:
        # Each has a draft of its own, for it keeps its copies there.
        session = Session(self._scratch.draft.fork(), Dice(0), Manner(self._scratch.chosen))
        party = list(map(session.open, self.running.party)) if self.running else mustering.party_of(session)
        join = mustering.muster(session, prepared, party, on_a_field=True)
        everyone = {key: session.open(key) for group in join.groups for key in group.keys}
        world = World(everyone, reserves=replace(worlds.load(session).reserves, taken=()))
        return Muster(world, [join], [member.key for member in party])

    def day(self, count: int | None) -> Day:
        first = [self.running] if self.running else []
        return Day([*first, *map(self._muster, self.with_count(count))], self.mana, self.rest)

    def parcel(self, count: int | None = None) -> bytes:
        return parcels.pack(self.day(count), self._scratch.draft.read(paths.HOMEBREW))
