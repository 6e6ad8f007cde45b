"""One game's file: locked while it is open, and replaced whole at every save."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from diaz_assist.errors import BadInput, Failure
from diaz_assist.game.game import Game
from diaz_assist.storage import game_format, toml_files
from diaz_assist.storage.locks import Lock
from diaz_assist.storage.safe_writing import flush_folder, replace

LARGEST_MEGABYTES = 50


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def read(path: Path) -> tuple[Game, bytes]:
    try:
        data = toml_files.read_bytes(path, LARGEST_MEGABYTES)
        return game_format.load(path, data), data
    except BadInput as error:
        backup = backup_of(path) if path.name else path
        if not (os.path.isfile(path) and os.path.isfile(backup)):  # noqa: PTH113 (these never raise)
            raise
        advice = f"To go on from there, move {path.name} away and take .bak off the other's name"
        raise BadInput(f"{error}. The previous good save is {backup}. {advice}") from error


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self._lock = Lock(self.path)
        self._writer = game_format.Writer()
        self._saved: bytes | None = None

    def open(self) -> Game:
        if self.path.is_file():
            with suppress(OSError):  # a read-only folder is reported by the first save, which offers a way out
                self._take_lock()
        game, self._saved = read(self.path)
        return game

    def save(self, game: Game) -> None:
        data = self._writer.dump(game)
        if data == self._saved:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._take_lock()
        if self._saved is not None:
            replace(backup_of(self.path), self._saved)
        elif self.path.exists():
            raise FileExistsError(0, "there is already a file of that name")
        replace(self.path, data)
        self._saved = data
        flush_folder(self.path.parent)

    def close(self) -> None:
        self._lock.release()

    def _take_lock(self) -> None:
        if not self._lock.take():
            raise Failure(f"{self.path}: is open in another diaz; quit that one first")


class Opened(NamedTuple):
    file: GameFile
    game: Game


def open_game(path: Path) -> Opened:
    file = GameFile(path)
    try:
        return Opened(file, file.open())
    except BadInput:
        file.close()
        raise
