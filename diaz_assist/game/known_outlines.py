"""A small file that holds each game's outline under a hash of its file, so an edited game is always read again."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import ValidationError

from diaz_assist import __version__
from diaz_assist.core.rulebook.record import Record
from diaz_assist.errors import BadInput
from diaz_assist.files import safe_writing, toml_files
from diaz_assist.files.locks import Lock
from diaz_assist.game import game_file
from diaz_assist.game.outline import Outline, outline_of

NAME = ".outlines.json"


class _Document(Record):
    release: str  # another release may read the same game differently
    outlines: dict[str, Outline]


class KnownOutlines:
    """Losing the file, or failing to write it, costs only time."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / NAME
        self._known: dict[str, Outline] = {}
        self._seen: dict[str, Outline] = {}
        with suppress(BadInput, ValidationError):
            saved = _Document.model_validate_json(toml_files.read_bytes(self._file, game_file.LARGEST_MEGABYTES))
            if saved.release == __version__:
                self._known = saved.outlines

    def read(self, path: Path) -> Outline:
        """Raises `BadInput` for a damaged game."""
        data = toml_files.read_bytes(path, game_file.LARGEST_MEGABYTES)
        key = sha256(data).hexdigest()
        self._seen[key] = self._known.get(key) or outline_of(game_file.load(path, data))
        return self._seen[key]

    def save(self) -> None:
        """Keep the outlines that have been read, and no others."""
        if self._seen.keys() == self._known.keys():
            return
        lock = Lock(self._file)
        with suppress(OSError):
            try:
                if lock.take():
                    text = _Document(release=__version__, outlines=self._seen).model_dump_json()
                    safe_writing.replace(self._file, text.encode())
            finally:
                lock.release()
