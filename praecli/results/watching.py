"""What a second screen shows."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Flat, ForText, Sparse
from praecli.results.board import MapResult
from praecli.results.clock import Time
from praecli.results.combat import Tracker
from praecli.results.report import Mixed
from praecli.results.summary import AnySummary, Summary


class Scene(Mixed):
    """A fight, or the party at a site; or else a sheet or, for the players, the party."""

    time: Sparse[Time]
    fight: Flat[Tracker | None] = None
    map: Sparse[MapResult] = None
    events: Sequence[Reason] = ()
    sheet: Sparse[AnySummary] = None
    party: Sparse[Sequence[Summary]] = None
    is_page: ForText[bool] = False
