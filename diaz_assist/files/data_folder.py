"""Where the player's games and deck are kept."""

import os
import sys
from pathlib import Path

from diaz_assist.errors import BadFolder

NAME = "diaz-assist"
DECK_NAME = "deck.toml"
RECEIPTS_NAME = f".{DECK_NAME}.receipts"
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
    if sys.platform == "win32":  # not in AppData, where uninstalling a Microsoft Store Python deletes what it wrote
        return Path.home() / "Saved Games" / NAME
    # XDG's standard says to ignore a relative path, which an older platformdirs does not.
    return path if (path := _user_data()).is_absolute() else _without_xdg()


def _user_data() -> Path:
    from platformdirs import user_data_path  # not needed with DIAZ_HOME, and it would slow the start

    return user_data_path(NAME, appauthor=False)


def _without_xdg() -> Path:
    return Path.home() / ("Library/Application Support" if sys.platform == "darwin" else ".local/share") / NAME


def earlier_folders() -> list[Path]:
    """The other folders in which a release has kept games on this computer, where DIAZ_HOME did not choose one."""
    if os.environ.get("DIAZ_HOME"):
        return []
    xdg = os.environ.get("XDG_DATA_HOME", "").strip()
    if sys.platform == "win32":
        local = _user_data().parent
        places = [local / NAME, *sorted(local.glob(f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{NAME}"))]
    elif xdg and not Path(xdg).is_absolute():
        places = [Path(xdg, NAME).absolute()]
    else:
        places = [_without_xdg()] if xdg and sys.platform == "darwin" else []  # a Mac once ignored XDG_DATA_HOME
    found = filter(os.path.isdir, places)
    return [place for place in found if os.path.realpath(place) != os.path.realpath(_chosen())]


def may_be_a_save(name: str) -> bool:
    """Whether a file of that name may be a game or a copy of the deck. A sync client can put anything after .toml."""
    is_backup = name.endswith((".bak", "~")) or ".toml.bak" in name or ".kept-" in name
    return not (is_backup or name.startswith(".") or name == DECK_NAME)


def locate(path: Path) -> Path:
    """`path` if it exists, or else the file of that name in the data folder, since our messages give bare names."""
    return inside if not os.path.lexists(path) and os.path.lexists(inside := folder() / path) else path
