"""The map as one mover meets it: each step, jump, climb and swim (rulings 121, 138 and 139)."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from praecli.core.numbers import LIMIT
from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey
from praecli.engine.board.terrain import PIT, WATER, spaces_with
from praecli.rules.character import effects

# `aloft` is a space that a jump passes over, and `jump` the one where it lands.
Way = Literal["walk", "aloft", "jump", "climb", "swim"]


class Legs(NamedTuple):
    """What a mover can do besides walking on the level. Each number is in spaces."""

    # Over a gap, and over nothing worse than Difficult Ground.
    jump: int = 0
    hurdle: int = 0
    # How high they jump, and how far they fall unhurt.
    spring: int = 0
    lands: int = 0
    climb: int = 0
    swim: int = 0
    # They have been told to take a fall that hurts, or to go into a pit.
    drops: bool = False
    # There is no way round a trap that has been found, so they pick their way across it.
    treads_on_traps: bool = False


WALKING = Legs()


class Stride(NamedTuple):
    """One space of a way."""

    space: Space
    cost: int
    way: Way = "walk"


class Feat(NamedTuple):
    """A way on that is no plain step. `strain` is the spaces climbed or swum."""

    strides: tuple[Stride, ...]
    cost: int
    is_jump: bool = False
    strain: int = 0


class Footing:
    """Each space stands for the mover's centre being there. The `ignored` are in nobody's way."""

    def __init__(
        self,
        survey: Survey,
        mover: str,
        sliding: bool = False,
        flying: bool = False,
        legs: Legs = WALKING,
        ignored: Sequence[str] = (),
    ) -> None:
        board, character = survey.board, survey.characters[mover]
        self.grid, self.start, radius = board.grid, board.places[mover].at, board.places[mover].radius
        flies, terrain = character.build.flies, board.terrain
        self.terrain, self.legs, self._body = terrain, legs, (radius, flies)
        self._ground, self._is_aloft = terrain.difficulties(radius, flies), flying or flies
        self._ease = LIMIT if self._is_aloft else effects.total(character, "footing").value
        self.filled, self._closed, self.hazards = set[Space](), set[Space](), set[Space]()
        self._laid: dict[Space, int] = {}
        self._tolls: dict[Space, int] = {}
        crowded: set[Space] = set()
        for key, place in survey.standing().items():
            if key != mover and key not in ignored:
                spaces = self.grid.within(place.at, place.radius + radius)
                self.filled.update(spaces)
                # An ally's space is hard going, and an enemy's is closed. A Slide has it one better.
                if flies:
                    continue
                if survey.characters[key].is_ally_of(character):
                    crowded.update(() if sliding else spaces)
                else:
                    (crowded if sliding else self._closed).update(spaces)
        if self._is_aloft and not terrain.is_bare:
            # It passes over obstacles and pits as it does creatures, and ends on none of them (ruling 139).
            self.filled.update(at for at, one in enumerate(terrain.difficulties(radius)) if one is None)
            self.filled.update(spaces_with(terrain.ground, PIT))
        for zone in board.zones:
            row = survey.book.zones[zone.kind]
            for space in {near for own in zone.spaces for near in self.grid.within(own, radius)}:
                self._laid[space] = self._laid.get(space, 0) + row.difficult
                self._tolls[space] = self._tolls.get(space, 0) + (0 if flies else row.toll)
                self._closed.update([space] if row.solid else ())
                self.hazards.update([space] if row.hurts_entering else ())
        self._harder = self._laid | {space: self._laid.get(space, 0) + 1 for space in crowded}
        self._traps = set[Space]()
        if board.progress.found and not self._is_aloft:
            armed = board.progress.found - board.progress.sprung
            spaces = tuple(near for at in armed for near in self.grid.within(at, radius))
            (self.hazards if legs.treads_on_traps else self._traps).update(spaces)
            self._traps -= self._closed
            self._closed |= self._traps
        self._feats: dict[Space, list[Feat]] = {}
        self._farthest = legs.jump if terrain.is_rough or self._traps else legs.hurdle
        is_uneven = terrain.is_rough or terrain.has_difficult or any(self._laid.values()) or self._traps
        self.has_feats = bool(is_uneven) and not self._is_aloft and legs != WALKING

    def step_cost(self, start: Space, end: Space, by_a_feat: bool = False) -> int | None:
        """None where there is no walking. Heights and water do not stop a feat."""
        ground = self._ground[end]
        if ground is None or end in self._closed:
            return None
        if self.terrain.has_edges and (
            self.terrain.is_barred(start, end) or not (by_a_feat or self._is_a_walk(start, end))
        ):
            return None
        cost = (
            1 + max(0, ground + self._harder.get(end, 0) - self._ease) if ground or end in self._harder else 1
        )
        return cost + self._tolls.get(start, 0) + self._tolls.get(end, 0) if self._tolls else cost

    def _may_descend(self, start: Space, end: Space) -> bool:
        """Whether a space is no higher, and they will take the fall to it."""
        fall, ground = -self.terrain.rise(start, end), self.terrain.ground
        is_harmless = fall <= self.legs.lands and (ground[end] != PIT or ground[start] == PIT)
        return fall >= 0 and (is_harmless or self.legs.drops)

    def _is_a_walk(self, start: Space, end: Space) -> bool:
        if not self.terrain.is_rough or self._is_aloft or start == end:
            return True
        return self.terrain.ground[end] != WATER and self._may_descend(start, end)

    def _is_jumped(self, space: Space) -> bool:
        """Whether it is Difficult Ground, or a gap: pit, water, or a trap that has been found."""
        stacks = self._ground[space]
        if stacks is None:
            return False
        return stacks + self._laid.get(space, 0) > self._ease or self._is_gap(space)

    def _is_gap(self, space: Space) -> bool:
        return self.terrain.ground[space] in (PIT, WATER) or space in self._traps

    def _passing(self, take_off: Space, last: Space, space: Space) -> Stride | None:
        is_shut = space in self.filled or (space in self._closed and space not in self._traps)
        if is_shut or self.terrain.is_barred(last, space) or self.terrain.rise(take_off, space) > 0:
            return None
        return Stride(space, 1 + self._tolls.get(last, 0) + self._tolls.get(space, 0), "aloft")

    def _landing(self, take_off: Space, last: Space, space: Space) -> Stride | None:
        cost, rise = self.step_cost(last, space, by_a_feat=True), self.terrain.rise(take_off, space)
        may_land = 0 < rise <= self.legs.spring or self._may_descend(take_off, space)
        return Stride(space, cost, "jump") if cost is not None and may_land else None

    def _leaps(self, here: Space) -> Iterator[Feat]:
        """Each clears a whole run, from the ground before it to the ground beyond, and never turns back."""
        distance = self.grid.distance
        flights: dict[Space, tuple[Stride, ...]] = {here: ()}
        for length in range(self._farthest + 1):
            further: dict[Space, tuple[Stride, ...]] = {}
            for last, flight in flights.items():
                may_land = 0 < length <= self.legs.hurdle or any(self._is_gap(one.space) for one in flight)
                for space in self.grid.neighbours(last):
                    if flight and distance(here, space) <= length:
                        continue
                    if self._is_jumped(space):
                        if space not in further and (over := self._passing(here, last, space)):
                            further[space] = (*flight, over)
                    elif may_land and (landing := self._landing(here, last, space)):
                        yield Feat((*flight, landing), sum(one.cost for one in flight) + landing.cost, True)
            if not further:
                return
            flights = further

    def _scrambles(self, here: Space) -> Iterator[Feat]:
        """To a neighbour that is higher, lower or under water."""
        legs, ground = self.legs, self.terrain.ground
        for space in self.grid.neighbours(here):
            cost = None if self.terrain.is_level(here, space) else self.step_cost(here, space, by_a_feat=True)
            if cost is None:
                continue
            rise = self.terrain.rise(here, space)
            if ground[space] == WATER:
                if legs.swim and self._may_descend(here, space):
                    yield Feat((Stride(space, cost, "swim"),), cost, strain=1)
                continue
            if 0 < rise <= legs.spring and ground[here] != WATER:
                yield Feat((Stride(space, cost, "jump"),), cost, is_jump=True)
            if abs(rise) <= legs.climb:
                cost += abs(rise) - 1
                yield Feat((Stride(space, cost, "climb"),), cost, strain=abs(rise))

    def feats(self, here: Space) -> list[Feat]:
        """The ways on from a space that are no plain step."""
        if here not in self._feats:
            found = list(self._scrambles(here)) if self.terrain.is_rough else []
            if self._farthest and (here in self._traps or not self._is_jumped(here)):
                found += self._leaps(here)
            self._feats[here] = found
        return self._feats[here]
