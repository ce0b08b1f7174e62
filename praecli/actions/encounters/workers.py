"""Playing many fights on every core. A worker starts afresh, as on Windows."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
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
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.process import BaseProcess

Progress = Callable[[int, int], None]
# Fewer fights than this are over before another Python has started.
_WORTH_SHARING = 40
_LEAST_BATCH, _MOST_BATCHES = 5, 400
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
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._progress, self._afterwards = progress, afterwards
        self._workers: set[BaseProcess] = set()

    @cached_property
    def _pool(self) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        pool = ProcessPoolExecutor(self._jobs, get_context("spawn"), _begin_work)
        self._afterwards.callback(self._dismiss, pool)
        return pool

    def _dismiss(self, pool: "ProcessPoolExecutor") -> None:
        with _undisturbed():
            # The pool would let each finish its batch, which can take minutes.
            for worker in self._workers:
                worker.kill()
            pool.shutdown()

    def _shared(self, parcel: bytes, seed: int, batches: Sequence[range]) -> Iterable[Tally]:
        from concurrent.futures import BrokenExecutor, Future, as_completed
        from multiprocessing import active_children

        block, pool = self._afterwards.enter_context(_in_shared_memory(parcel)), self._pool

        def submit(numbers: range) -> Future[Tally]:
            with _undisturbed(), _without_the_script():
                others = set(active_children())
                future = pool.submit(_play_from, block, seed, numbers)
                self._workers |= set(active_children()) - others
            return future

        # Not the pool's `map`, which cancels what is left: Python 3.11 trips on that as the workers go.
        try:
            for done in as_completed(map(submit, batches)):
                yield done.result()
        except BrokenExecutor:
            raise SystemFault(
                "A process that was playing the fights was killed, perhaps for want of memory. "
                "Try again, or on fewer cores."
            ) from None

    def _play_on(self, parcel: bytes, seed: int, total: Tally, fights: int, most: int) -> None:
        size = max(_LEAST_BATCH, fights // _MOST_BATCHES)
        batches = [range(start, min(start + size, fights)) for start in range(total.fights, fights, size)]
        if self._jobs > 1 and fights - total.fights >= _WORTH_SHARING:
            tallies = self._shared(parcel, seed, batches)
        else:
            tallies = (_play(parcel, seed, numbers) for numbers in batches)
        for tally in tallies:
            total.add(tally)
            if self._progress:
                self._progress(total.fights, most)

    def play(self, parcel: bytes, seed: int, fights: int | None) -> Tally:
        """With no number, until the rating is certain. It looks after set numbers, on any cores."""
        total, most = Tally(), fights or ratings.USUAL_FIGHTS
        for look, error in ratings.LOOKS.items() if fights is None else ():
            self._play_on(parcel, seed, total, look, most)
            if total.is_certain(error):
                return total
        self._play_on(parcel, seed, total, most, most)
        return total


@contextmanager
def crew(jobs: int | None, progress: Progress | None = None) -> Iterator[Crew]:
    with ExitStack() as afterwards:
        yield Crew(jobs or cores(), progress, afterwards)
