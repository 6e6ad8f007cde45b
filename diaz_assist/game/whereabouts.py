"""A small file that remembers the games outside the games folder, and the one last opened by name."""

import json
import time
from pathlib import Path
from typing import NamedTuple

from diaz_assist.errors import BadInput
from diaz_assist.files import safe_writing, toml_files
from diaz_assist.files.data_folder import folder
from diaz_assist.files.locks import Lock

NAME = ".whereabouts.json"
LOCK_SECONDS = 1


class Whereabouts(NamedTuple):
    elsewhere: tuple[str, ...] = ()
    opened: str = ""
    opened_at: float = 0


def read(home: Path | None = None) -> Whereabouts:
    """A missing or damaged file remembers nothing."""
    try:
        saved = json.loads(toml_files.read_bytes((home or folder()) / NAME))
        return Whereabouts(tuple(map(str, saved["elsewhere"])), str(saved["opened"]), float(saved["opened_at"]))
    except (BadInput, ValueError, OverflowError, LookupError, TypeError, RecursionError):
        return Whereabouts()


def remember(path: Path, *, is_elsewhere: bool, is_opened: bool) -> bool:
    """False if it could not be written, which never stops play."""
    file = folder() / NAME
    lock = Lock(file)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not lock.take(LOCK_SECONDS):
            return False
        known = read()
        if is_elsewhere and str(path) not in known.elsewhere:
            known = known._replace(elsewhere=(*known.elsewhere, str(path)))
        if is_opened:
            known = known._replace(opened=str(path), opened_at=time.time())
        safe_writing.replace(file, json.dumps(known._asdict(), indent=2).encode())
    except OSError:
        return False
    finally:
        lock.release()
    return True
