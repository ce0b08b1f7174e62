"""Where a game keeps its campaign: on disk, or in memory."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import TYPE_CHECKING

from praecli.core.errors import BadFile, Usage
from praecli.game import outcomes
from praecli.game.calls import Call
from praecli.game.campaign import Batch, Campaign
from praecli.store import log, paths
from praecli.store.home import Folder
from praecli.store.versions import Version

if TYPE_CHECKING:
    from praecli.store.snapshot import Snapshot

# Does some commands, starting from a campaign. It may be asked to do them again.
Work = Callable[[Campaign], Batch]


class OnDisk:
    """Others may change the folder, so each command looks at it afresh."""

    def __init__(self, folder: str, if_missing: str | None, warn: Callable[[str], None]) -> None:
        """`if_missing` refuses a folder that is not there, where that would be a slip in its name."""
        self._folder, self._if_missing, self._warn = folder, if_missing, warn
        self._recent: dict[str, Version] = {}

    def _home(self) -> Folder:
        return Folder(self._folder, self._recent)

    def now(self) -> Campaign:
        return Campaign(self._home())

    def prepare(self, may_be_made: bool = False) -> None:
        if self._if_missing and not may_be_made and not os.path.isdir(self._folder):
            raise BadFile(self._if_missing)
        if os.path.exists(os.path.join(self._folder, paths.PENDING)):
            with self._locked():
                return

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """A save that was cut short is finished first."""
        from praecli.store import lock, transaction

        with lock.locked(self._folder):
            if happened := transaction.recover(self._folder):
                self._warn(happened)
            yield

    def _exporting(self, batch: Batch) -> AbstractContextManager[None]:
        """A file that cannot be written stops the save, and a save that fails writes no file."""
        if not (files := outcomes.exported(batch.outcomes)):
            return nullcontext()
        from praecli.store.exports import written

        return written(self._folder, files, self._warn)

    def transact(self, call: Call, work: Work) -> Batch:
        """Work first without the lock, so that a query needs none and a prompt never holds it. Then save
        under the lock, working afresh if a file has changed meanwhile."""
        home = self._home()
        batch = work(Campaign(home))
        if batch.campaign.draft().is_lasting():
            with self._locked():
                if batch.campaign.reverses or home.is_stale():
                    home = self._home()
                    batch = work(Campaign(home))
                self._save(home, call, batch)
        else:
            self._save(home, call, batch)
        return batch

    def _save(self, home: Folder, call: Call, batch: Batch) -> None:
        draft = batch.campaign.draft()
        changes, is_lasting = draft.changes(), draft.is_lasting()
        with self._exporting(batch):
            if changes or is_lasting:
                from praecli.store import transaction

                if is_lasting:
                    transaction.commit(home, outcomes.entry(call, batch.outcomes, changes, draft.reverses))
                else:
                    transaction.jot(home, changes)
        self._recent.update((file, one.version) for file, one in draft.written.items())
        log.append(self._folder, outcomes.logged(batch.outcomes, is_lasting))

    def twin(self) -> "InMemory":
        """The home as it was at one moment, though someone may be saving."""
        from praecli.actions.session.gathering import read_outside_files
        from praecli.store.snapshot import Snapshot

        while True:
            self.prepare()
            home = self._home()
            read_outside_files(Campaign(home).session())
            snapshot = Snapshot(home)
            if not home.is_stale() and not home.exists(paths.PENDING):
                return InMemory(snapshot)


class InMemory:
    def __init__(self, snapshot: "Snapshot") -> None:
        self._snapshot, self._lock = snapshot, threading.Lock()

    def now(self) -> Campaign:
        return Campaign(self._snapshot)

    def prepare(self, may_be_made: bool = False) -> None:
        """It is always there, and always whole."""

    def transact(self, call: Call, work: Work) -> Batch:
        """As on disk, so that a long rating keeps no other thread waiting."""
        before = self._snapshot
        batch = work(Campaign(before))
        if any(one.output for one in batch.outcomes):
            raise Usage("A copy of a game writes no files. Leave the path out, and keep the result's text.")
        if not batch.campaign.written and not any(one.rolled for one in batch.outcomes):
            return batch
        with self._lock:
            if batch.campaign.written and self._snapshot is not before:
                batch = work(self.now())
            self._snapshot = self._snapshot.after(
                batch.campaign.draft(),
                partial(outcomes.entry, call, batch.outcomes),
                partial(outcomes.logged, batch.outcomes),
            )
        return batch

    def twin(self) -> "InMemory":
        return InMemory(self._snapshot)
