"""Where to centre a Blast, and with which strings, for the most damage to enemies net of allies."""

from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from praecli.core.values import Value
from praecli.engine.board import areas
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.survey import Survey
from praecli.engine.board.terrain import WALL

_HOPELESS = 1e18


class Search(Value):
    """Everything is counted from the pattern that was asked for. A string of Wide costs 2, and others 1."""

    caster: str
    range: int
    wide: int
    damage: int
    # The chance with each further point of TN, as far as strings may be added; and on a Powered space.
    chances: Sequence[float]
    powered: Mapping[Space, Sequence[float]]
    # The most Wide strings that may be added.
    widest: int
    # What each one's Armor and Vulnerable add to the damage.
    softness: Mapping[str, int]
    # Those who must be caught, and the centre if that is settled.
    required: Sequence[str] = ()
    centre: Space | None = None
    # Those who must not be.
    spared: Sequence[str] = ()
    shapes: bool = False
    has_line: bool = False


class Shot(NamedTuple):
    """The strings are those to add. `shaped` are the spaces that Shape takes out or puts in."""

    expected: float
    centre: Space
    hard: int
    wide: int
    long: int
    shaped: tuple[Space, ...]


class _Aimer:
    """A set of creatures is a number, with a bit for each."""

    def __init__(self, survey: Survey, search: Search) -> None:
        self.survey, self.search = survey, search
        self.board, caster = survey.board, survey.characters[search.caster]
        self.keys = list(search.softness)
        self.places = [self.board.places[key] for key in self.keys]
        self.signs = [-1 if survey.characters[key].is_ally_of(caster) else 1 for key in self.keys]
        self.enemies = sum(1 << bit for bit, sign in enumerate(self.signs) if sign > 0)
        self.required, self.spared = self.bits(search.required), self.bits(search.spared)
        self.origin = self.board.places[search.caster]
        self.distances = self.board.grid.distances(self.origin.at)
        self.spare = max(map(len, [search.chances, *search.powered.values()])) - 1
        damages = range(search.damage, search.damage + self.spare + 1)
        # To each one, with each number of Hard strings.
        self._harms = [
            [sign * max(0, damage + softness) if damage > 0 else 0 for damage in damages]
            for sign, softness in zip(self.signs, search.softness.values(), strict=True)
        ]
        self._worth: dict[int, list[int]] = {}

    def bits(self, keys: Sequence[str]) -> int:
        """The set of some creatures."""
        return sum(1 << bit for bit, key in enumerate(self.keys) if key in keys)

    def worth(self, caught: int) -> list[int]:
        """The net damage to some creatures, with each number of Hard strings."""
        if caught not in self._worth:
            each = [harm for bit, harm in enumerate(self._harms) if caught >> bit & 1]
            self._worth[caught] = list(map(sum, zip([0] * (self.spare + 1), *each, strict=True)))
        return self._worth[caught]

    def hardest(self, caught: int, chances: Sequence[float], spent: int) -> tuple[float, int]:
        """The most that can be expected, and the Hard strings for it, once some TN has gone on others."""
        expected = list(map(mul, chances[spent:], self.worth(caught)))
        best = max(expected, default=-_HOPELESS)
        return best, expected.index(best) if expected else 0

    def covering(self, radius: int, farthest: int) -> dict[Space, int]:
        """Who is within this radius of each centre, walls aside."""
        found: dict[Space, int] = {}
        for bit, place in enumerate(self.places):
            if self.distances[place.at] - place.radius - radius <= farthest:
                for centre in self.board.grid.within(place.at, radius + place.radius):
                    found[centre] = found.get(centre, 0) | 1 << bit
        return found

    def unwalled(self, centre: Space, radius: int, caught: int) -> int:
        """Of those within the radius, the ones whom no wall shelters."""
        terrain = self.board.terrain
        for bit, place in enumerate(self.places):
            if caught >> bit & 1 and not any(
                terrain.grid.distance(centre, space) <= radius and not terrain.is_walled_off(centre, space)
                for space in self.board.spaces(place)
            ):
                caught ^= 1 << bit
        return caught

    def shaped(self, centre: Space, radius: int, caught: int) -> tuple[int, tuple[Space, ...]]:
        """With allies spared and enemies at the edge taken in, the softest first."""
        area, grid = areas.around(self.board.terrain, centre, radius), self.board.grid
        changes = []
        for bit, place in enumerate(self.places):
            spared = self.signs[bit] < 0 and caught >> bit & 1 and not self.required >> bit & 1
            added = (
                self.signs[bit] > 0
                and not caught >> bit & 1
                and any(space in area for space in grid.neighbours(place.at))
            )
            if not place.radius and (spared or added):
                changes.append((-self.search.softness[self.keys[bit]], bit))
        chosen = [bit for _, bit in sorted(changes)[:radius]]
        return caught ^ sum(1 << bit for bit in chosen), tuple(self.places[bit].at for bit in chosen)

    def candidates(self, wide: int) -> list[tuple[float, int, Space, int]]:
        """Each centre with the most that it could give, the most promising first."""
        search, radius = self.search, self.search.wide + wide
        reach = search.range + self.origin.radius
        covering = self.covering(radius, reach + self.spare - 2 * wide)
        fringe = self.covering(radius + 1, reach + self.spare) if search.shapes and radius else {}
        centres = [centre for centre, caught in covering.items() if caught & (self.required or self.enemies)]
        centres = centres if search.centre is None else [search.centre]
        hopes: dict[tuple[int, int, int, bool], float] = {}
        found = []
        for centre in centres:
            caught, long = covering.get(centre, 0), max(0, self.distances[centre] - reach)
            chances = search.powered.get(centre, search.chances)
            if 2 * wide + long >= len(chances) or self.board.terrain.ground[centre] == WALL:
                continue
            case = (caught, fringe.get(centre, 0), long, chances is search.chances)
            if case not in hopes:
                # A wall or Shape may spare the allies. Shape may add the fringe, and a line anyone.
                hoped = self.enemies if search.has_line else caught
                if search.shapes and radius:
                    hoped = self.enemies & (hoped | fringe.get(centre, 0))
                if self.board.terrain.has_walls:
                    hoped &= self.enemies
                hopes[case] = self.hardest(hoped, chances, 2 * wide + long)[0]
            found.append((-hopes[case], long, centre, caught))
        return sorted(found)

    def shot(self, wide: int, long: int, centre: Space, caught: int) -> Shot | None:
        """What a centre really gives."""
        search, radius = self.search, self.search.wide + wide
        if self.board.terrain.has_walls:
            caught = self.unwalled(centre, radius, caught)
        if search.has_line:
            caught |= self.bits(areas.caught(self.survey, areas.bolt(self.survey, search.caster, centre)))
        changed: tuple[Space, ...] = ()
        if search.shapes and radius:
            caught, changed = self.shaped(centre, radius, caught)
        if self.required & ~caught or self.spared & caught:
            return None
        expected, hard = self.hardest(caught, search.powered.get(centre, search.chances), 2 * wide + long)
        return Shot(expected, centre, hard, wide, long, changed)


def best(survey: Survey, search: Search) -> Shot | None:
    """Of equal shots, the one with the fewest strings. None if no centre will do."""
    aimer, found = _Aimer(survey, search), None
    grid = survey.board.grid
    widest = min(aimer.spare // 2, max(grid.width, grid.height), search.widest)
    for wide in range(widest + 1):
        ceiling = max(
            aimer.hardest(aimer.enemies, chances, 2 * wide)[0]
            for chances in [search.chances, *search.powered.values()]
        )
        if found and ceiling <= found.expected:
            break
        for hope, long, centre, caught in aimer.candidates(wide):
            if found and -hope <= found.expected:
                break
            shot = aimer.shot(wide, long, centre, caught)
            is_better = shot is not None and (found is None or shot.expected > found.expected)
            # A Blast needs only sight of its centre.
            if is_better and survey.sees(aimer.origin, Place(centre), search.caster):
                found = shot
    return found
