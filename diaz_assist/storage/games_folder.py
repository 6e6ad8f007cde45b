"""The folder that holds the player's games."""

import os
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

from diaz_assist.errors import BadInput
from diaz_assist.storage import game_file, game_format, toml_files
from diaz_assist.storage.data_folder import DECK_NAME, folder


def newest_first() -> list[Path]:
    paths = (path for path in folder().glob("*.toml") if not path.name.startswith(".") and path.name != DECK_NAME)
    return sorted(paths, key=lambda path: (path.lstat().st_mtime_ns, path.name), reverse=True)


def unused_path(now: datetime) -> Path:
    paths = (folder() / f"{now:%Y-%m-%d}-game-{nth}.toml" for nth in count(1))
    return next(path for path in paths if not os.path.lexists(path) and not os.path.lexists(game_file.backup_of(path)))


def unfinished(warn: Callable[[BadInput], None]) -> game_file.Opened | None:
    """The unfinished game that was played last. A bad file is reported and passed over."""
    latest_is_bad = None
    for place, path in enumerate(newest_first()):
        try:
            # The latest is always read whole, so that damage to it is never passed over in silence.
            if place and game_format.says_finished(toml_files.read_bytes(path, game_file.LARGEST_MEGABYTES)):
                continue
            opened = game_file.open_game(path)
        except BadInput as error:
            warn(error)
            latest_is_bad = latest_is_bad or not place
            continue
        if not opened.game.table.winner:
            return opened
        opened.file.close()
    if latest_is_bad:
        raise BadInput("Your latest game cannot be opened. To leave it and start another: diaz play --new")
    return None
