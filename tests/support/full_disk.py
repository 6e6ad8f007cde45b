"""A disk that is full for some writes."""

import errno
import os


def fill_disk(monkeypatch, failures):
    """Each flush to the disk takes the next of `failures`, and fails if that is true."""
    real = os.fsync

    def fsync(descriptor):
        if next(failures, False):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        real(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)
