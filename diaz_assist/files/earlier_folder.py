"""Copying the player's files from a folder that an earlier release used. That folder is never changed."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from diaz_assist.files import safe_writing
from diaz_assist.files.data_folder import RECEIPTS_NAME

LEDGER = ".brought-along.json"


class _Entry(NamedTuple):
    """One file that has been copied. With this on record, a game that the player deletes does not come back."""

    size: int
    changed_at: int
    digest: str


def bring_along(old: Path, new: Path, failed: Callable[[OSError], None]) -> dict[Path, Path]:
    """Copy what is new in `old` since the last time, and return each such file with its copy."""
    ledger, copies = _read_ledger(new), dict[Path, Path]()
    for family in _families(old):
        try:
            if fresh := [file for file in family if not _is_brought(file, ledger)]:
                copies |= _copy(fresh, new / fresh[0].parent.relative_to(old), ledger)
        except OSError as error:
            failed(error)
    if copies:
        safe_writing.replace(new / LEDGER, json.dumps(ledger).encode())
    return copies


def _read_ledger(folder: Path) -> dict[str, _Entry]:
    with suppress(OSError, ValueError, TypeError, AttributeError):
        return {file: _Entry(*entry) for file, entry in json.loads((folder / LEDGER).read_bytes()).items()}
    return {}


def _families(old: Path) -> Iterator[list[Path]]:
    """The files by the first part of their names, so that a game and its backup keep the same one."""
    for folder, _, names in os.walk(old):
        families = defaultdict(list)
        for file in (Path(folder, name) for name in sorted(names) if name == RECEIPTS_NAME or name[0] != "."):
            if file.is_file():
                families[_stem(file.name)].append(file)
        yield from families.values()


def _is_brought(file: Path, ledger: dict[str, _Entry]) -> bool:
    status, entry = file.stat(), ledger.get(str(file))
    return entry is not None and (entry.size, entry.changed_at) == (status.st_size, status.st_mtime_ns)


def _copy(files: list[Path], into: Path, ledger: dict[str, _Entry]) -> dict[Path, Path]:
    statuses = {file: file.stat() for file in files}
    contents = {file: file.read_bytes() for file in files}
    for nth in count(1):
        copies = {file: into / _numbered(file.name, nth) for file in files}
        if all(_is_free(copy, contents[file], ledger.get(str(file))) for file, copy in copies.items()):
            break
    into.mkdir(parents=True, exist_ok=True)
    for file, copy in copies.items():
        status = statuses[file]
        safe_writing.replace(copy, contents[file], like=status)
        os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))  # the order of the games depends on it
        ledger[str(file)] = _Entry(status.st_size, status.st_mtime_ns, sha256(contents[file]).hexdigest())
    return copies


def _stem(name: str) -> str:
    return name.lstrip(".").partition(".")[0]


def _numbered(name: str, nth: int) -> str:
    return name if nth == 1 else name.replace(_stem(name), f"{_stem(name)} ({nth})", 1)


def _is_free(copy: Path, data: bytes, earlier: _Entry | None) -> bool:
    """Whether writing there loses nothing: at most an earlier state of the same file."""
    if not os.path.lexists(copy):
        return True
    found = copy.read_bytes() if copy.is_file() else None
    return found == data or (found is not None and earlier is not None and sha256(found).hexdigest() == earlier.digest)
