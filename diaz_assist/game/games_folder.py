"""The player's games: those in the games folder, and those that were played from a file elsewhere."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from diaz_assist.errors import BadInput, Failure, NewerFormat
from diaz_assist.files.data_folder import folder, may_be_a_save
from diaz_assist.game import game_file, header, whereabouts
from diaz_assist.game.copies import are_copies, headway
from diaz_assist.game.game import Game
from diaz_assist.game.header import Header
from diaz_assist.game.outline import Outline, outline_of


class Found(NamedTuple):
    path: Path
    game: Outline
    copies: tuple[Path, ...] = ()  # the same game, but no further on


class Damaged(NamedTuple):
    path: Path
    error: BadInput


class _File(NamedTuple):
    played: tuple[int, float]  # to the second, and then the file's own time to break a tie
    path: str
    header: Header

    @property
    def is_played_out(self) -> bool:
        return header.is_played_out(self.path, self.header)


def unused_path(now: datetime) -> Path:
    paths = (folder() / f"{now:%Y-%m-%d}-game-{nth}.toml" for nth in count(1))
    return next(path for path in paths if not os.path.lexists(path) and not os.path.lexists(game_file.backup_of(path)))


def remember(path: Path, *, is_opened: bool) -> bool:
    """List that file among the games and, if `is_opened`, as the one played last. False if that fails."""
    try:
        is_elsewhere = not (path.parent == Path(os.path.realpath(folder())) and may_be_a_save(path.name))
    except Failure:
        return False
    if not is_opened and (not is_elsewhere or str(path) in whereabouts.read().elsewhere):
        return True
    return whereabouts.remember(path, is_elsewhere=is_elsewhere, is_opened=is_opened) or not is_elsewhere


def results() -> Counter[str]:
    """How many games have each result. Empty if the games folder cannot be used."""
    try:
        return Counter(each.game.result for each in SavedGames().games() if isinstance(each, Found))
    except Failure:
        return Counter()


def _read_outline(path: Path) -> Outline:
    return outline_of(game_file.read(path)[0])


class SavedGames:
    """Every game as it now stands, the one played last first. Each is loaded only when it is reached."""

    def __init__(self) -> None:
        self._known = whereabouts.read()
        self._folder = folder()
        self._real_folder = os.path.realpath(self._folder)
        files = sorted(filter(None, map(self._file, {*self._in_folder(), *self._known.elsewhere})), reverse=True)
        alike: dict[object, list[_File]] = defaultdict(list)
        for file in files:
            alike[file.header.identity or file.path].append(file)
        self._groups = list(alike.values())

    def __len__(self) -> int:
        return len(self._groups)

    def games(self) -> Iterator[Found | Damaged]:
        """All but the files that were opened and never touched. Only a file that is new or has changed is loaded."""
        from diaz_assist.game.known_outlines import KnownOutlines  # late: the first screen need not wait for it

        known = KnownOutlines(self._folder)
        for group in self._groups:
            found = self._load(group, known.read)
            yield from (each for each in found if isinstance(each, Damaged) or not each.game.is_untouched)
        known.save()

    def not_played_out(self) -> Iterator[Found | Damaged]:
        """The unfinished games, and those put aside."""
        for group in self._groups:
            if not all(file.is_played_out for file in group):
                for each in self._load(group):
                    if isinstance(each, Damaged) or each.game.put_aside or self._goes_on(each.path, each.game):
                        yield each

    def resume(self, warn: Callable[[BadInput], None]) -> tuple[game_file.Opened, tuple[Path, ...]] | None:
        """Open the unfinished game that was played last, and name its copies. A bad file is passed over."""
        latest_is_bad = False
        for place, group in enumerate(self._groups):
            # The latest is always read whole, so that damage to it is never passed over in silence.
            if place and all(file.is_played_out or file.header.is_put_aside for file in group):
                continue
            for path, copies in self._files_to_use(group):
                try:
                    opened = game_file.open_game(path)
                except BadInput as error:
                    if isinstance(error, NewerFormat) and not place:
                        raise  # any older copy of it is behind, and any other game is not the one wanted
                    warn(error)
                    latest_is_bad = latest_is_bad or not place
                    continue
                if self._goes_on(path, opened.game):
                    return opened, copies
                opened.file.close()
        if latest_is_bad:
            raise BadInput("Your latest game cannot be opened. To leave it and start another: diaz play --new")
        return None

    def is_latest(self, path: Path) -> bool:
        return bool(self._groups) and os.path.realpath(path) == self._groups[0][0].path

    def further_copy(self, path: Path) -> Path | None:
        """If `path` is a copy of a game that has got further in another file, that other file."""
        real = os.path.realpath(path)
        for group in self._groups:
            if len(group) > 1 and any(file.path == real for file in group):
                kept = (each for each in self._load(group) if isinstance(each, Found))
                return next((each.path for each in kept if self._shown(real) in each.copies), None)
        return None

    def missing(self) -> Path | None:
        """The game last opened, if its file has gone from where it was outside the folder."""
        known = self._known
        is_last = not self._groups or known.opened_at > self._groups[0][0].played[1]
        is_gone = known.opened in known.elsewhere and not os.path.lexists(known.opened)
        return Path(known.opened) if is_last and is_gone else None

    def _goes_on(self, path: Path, game: Game | Outline) -> bool:
        """Whether it can be resumed. A game with no move yet can only if it was the last one opened by name or flag."""
        return not game.ending and (not game.is_untouched or os.path.realpath(path) == self._known.opened)

    def _files_to_use(self, group: list[_File]) -> list[tuple[Path, tuple[Path, ...]]]:
        if len(group) == 1:  # it has no copies, and loading it here too would delay the first screen
            return [(self._shown(group[0].path), ())]
        return [(each.path, each.copies if isinstance(each, Found) else ()) for each in self._load(group)]

    def _in_folder(self) -> Iterator[str]:
        with suppress(OSError), os.scandir(self._real_folder) as entries:
            for entry in entries:
                if may_be_a_save(entry.name):
                    yield os.path.realpath(entry) if entry.is_symlink() else entry.path

    def _file(self, path: str) -> _File | None:
        try:
            status = os.stat(path)  # noqa: PTH116 (a thousand Paths would slow the start)
        except (OSError, ValueError):
            return None
        if not (S_ISREG(status.st_mode) and (found := header.read(path))):
            return None
        # Copying or syncing a file makes it look newer than its last move, and a wrong clock does the opposite.
        played = int(min(found.last_played or status.st_mtime, status.st_mtime)), status.st_mtime
        if path == self._known.opened and self._known.opened_at > played[0]:
            played = max(played, (int(self._known.opened_at), self._known.opened_at))
        return _File(played, path, found)

    def _shown(self, real: str) -> Path:
        """The path to show the player, with any link in the games folder's path left unresolved."""
        path = Path(real)
        return self._folder / path.name if str(path.parent) == self._real_folder else path

    def _load(self, group: list[_File], read: Callable[[Path], Outline] = _read_outline) -> Iterator[Found | Damaged]:
        """The games in files whose headers are alike, each with its copies."""
        games: list[Found] = []
        for path in (self._shown(file.path) for file in group):
            try:
                _add(games, Found(path, read(path)))
            except BadInput as error:
                yield Damaged(path, error)
        yield from games


def _add(games: list[Found], new: Found) -> None:
    """Of two copies, the one that has got further stands for the game."""
    for place, old in enumerate(games):
        if are_copies(old.game, new.game):
            # Between equals, the shorter name is the original: a sync client adds to the name of its copy.
            behind, ahead = sorted((new, old), key=lambda each: (headway(each.game), -len(each.path.name)))
            games[place] = ahead._replace(copies=(*old.copies, behind.path))
            return
    games.append(new)
