"""Where the player's games and deck are kept."""

import os
from pathlib import Path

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
    from platformdirs import user_data_path

    return user_data_path("diaz-assist", appauthor=False)


def is_listed(name: str) -> bool:
    """Whether a file may be a game or a copy of the deck. A sync client may add to the end of its name."""
    is_backup = name.endswith((".bak", "~")) or ".toml.bak" in name or ".kept-" in name
    return not (is_backup or name.startswith(".") or name == DECK_NAME)
