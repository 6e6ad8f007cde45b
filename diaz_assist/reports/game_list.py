"""The numbered list of `diaz games`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from diaz_assist.files import data_folder, house_rules
from diaz_assist.game.outline import Outline
from diaz_assist.views.blocks import HEADING, Block, Paragraph, row


def file_name(path: Path) -> str:
    """Its name if it is in the games folder, and otherwise all of its path."""
    return path.name if path.parent == data_folder.folder() else str(path)


def level_mark(level: str) -> list[str]:
    """What a game's row says of its rules."""
    if level == house_rules.STANDARD:
        return []
    return [f"{level} (house rules)" if level in house_rules.LEVELS else "(house rules)"]


class ListedGame(NamedTuple):
    path: Path
    copies: tuple[Path, ...]
    is_put_aside: bool
    cells: list[str]


def entry(path: Path, game: Outline, copies: tuple[Path, ...]) -> ListedGame:
    state = game.put_aside or game.regime.label
    cells = [f"{game.last_played or game.started:%Y-%m-%d %H:%M}", f"turn {game.turn:<2}", f"{state:<17}"]
    cells += [file_name(path), *level_mark(game.level)]
    return ListedGame(path, copies, game.put_aside is not None, cells)


def numbered(heading: str, games: Sequence[ListedGame], *, start: int) -> list[Block]:
    rows = (row(each.cells, lead=f"{number:>3}  ", gap="  ") for number, each in enumerate(games, start))
    return [Paragraph(heading, HEADING), *rows]
