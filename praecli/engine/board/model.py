"""A map as a value: its ground, who stands where, and what lies on it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from praecli.core.values import Value, replace, with_entry
from praecli.engine.board.fixtures import Door
from praecli.engine.board.grid import Grid, Space
from praecli.engine.board.terrain import Terrain

_MOST_TABULATED = 52 * 52


class Place(NamedTuple):
    """Where someone stands. They fill every space within `radius`."""

    at: Space
    radius: int = 0
    # The last rounds in which they moved and Slid, and where they stood before that round's first move.
    moved: int = 0
    slid: int = 0
    start: Space | None = None


class Zone(NamedTuple):
    """Something that lies on the ground. `kind` is its row in the tables."""

    kind: str
    spaces: tuple[Space, ...]
    by: str
    # It ends with its creator's turn in this round or, for 0, with the fight.
    until: int = 0
    # Its damage, or a Sigil's TN.
    amount: int = 0
    # A Sigil's, if it was laid with one.
    element: str | None = None
    # It was laid in secret.
    secret: bool = False


class Memory(NamedTuple):
    """The map as the players last saw each space of it (ruling 141)."""

    drawn: str
    heights: Mapping[Space, int] = {}
    doors: tuple[Door, ...] = ()
    # The traps that they know to have sprung.
    sprung: frozenset[Space] = frozenset()


class Progress(NamedTuple):
    """What play has done to a map, but for its doors, which its terrain holds."""

    # The traps that have been found, and those that have sprung.
    found: frozenset[Space] = frozenset()
    sprung: frozenset[Space] = frozenset()
    # The rooms that have been read aloud, by their places in the list.
    entered: frozenset[int] = frozenset()
    memory: Memory | None = None


class Board(Value):
    """What is worked out from the places alone is kept with them."""

    __slots__ = ("_answers",)

    terrain: Terrain
    places: Mapping[str, Place] = {}
    zones: tuple[Zone, ...] = ()
    progress: Progress = Progress()
    # How far the light reaches of each who carries one. Sheets and the clock hold that, and no map's file.
    lights: Mapping[str, int] = {}

    @property
    def grid(self) -> Grid:
        """The geometry."""
        return self.terrain.grid

    def with_place(self, key: str, place: Place | None) -> "Board":
        """With someone put somewhere or, for None, off the map."""
        return Board(
            self.terrain, with_entry(self.places, key, place), self.zones, self.progress, self.lights
        )

    def with_door(self, door: Door) -> "Board":
        """With a door changed."""
        return replace(self, terrain=self.terrain.with_doors([door]))

    def without(self, zone: Zone) -> "Board":
        """With a zone gone."""
        return replace(self, zones=tuple(other for other in self.zones if other != zone))

    def spaces(self, place: Place) -> tuple[Space, ...]:
        """Those that a place fills."""
        return self.grid.within(place.at, place.radius)

    def gap(self, first: Place, second: Place) -> int:
        """The distance between the nearest spaces of two places."""
        gap = self.terrain.grid.distances(first.at)[second.at] - first.radius - second.radius
        return gap if gap > 0 else 0

    def _are_parted(self, first: Place, second: Place) -> bool:
        return self.terrain.has_edges and self.terrain.are_parted(self.spaces(first), self.spaces(second))

    def are_adjacent(self, first: Place, second: Place) -> bool:
        """A drawn wall parts two who are side by side, as do a sealed corner and a height of over 1."""
        return self.gap(first, second) <= 1 and not self._are_parted(first, second)

    def _distances(self, start: Space) -> Sequence[int] | Mapping[Space, int]:
        """To everyone. On a large map that is quicker than a table of all of its spaces."""
        grid = self.terrain.grid
        if len(self.terrain.ground) <= _MOST_TABULATED:
            return grid.distances(start)
        return {there.at: grid.distance(start, there.at) for there in self.places.values()}

    def answers(self) -> dict[Hashable, Any]:
        """What has been worked out for this very board. A changed copy starts without any."""
        known: dict[Hashable, Any] | None = getattr(self, "_answers", None)
        if known is None:
            known = {}
            object.__setattr__(self, "_answers", known)
        return known

    def touching(self, key: str) -> list[str]:
        """Everyone who is next to someone, whatever state they are in."""
        known = self.answers()
        found: list[str] | None = known.get(key)
        if found is None:
            place = self.places[key]
            distances, reach = self._distances(place.at), place.radius + 1
            found = known[key] = [
                other
                for other, there in self.places.items()
                if distances[there.at] <= reach + there.radius
                and other != key
                and not self._are_parted(place, there)
            ]
        return found

    def zones_under(self, place: Place) -> list[Zone]:
        """Those that any part of a place is in."""
        if not self.zones:
            return []
        if not place.radius:
            return [zone for zone in self.zones if place.at in zone.spaces]
        filled = self.spaces(place)
        return [zone for zone in self.zones if any(space in zone.spaces for space in filled)]
