"""Playing many fights on every core. A worker starts afresh, as on Windows, and is sent plain values."""

import gc
import os
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from praecli.actions.session.current import read_book
from praecli.core.fields import Place
from praecli.engine.board.grid import grid
from praecli.engine.board.terrain import Terrain
from praecli.engine.commands import Entrants
from praecli.formats import characters
from praecli.tactics import ratings
from praecli.tactics.ratings import Tally
from praecli.tactics.simulation import Muster, Simulator

if TYPE_CHECKING:
    from multiprocessing.pool import Pool

Progress = Callable[[int, int], None]
# Fewer fights than this are over before another Python has started.
_WORTH_SHARING = 40
_LEAST_BATCH, _MOST_BATCHES = 5, 400


class _Packed(NamedTuple):
    homebrew: bytes | None
    sheets: Mapping[str, Mapping[str, Any]]
    groups: Sequence[Entrants]
    rows: Sequence[str]
    square: bool
    spaces: Mapping[str, int]
    mana: int


def pack(muster: Muster, homebrew: bytes | None, mana: int) -> bytes:
    assert muster.terrain
    sheets = {key: characters.to_table(one) for key, one in muster.characters.items()}
    rows, square = muster.terrain.rows, muster.terrain.grid.square
    return pickle.dumps(_Packed(homebrew, sheets, muster.groups, rows, square, muster.spaces, mana))


@lru_cache(maxsize=1)
def simulator(parcel: bytes) -> Simulator:
    """The parcel is one that `pack` has just made."""
    packed: _Packed = pickle.loads(parcel)
    book, _ = read_book(packed.homebrew, "homebrew")
    people = {key: characters.read(sheet, key, book, Place(key, [])) for key, sheet in packed.sheets.items()}
    terrain = Terrain(grid(len(packed.rows[0]), len(packed.rows), packed.square), "".join(packed.rows))
    return Simulator(Muster(people, packed.groups, terrain, packed.spaces), packed.mana)


def _play(batch: tuple[bytes, int, range]) -> Tally:
    parcel, seed, numbers = batch
    tally = ratings.play(simulator(parcel), seed, numbers)
    # Collection is otherwise off, and a long run must not grow. Only what is new is looked at.
    gc.collect(0)
    return tally


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()


def cores() -> int:
    usable: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Crew:
    """The workers, who are started when there is enough to share."""

    def __init__(self, jobs: int, progress: Progress) -> None:
        self._jobs, self._progress = jobs, progress
        self.pool: Pool | None = None

    def _shared(self, batches: Sequence[tuple[bytes, int, range]]) -> Iterable[Tally]:
        if self.pool is None:
            from multiprocessing import get_context

            # Workers inherit this, so Ctrl-C is the parent's alone even while they are starting.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                self.pool = get_context("spawn").Pool(min(self._jobs, len(batches)), _begin_work)
            finally:
                signal.signal(signal.SIGINT, handler)
        return self.pool.imap_unordered(_play, batches)

    def play(self, parcel: bytes, seed: int, fights: int) -> Tally:
        size, total = max(_LEAST_BATCH, fights // _MOST_BATCHES), Tally()
        batches = [
            (parcel, seed, range(start, min(start + size, fights))) for start in range(0, fights, size)
        ]
        is_shared = self._jobs > 1 and fights >= _WORTH_SHARING
        for tally in self._shared(batches) if is_shared else map(_play, batches):
            total.add(tally)
            self._progress(total.fights, fights)
        return total


@contextmanager
def crew(jobs: int | None, progress: Progress) -> Iterator[Crew]:
    hired = Crew(jobs or cores(), progress)
    try:
        yield hired
    finally:
        if hired.pool:
            hired.pool.terminate()
            hired.pool.join()
