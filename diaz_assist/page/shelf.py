"""The player's saved games, as the home screen and the record list them."""

import os
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from diaz_assist.errors import Failure
from diaz_assist.files import house_rules
from diaz_assist.game import game_file
from diaz_assist.game.game import Game, PutAside
from diaz_assist.game.games_folder import Damaged, SavedGames
from diaz_assist.reports.game_list import level_mark
from diaz_assist.reports.stats import Stats, Summary
from diaz_assist.views.status import Heading, heading


class SavedGame(NamedTuple):
    path: Path
    heading: Heading
    played: datetime
    level: Sequence[str]
    put_aside: PutAside | None

    @property
    def ticket(self) -> str:
        """What a form calls it, since a browser must not name a path."""
        return sha256(os.fsencode(self.path)).hexdigest()[:16]


class Shelf(NamedTuple):
    games: Sequence[SavedGame]  # those that can go on, the one played last first
    troubles: Sequence[str]


def read() -> Shelf:
    games, troubles = [], []
    try:
        for each in SavedGames().not_played_out():
            if isinstance(each, Damaged):
                troubles.append(str(each.error))
            else:
                games.append(_listed(each.path, each.game))
    except Failure as failure:
        troubles.append(str(failure))
    return Shelf(games, troubles)


def _listed(path: Path, game: Game) -> SavedGame:
    level = level_mark(house_rules.level_of(game.rules))
    return SavedGame(path, heading(game.table), game.last_played or game.started, level, game.put_aside)


def take_up(path: Path) -> None:
    file, game = game_file.open_game(path)
    with closing(file):
        game.put_aside, game.last_played = None, game_file.now()
        file.save(game)


def record() -> Stats:
    return Stats(Summary(*each) for each in SavedGames().games() if not isinstance(each, Damaged))
