"""A way of any length, through doors and with as many jumps as it takes. It knows nothing of Punishes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import inf

from praecli.core.values import replace
from praecli.engine.board.footing import Footing, Legs, Stride
from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey

# Of two ways that are nearly as short, it takes the one with no door to open and nothing to jump.
_BOTHER = 2


class Trek(Footing):
    """It goes as if the doors were open, but for secret ones and, unless `through_locks`, locked ones."""

    def __init__(
        self, survey: Survey, mover: str, legs: Legs, through_locks: bool = False, ignored: Sequence[str] = ()
    ) -> None:
        doors = [
            door
            for door in survey.board.terrain.doors.values()
            if not door.open and not door.is_secret and (through_locks or not door.is_locked)
        ]
        opened = survey.board.terrain.with_doors(door.swung(True) for door in doors)
        board = replace(survey.board, terrain=opened)
        super().__init__(Survey(board, survey.characters, survey.book), mover, legs=legs, ignored=ignored)
        self._bothers = self.hazards.union(door.at for door in doors)

    def _ways_on(self, here: Space, costs: Mapping[Space, int]) -> Iterator[tuple[int, tuple[Stride, ...]]]:
        """Each with what it would then have cost to get there."""
        spent = costs[here]
        for space in self.grid.neighbours(here):
            could_gain = costs.get(space, inf) > spent + 1 and self._ground[space] is not None
            if could_gain and (cost := self.step_cost(here, space)) is not None:
                yield spent + cost + (_BOTHER if space in self._bothers else 0), (Stride(space, cost),)
        for feat in self.feats(here) if self.has_feats else ():
            landing = _BOTHER if feat.strides[-1].space in self._bothers else 0
            yield spent + feat.cost + landing + _BOTHER * (1 + feat.strain), feat.strides

    def way(self, goals: Collection[Space], aim: Space, start: Space | None = None) -> list[Stride] | None:
        """The cheapest to any of some goals, which lie around `aim`. None if there is none."""
        start, onward = self.start if start is None else start, self.grid.distances(aim)
        spread = max((onward[goal] for goal in goals), default=0)
        # For each space that has been reached, where from and how.
        reached: dict[Space, tuple[Space, tuple[Stride, ...]]] = {}
        costs, queue = {start: 0}, [(0, 0, start, start, tuple[Stride, ...]())]
        while queue and goals:
            _, _, here, last, strides = heappop(queue)
            if here in reached:
                continue
            reached[here] = last, strides
            if here in goals:
                return _traced(reached, start, here)
            for spent, strides in self._ways_on(here, costs):
                space = strides[-1].space
                if space not in costs or spent < costs[space]:
                    costs[space], left = spent, max(0, onward[space] - spread)
                    heappush(queue, (spent + left, self.grid.crow_flight(space, aim), space, here, strides))
        return None


def _traced(reached: dict[Space, tuple[Space, tuple[Stride, ...]]], start: Space, end: Space) -> list[Stride]:
    way: list[Stride] = []
    while end != start:
        end, strides = reached[end]
        way += reversed(strides)
    return way[::-1]
