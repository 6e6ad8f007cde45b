"""The numbered list of `diaz games`."""

import os
from collections.abc import Sequence
from pathlib import Path

from diaz_assist.present.blocks import HEADING, Block, Line, row
from diaz_assist.storage import data_folder, house_rules
from diaz_assist.storage.games_folder import Found


def file_name(path: Path) -> str:
    """Its name if it is in the games folder, and otherwise all of its path."""
    return path.name if path.parent == data_folder.folder() else os.fspath(path)


def level_mark(level: str) -> list[str]:
    """What a game's row says of its rules."""
    if level == house_rules.STANDARD:
        return []
    return [f"{level} (house rules)" if level in house_rules.LEVELS else "(house rules)"]


def numbered(heading: str, games: Sequence[Found], *, start: int) -> list[Block]:
    blocks: list[Block] = [Line(heading, HEADING)]
    for number, (path, game, _) in enumerate(games, start):
        state = game.put_aside or game.table.regime.label
        cells = [f"{game.last_played or game.started:%Y-%m-%d %H:%M}", f"turn {game.table.turn:<2}", f"{state:<17}"]
        cells += [file_name(path), *level_mark(house_rules.level_of(game.rules))]
        blocks.append(row(cells, lead=f"{number:>3}  ", gap="  "))
    return blocks
