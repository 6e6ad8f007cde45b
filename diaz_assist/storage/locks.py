"""A lock on one file, between processes. The system frees it on a kill."""

import errno
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessLock

NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


class Lock:
    def __init__(self, path: Path) -> None:
        self._lock = InterProcessLock(path.parent / f".{path.name}.lock")

    def take(self, wait: float = 0) -> bool:
        """False if another process still holds it after `wait` seconds."""
        try:
            return bool(self._lock.acquired or self._lock.acquire(blocking=wait > 0, timeout=wait))
        except ThreadError as error:
            # Some network shares have no locks, and are better unguarded than unplayable.
            return isinstance(error.__context__, OSError) and error.__context__.errno in NO_LOCKS

    def release(self) -> None:
        if self._lock.acquired:
            self._lock.release()
