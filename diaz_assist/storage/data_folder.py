"""Where the player's games and deck are kept."""

import os
from pathlib import Path

DECK_NAME = "deck.toml"


def folder() -> Path:
    if home := os.environ.get("DIAZ_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("diaz-assist", appauthor=False)
