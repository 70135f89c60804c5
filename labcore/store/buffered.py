"""Progress that outlasts a failure of the database: it answers from its last reading, and saves when it can."""

import threading
from weakref import WeakValueDictionary

from labcore.store.database import Database
from labcore.store.outages import StoreUnavailable, keep_trying
from labcore.store.owners import owner_to_write
from labcore.store.progress import Change, Progress
from labcore.store.work import Work, add_work


class BufferedProgress(Progress):
    """Call `refresh` before anything else. A learner's tabs share one, so they share what is unsaved."""

    def __init__(self, database: Database, learner: str) -> None:
        super().__init__(database, learner)
        self.unsaved = Work()
        self.failure: StoreUnavailable | None = None  # why it is unsaved
        self._stored: Work | None = None
        self._lock = threading.RLock()
        self._queue = threading.Lock()  # of those that wait on the database

    @property
    def has_read(self) -> bool:
        return self._stored is not None

    def refresh(self) -> None:
        with self._queue:
            stored = super().work()
            with self._lock:
                self._stored = stored

    def work(self) -> Work:
        with self._lock:
            assert self._stored is not None
            return self._stored | self.unsaved

    def change(self, change: Change) -> Work:
        with self._lock:
            if self.unsaved:  # no page waits twice for a database that has failed
                self.unsaved |= change(self.work())
                return self.work()
        with self._queue:
            try:
                self._stored = super().change(change)
            except StoreUnavailable as failure:
                with self._lock:
                    waiting, self.unsaved, self.failure = self.unsaved, self.unsaved | change(self.work()), failure
                    if self.unsaved and not waiting:
                        keep_trying(self.save)
            return self.work()

    def save(self) -> None:
        while sent := self.unsaved:
            try:
                with self.database.write(self.learner) as session:
                    if owner := owner_to_write(session, self.learner):
                        add_work(session, owner, sent)
            except StoreUnavailable as failure:
                self.failure = failure
                raise
            with self._queue, self._lock:
                self._stored = (self._stored or Work()) | sent
                if self.unsaved is sent:
                    self.unsaved = Work()


# One lives as long as a tab holds it, or it has something to save.
_open: WeakValueDictionary[tuple[Database, str], BufferedProgress] = WeakValueDictionary()
_finding = threading.Lock()


def buffered_progress(database: Database, learner: str) -> BufferedProgress:
    with _finding:
        return _open.setdefault((database, learner), BufferedProgress(database, learner))
