"""One game's file: locked while it is open, and replaced whole at every save."""

import os
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.errors import BadInput, Failure, NewerFormat
from diaz_assist.files import toml_files
from diaz_assist.files.locks import Lock
from diaz_assist.files.safe_writing import flush_folder, keep, patiently, replace, status_of
from diaz_assist.game import toml_format
from diaz_assist.game.game import Game

LARGEST_MEGABYTES = 50


def now() -> datetime:
    """The time as a game's file holds it: local, with its offset, and to the second."""
    return datetime.now().astimezone().replace(microsecond=0)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def read(path: Path) -> tuple[Game, bytes]:
    data = toml_files.read_bytes(path, LARGEST_MEGABYTES)
    return load(path, data), data


def load(path: Path, data: bytes) -> Game:
    """Only damage brings advice to use the backup, since that would take a move back from a game that is whole."""
    try:
        return toml_format.load(path, data)
    except MemoryError:
        pass  # the error is raised below, once its traceback has let go of the half-read game
    except BadInput as error:
        if isinstance(error, NewerFormat) or not os.path.isfile(backup := backup_of(path)):  # noqa: PTH113 (never raises)
            raise
        advice = f"To go on from there, move {path.name} away and take .bak off the other's name"
        raise BadInput(f"{error}. The previous good save is {backup}. {advice}") from error
    raise BadInput(f"{path}: is too large for this computer's memory")


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self._lock = Lock(self.path)
        self._writer = toml_format.Writer()
        self._saved: bytes | None = None  # the last good file, as read or written
        self._ours: bytes | None = None  # that game as we would write it, to tell a hand edit from our own file
        self._as_opened: Game | None = None  # becomes `_ours` at the first save, so as not to slow the start
        self._status: os.stat_result | None = None

    def open(self) -> Game:
        if self.path.is_file():
            with suppress(OSError):  # a read-only folder is reported by the first save, which offers a way out
                self._take_lock()
        game, self._saved = read(self.path)
        self._as_opened, self._status = game.snapshot(), status_of(self.path)
        return game

    def save(self, game: Game) -> Path | None:
        """If the old file was edited by hand or is an older release's, it is kept, and this returns the copy."""
        if self._as_opened:
            self._ours, self._as_opened = self._writer.dump(self._as_opened), None
        data = self._writer.dump(game)
        if data == self._ours:
            return None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._take_lock()
        self._status = status_of(self.path) or self._status  # if it was deleted in play, keep its old permissions
        kept = None
        if self._saved is not None:
            kept = self._keep_unless_ours()
            replace(backup_of(self.path), self._saved, like=self._status)
        elif self.path.exists():
            raise FileExistsError(0, say("game-file", "exists"))
        replace(self.path, data, like=self._status)
        self._saved = self._ours = data
        flush_folder(self.path.parent)
        return kept

    def _keep_unless_ours(self) -> Path | None:
        try:
            found = patiently(self.path.read_bytes)  # afresh, since an editor ignores our lock
        except FileNotFoundError:
            return None
        return None if found == self._ours else keep(self.path, found)

    def close(self) -> None:
        self._lock.release()

    def _take_lock(self) -> None:
        if not self._lock.take():
            raise Failure(say("game-file", "locked", path=self.path))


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


def take_up(path: Path) -> None:
    """If that game was conceded or abandoned, it is unfinished again."""
    file, game = open_game(path)
    with closing(file):
        if game.put_aside:
            game.put_aside, game.last_played = None, now()
            file.save(game)
