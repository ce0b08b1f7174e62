"""Playing many fights on every core. A worker starts afresh, as on Windows."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from sys import modules
from types import ModuleType
from typing import TYPE_CHECKING, cast

from praecli.actions.encounters import parcels
from praecli.core.errors import SystemFault
from praecli.tactics import ratings
from praecli.tactics.ratings import Tally

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing.process import BaseProcess

Progress = Callable[[int, int], None]
# Fewer fights than this are over before another Python has started.
_WORTH_SHARING = 40
_LEAST_BATCH, _MOST_IN_A_BATCH, _BATCHES = 2, 20, 400
# The batches that a worker holds, so that it never waits for the next.
_IN_HAND = 2
# Windows waits on at most 63 things at once, and the pool needs two for itself.
_MOST_ON_WINDOWS = 61
_STARTING = threading.Lock()


def _play(parcel: bytes, seed: int, numbers: range) -> Tally:
    tally = ratings.play(parcels.simulator(parcel), seed, numbers)
    # Collection is otherwise off, and a long run must not grow. Only what is new is looked at.
    gc.collect(0)
    return tally


def _play_from(block: str, seed: int, numbers: range) -> Tally:
    from multiprocessing.shared_memory import SharedMemory

    with closing(SharedMemory(block)) as shared:
        return _play(bytes(cast(memoryview, shared.buf)), seed, numbers)


@contextmanager
def _in_shared_memory(parcel: bytes) -> Iterator[str]:
    """Gives its name. In the pool's pipe, a large parcel hangs Python 3.11.2 if the workers are killed."""
    from multiprocessing.shared_memory import SharedMemory

    with closing(SharedMemory(create=True, size=len(parcel))) as shared:
        try:
            cast(memoryview, shared.buf)[: len(parcel)] = parcel
            yield shared.name
        finally:
            shared.unlink()


def _leave_with_parent() -> None:
    """A parent that is killed outright dismisses nobody, and its workers would wait for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    gc.disable()


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Signals wait, so no worker is left half started. It inherits that, and so never hears Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _without_the_script() -> Iterator[None]:
    """A new worker would run the user's script again, and so repeat its acts, if it could find it."""
    with _STARTING:
        script, modules["__main__"] = modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            modules["__main__"] = script


def cores() -> int:
    usable: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Crew:
    """The workers, who are started when there is enough to share."""

    def __init__(self, jobs: int, progress: Progress | None, afterwards: ExitStack) -> None:
        self._helpers = min(jobs - 1, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs - 1
        self._progress, self._afterwards = progress, afterwards
        self._workers: set[BaseProcess] = set()
        # An empty batch for each worker, which is done once it has started; and each parcel's shared block.
        self._greetings: list[Future[Tally]] = []
        self._blocks: dict[bytes, str] = {}

    @cached_property
    def _pool(self) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        pool = ProcessPoolExecutor(self._helpers, get_context("spawn"), _begin_work)
        self._afterwards.callback(self._dismiss, pool)
        return pool

    def _dismiss(self, pool: "ProcessPoolExecutor") -> None:
        with _undisturbed():
            # The pool would let each finish its batch, which can take minutes.
            for worker in self._workers:
                worker.kill()
            pool.shutdown()

    def _submit(self, block: str, seed: int, numbers: range) -> "Future[Tally]":
        from multiprocessing import active_children

        pool = self._pool
        with _undisturbed(), _without_the_script():
            others = set(active_children())
            future = pool.submit(_play_from, block, seed, numbers)
            self._workers |= set(active_children()) - others
        return future

    def _shared(self, parcel: bytes, seed: int, batches: Sequence[range]) -> Iterator[Tally]:
        """This process plays too, and a worker is given nothing until it has started."""
        from concurrent.futures import as_completed

        if parcel not in self._blocks:
            self._blocks[parcel] = self._afterwards.enter_context(_in_shared_memory(parcel))
        block, left, given = self._blocks[parcel], deque(batches), set["Future[Tally]"]()
        self._greetings = self._greetings or [
            self._submit(block, seed, range(0)) for _ in range(self._helpers)
        ]
        while left:
            ready = len([one for one in self._greetings if one.done() and one.result() is not None])
            while len(left) > 1 and len(given) < _IN_HAND * ready:
                given.add(self._submit(block, seed, left.popleft()))
            yield _play(parcel, seed, left.popleft())
            for done in [one for one in given if one.done()]:
                given.remove(done)
                yield done.result()
        yield from (done.result() for done in as_completed(given))

    def _tallies(self, parcel: bytes, seed: int, batches: Sequence[range], most: int) -> Iterator[Tally]:
        if not self._helpers or most < _WORTH_SHARING:
            yield from (_play(parcel, seed, numbers) for numbers in batches)
            return
        from concurrent.futures import BrokenExecutor

        try:
            yield from self._shared(parcel, seed, batches)
        except BrokenExecutor:
            raise SystemFault(
                "A process that was playing the fights was killed, perhaps for want of memory. "
                "Try again, or on fewer cores."
            ) from None

    def _play_on(self, parcel: bytes, seed: int, total: Tally, fights: int, most: int) -> None:
        size = max(_LEAST_BATCH, min(_MOST_IN_A_BATCH, fights // _BATCHES))
        batches = [range(start, min(start + size, fights)) for start in range(total.fights, fights, size)]
        for tally in self._tallies(parcel, seed, batches, most):
            total.add(tally)
            if self._progress:
                self._progress(total.fights, most)

    def play(self, parcel: bytes, seed: int, fights: int | None) -> Tally:
        """With no number, until the rating is certain. It looks after set numbers, on any cores."""
        total, most = Tally(), fights or ratings.USUAL_FIGHTS
        looks = ratings.LOOKS if fights is None else {}
        for look, error in looks.items():
            self._play_on(parcel, seed, total, look, most)
            if total.is_certain(error):
                if self._progress:
                    self._progress(look, look)
                return total
        self._play_on(parcel, seed, total, most, most)
        return total


@contextmanager
def crew(jobs: int | None, progress: Progress | None = None) -> Iterator[Crew]:
    with ExitStack() as afterwards:
        yield Crew(jobs or cores(), progress, afterwards)
