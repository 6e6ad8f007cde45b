"""Replacing a file so that a kill or a full disk leaves the old one whole."""

import os
from contextlib import suppress
from pathlib import Path


def replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.tmp")  # a fixed name is safe under the lock, and kills leave no pile
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def flush_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
