"""What follows from where everyone stands: threat, Flanked, Protected and sight."""

from collections.abc import Mapping
from itertools import combinations, product
from typing import NamedTuple

from praecli.engine.board.grid import Space
from praecli.engine.board.model import Board, Place, Zone
from praecli.engine.board.terrain import DIM, FOG, OBSTACLE, OPEN, WALL
from praecli.rules.attacks.strikes import SENSE_WHEN_THREATENED
from praecli.rules.character import derived, turn
from praecli.rules.character.model import Character
from praecli.rules.tables.book import Book


class Threat(NamedTuple):
    """From a creature or, with a `zone`, from something that they have conjured."""

    key: str
    place: Place
    zone: str | None = None


class Line(NamedTuple):
    """What lies between two places. The clearer of two sorts first."""

    walled: bool = False
    blind: bool = False
    interposing: int = 0
    obstacles: int = 0


_CLEAR, _NO_VEILS = Line(), (set[Space](), set[Space]())


def is_down(character: Character) -> bool:
    """The dead, and monsters at 0 HP, neither threaten nor fill a space (ruling 119)."""
    return character.state.hp <= 0 and (character.npc or derived.is_dead(character))


class Survey:
    """A board, and those on it as they are now."""

    def __init__(self, board: Board, characters: Mapping[str, Character], book: Book) -> None:
        self.board, self.characters, self.book = board, characters, book
        self._lit: set[Space] | None = None

    def stands(self, key: str) -> bool:
        """Whether someone is on the map, and fills their space."""
        character = self.characters.get(key)
        return (
            character is not None
            and key in self.board.places
            and (character.state.hp > 0 or not is_down(character))
        )

    def standing(self) -> dict[str, Place]:
        """Everyone who fills a space."""
        characters = self.characters
        return {
            key: place
            for key, place in self.board.places.items()
            if key in characters and (characters[key].state.hp > 0 or not is_down(characters[key]))
        }

    def filler(self, place: Place, but: str = "") -> str | None:
        """Who is in the way of a place."""
        distances = self.board.grid.distances(place.at)
        for key, there in self.board.places.items():
            if distances[there.at] <= there.radius + place.radius and key != but and self.stands(key):
                return key
        return None

    def beside(self, key: str, allies: bool) -> list[str]:
        """The allies, or else the enemies, who stand next to someone."""
        characters, side = self.characters, self.characters[key].build.npc
        return [
            other
            for other in self.board.touching(key)
            if other in characters
            and (characters[other].build.npc == side) == allies
            and (characters[other].state.hp > 0 or not is_down(characters[other]))
        ]

    def is_hostile(self, zone: Zone, key: str) -> bool:
        """Whether a zone is an enemy's."""
        return zone.by in self.characters and not self.characters[zone.by].is_ally_of(self.characters[key])

    def is_within(self, first: Place, second: Place, spaces: int) -> bool:
        """Whether an effect of some range gets from one place to another, which a wall prevents."""
        if self.board.gap(first, second) > spaces:
            return False
        return not self.board.terrain.has_walls or not self.line(first, second).walled

    def states_from_zones(self, key: str) -> list[tuple[Zone, str]]:
        """What the zones that someone stands in, or near enough to, put on them."""
        place, found = self.board.places[key], []
        for zone in self.board.zones:
            row = self.book.zones[zone.kind]
            if row.state is None or (row.for_allies and (zone.by == key or self.is_hostile(zone, key))):
                continue
            if any(self.is_within(Place(space), place, row.range) for space in zone.spaces):
                found.append((zone, row.state))
        return found

    def threats(self, key: str) -> list[Threat]:
        """All that threatens someone."""
        board = self.board
        found = [
            Threat(enemy, board.places[enemy])
            for enemy in self.beside(key, allies=False)
            if turn.threatens(self.characters[enemy])
        ]
        for zone in board.zones:
            if self.book.zones[zone.kind].threatens and self.is_hostile(zone, key):
                place = Place(zone.spaces[0])
                if board.are_adjacent(place, board.places[key]):
                    found.append(Threat(zone.by, place, zone.kind))
        return found

    def flanking(self, threats: list[Threat]) -> tuple[Threat, Threat] | None:
        """Two of these that are not next to each other."""
        pairs = (
            pair
            for pair in combinations(threats, 2)
            if not self.board.are_adjacent(pair[0].place, pair[1].place)
        )
        return next(pairs, None)

    def protectors(self, key: str) -> list[str]:
        """The allies who give someone Protected."""
        return [ally for ally in self.beside(key, allies=True) if turn.protects(self.characters[ally])]

    def difficulty(self, place: Place, key: str) -> int:
        """The stacks of Difficult Ground that someone meets at a place."""
        if self.characters[key].build.flies:
            return 0
        laid = sum([self.book.zones[zone.kind].difficult for zone in self.board.zones_under(place)])
        return (self.board.terrain.difficulties(place.radius)[place.at] or 0) + laid

    def is_dim(self, place: Place) -> bool:
        """Whether a place is in dim light or darkness."""
        if self.board.terrain.ground[place.at] == DIM or self.is_unlit(place):
            return True
        return any(self.book.zones[zone.kind].dim for zone in self.board.zones_under(place))

    def lit(self) -> set[Space]:
        """The spaces that carried lights reach (ruling 140)."""
        if self._lit is None:
            board, self._lit = self.board, set()
            for key, radius in board.lights.items():
                if place := board.places.get(key):
                    self._lit.update(board.terrain.reached_from(place.at, place.radius + radius))
        return self._lit

    def is_unlit(self, place: Place) -> bool:
        """Whether all of a place is in the dark."""
        terrain = self.board.terrain
        return terrain.has_dark and all(
            space in terrain.dark and space not in self.lit() for space in self.board.spaces(place)
        )

    def sees(self, start: Place, end: Place, viewer: str = "") -> bool:
        """Whether nothing blocks the sight, and there is light at the far end."""
        return not self.is_unlit(end) and not self.line(start, end, viewer).blind

    def veils(self, viewer: str) -> tuple[set[Space], set[Space]]:
        """The spaces that zones keep someone from seeing through, and from seeing into or out of."""
        through, into = set[Space](), set[Space]()
        for zone in self.board.zones:
            row = self.book.zones[zone.kind]
            if row.dark and zone.by != viewer:
                into.update(zone.spaces)
            elif row.blocks_sight:
                through.update(zone.spaces)
        return through | into, into

    def line(self, start: Place, end: Place, viewer: str = "", counting: bool = False) -> Line:
        """The clearest line between the nearest spaces of two places. Creatures are only counted if asked."""
        board = self.board
        gap, veils = board.gap(start, end), self.veils(viewer) if board.zones else _NO_VEILS
        if board.terrain.is_clear and not veils[0] and (not counting or gap <= 1):
            return _CLEAR
        fillers = {}
        if counting and gap > 1:
            fillers = {
                space: key
                for key, place in self.standing().items()
                if board.gap(start, place) and board.gap(end, place) and key != viewer
                for space in board.spaces(place)
            }
        if not start.radius and not end.radius:
            return self._line(start.at, end.at, fillers, *veils)
        pairs = product(board.spaces(start), board.spaces(end))
        return min(self._line(*pair, fillers, *veils) for pair in pairs if board.grid.distance(*pair) == gap)

    def _line(
        self, start: Space, end: Space, fillers: Mapping[Space, str], veiled: set[Space], dark: set[Space]
    ) -> Line:
        terrain = self.board.terrain
        ground, walled = terrain.ground, terrain.is_walled_off(start, end)
        blind, obstacles = start != end and (start in dark or end in dark), 0
        creatures: set[str] = set()
        for point in self.board.grid.line(start, end):
            if ground[point[0]] == OPEN and point[0] not in fillers and point[0] not in veiled:
                continue
            spaces = [space for space in point if ground[space] != WALL]
            if not spaces:
                continue
            blind = blind or all(ground[space] == FOG or space in veiled for space in spaces)
            if all(ground[space] == OBSTACLE for space in spaces):
                obstacles += 1
            elif all(ground[space] == OBSTACLE or space in fillers for space in spaces):
                met = [fillers[space] for space in spaces if space in fillers]
                creatures.update(met[:1] if creatures.isdisjoint(met) else ())
        if terrain.has_edges and not blind and (veiled or terrain.fog):
            # The one way round the fog may be through a sealed corner, or over high ground.
            blind = terrain.is_walled_off(start, end, veiled | terrain.fog)
        return Line(walled, blind or walled, obstacles + len(creatures), obstacles)

    def senses(self, watcher: str, other: str) -> bool:
        """Combat sense: everyone in sight or, while threatened, only those within 3 spaces."""
        here, there = self.board.places[watcher], self.board.places[other]
        if self.board.gap(here, there) > SENSE_WHEN_THREATENED and self.threats(watcher):
            return False
        return self.sees(here, there, watcher)
