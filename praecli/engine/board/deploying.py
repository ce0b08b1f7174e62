"""Where each side stands as a fight begins, and those who come later."""

from collections.abc import Iterable, Mapping, Sequence

from praecli.core.errors import Refusal
from praecli.engine.board.grid import Space, grid
from praecli.engine.board.model import Place
from praecli.engine.board.terrain import PIT, WATER, Terrain
from praecli.engine.play import Play
from praecli.rules.character.model import Character

APART = 8
_ROOM_BEHIND = 6


class Ground:
    """A map, as it fills up."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain, self.spaces, self._filled = terrain, dict[str, Space](), set[Space]()

    def fits(self, character: Character, space: Space) -> bool:
        """Whether there is room for them there."""
        radius = character.build.size - 1
        is_open = self.terrain.difficulties(radius)[space] is not None
        return is_open and self._filled.isdisjoint(self.terrain.grid.within(space, radius))

    def put(self, character: Character, choices: Iterable[Space]) -> None:
        """On the first of some spaces that has room."""
        space = next((space for space in choices if self.fits(character, space)), None)
        if space is None:
            raise Refusal(f"The map has no room left for {character.name}. Make it larger, or bring fewer.")
        self.spaces[character.key] = space
        self.fill(Place(space, character.build.size - 1))

    def fill(self, place: Place) -> None:
        """Keep everyone else off some spaces."""
        self._filled.update(self.terrain.grid.within(place.at, place.radius))

    def around(self, anchor: Space) -> list[Space]:
        """Nearest on foot, so that nobody begins behind a wall from their friends, or in harm's way."""
        walk, distances = self.terrain.costs_to(anchor, 0, 0), self.terrain.grid.distances(anchor)
        ground, traps = self.terrain.ground, self.terrain.traps
        safe = [
            at
            for at, sign in enumerate(ground)
            if at == anchor or (sign not in (PIT, WATER) and at not in traps)
        ]
        return sorted(safe, key=lambda at: (at not in walk, walk.get(at), distances[at]))

    def edge(self, npc: bool) -> Space:
        """The party comes from the left, and the monsters from the right."""
        layout, ground = self.terrain.grid, self.terrain.difficulties(0)
        middle = layout.height // 2 * layout.width + (layout.width - 1 if npc else 0)
        return min(
            range(len(ground)),
            key=lambda at: (
                ground[at] is None or self.terrain.ground[at] in (PIT, WATER),
                layout.distance(middle, at),
            ),
        )


def set_down(play: Play, newcomer: Character, wanted: Space | None) -> bool:
    """On a space or as near it as may be; with none, at their side's edge. False if there is no room."""
    survey = play.survey()
    ground = Ground(survey.board.terrain)
    for place in survey.standing().values():
        ground.fill(place)
    for zone in survey.board.zones:
        for space in zone.spaces if survey.book.zones[zone.kind].solid else ():
            ground.fill(Place(space))
    choices = ground.around(ground.edge(newcomer.npc) if wanted is None else wanted)
    found = next((space for space in choices if ground.fits(newcomer, space)), None)
    if found is not None:
        play.set_board(survey.board.with_place(newcomer.key, Place(found, newcomer.build.size - 1)))
    return found is not None


def open_field(characters: Sequence[Character]) -> tuple[Terrain, Mapping[str, Space]]:
    """Two lines that face each other. A crowd has a larger field, and stands in ranks."""
    crowd = sum((2 * one.build.size - 1) ** 2 for one in characters)
    behind, height = (_ROOM_BEHIND, 13) if crowd <= 40 else (20, 41)
    ground = Ground(Terrain(grid(2 * behind + APART + 1, height)))
    width = ground.terrain.grid.width
    for one in characters:
        radius = one.build.size - 1
        columns = range(behind + APART + radius, width) if one.npc else range(behind - radius, -1, -1)
        rows = sorted(range(height), key=lambda row: abs(row - height // 2))
        ground.put(one, (row * width + column for column in columns for row in rows))
    return ground.terrain, ground.spaces
