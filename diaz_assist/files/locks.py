"""A lock on one file, between processes. The system frees it on a kill."""

import errno
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessLock

NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


class _SystemLock(InterProcessLock):
    """Systems report a taken lock by different errors. Here any error means taken, unless the disk has no locks."""

    def trylock(self) -> None:
        try:
            InterProcessLock.trylock(self)
        except OSError as error:
            if error.errno in NO_LOCKS:
                raise
            raise BlockingIOError(errno.EAGAIN, error.strerror) from error


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock: InterProcessLock = _SystemLock(path.parent / f".{path.name}.lock")

    def take(self, wait: float = 0) -> bool:
        """False if another process still holds it after `wait` seconds."""
        try:
            return bool(self._lock.acquired or self._lock.acquire(blocking=wait > 0, timeout=wait))
        except ThreadError:  # some network shares have no locks, so play goes on without one
            return True
        except OSError as error:
            error.filename = str(self._path)  # name the player's file, not the hidden lock
            raise

    def release(self) -> None:
        if self._lock.acquired:
            self._lock.release()
