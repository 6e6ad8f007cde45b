"""Where the player's games and deck are kept."""

import os
import sys
from pathlib import Path

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.errors import BadFolder

DECK_NAME = "deck.toml"
ADVICE = "set DIAZ_HOME to a folder that you can use"


def folder() -> Path:
    """It may not exist yet."""
    path = _chosen()
    try:
        os.scandir(f"{path}{os.sep}.").close()  # the dot needs the right to enter it, as well as to list it
    except FileNotFoundError:
        pass
    except OSError as error:
        raise BadFolder(f"{path}: cannot hold your games: {error.strerror}; {ADVICE}") from error
    return path


def _chosen() -> Path:
    if home := os.environ.get("DIAZ_HOME"):
        try:
            return Path(home).expanduser()
        except RuntimeError as error:
            raise BadFolder(f"{home}: cannot hold your games: there is no such home folder; {ADVICE}") from error
    from platformdirs import user_data_path  # not needed with DIAZ_HOME, and it would slow the start

    return user_data_path("diaz-assist", appauthor=False)


def may_be_a_save(name: str) -> bool:
    """Whether a file of that name may be a game or a copy of the deck. A sync client can put anything after .toml."""
    is_backup = name.endswith((".bak", "~")) or ".toml.bak" in name or ".kept-" in name
    return not (is_backup or name.startswith(".") or name == DECK_NAME)


def locate(path: Path) -> Path:
    """`path` if it exists, or else the file of that name in the data folder, since our messages give bare names."""
    return inside if not os.path.lexists(path) and os.path.lexists(inside := folder() / path) else path


def old_folder_notice() -> list[str]:
    """On a Mac, an older platformdirs ignored XDG_DATA_HOME. This points to any files that it left in the old place."""
    if sys.platform == "darwin" and not os.environ.get("DIAZ_HOME"):
        old = Path.home() / "Library/Application Support/diaz-assist"
        if old.resolve() != folder().resolve() and any(old.glob("*.toml")):
            return [say("game-file", "old-folder", old=old, new=folder())]
    return []
