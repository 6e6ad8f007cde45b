"""Replacing a file so that a kill or a full disk leaves the old one whole."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
PAUSES = (0.05, 0.1, 0.2, 0.4)  # seconds


def patiently(attempt: Callable[[], T]) -> T:
    """Windows denies access while another program has a file open, as scanners and sync clients briefly do."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def status_of(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def replace(path: Path, data: bytes, like: os.stat_result | None = None) -> None:
    """The new file has the owner and permissions of `like`, or else those of the file that it replaces."""
    like = like or status_of(path)
    draft = path.with_name(f".{path.name}.tmp")  # the lock makes a fixed name safe, so drafts never pile up
    try:
        draft.unlink(missing_ok=True)  # a draft left by a kill may have the wrong permissions
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if like else 0o666)) as file:
            if like:
                _copy_permissions(like, file.fileno())
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)  # name the player's file, not the hidden draft
        raise


def _copy_permissions(like: os.stat_result, descriptor: int) -> None:
    if sys.platform != "win32":  # there they come from the folder
        with suppress(OSError):  # only root can give a file away
            os.fchown(descriptor, like.st_uid, like.st_gid)
        with suppress(OSError):  # memory cards and some shares have no permissions
            os.fchmod(descriptor, stat.S_IMODE(like.st_mode))


def keep(path: Path, data: bytes) -> Path:
    """Before `path` is overwritten, save its `data` beside it under a new name. Returns that copy."""
    copies = (path.with_name(f"{path.name}.kept-{nth}") for nth in count(1))
    # A save that is tried again finds its own copy, and makes no second one.
    copy = next(each for each in copies if not os.path.lexists(each) or _holds(each, data))
    if not copy.exists():
        replace(copy, data, like=status_of(path))
        flush_folder(path.parent)
    return copy


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return not path.is_symlink() and path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some shares refuse, and the file itself is already written
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
