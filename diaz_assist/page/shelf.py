"""The player's saved games, as the home screen and the record list them."""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from diaz_assist.errors import Failure
from diaz_assist.game.games_folder import Damaged, Found, SavedGames
from diaz_assist.game.outline import Outline
from diaz_assist.reports.game_list import level_mark
from diaz_assist.reports.stats import Stats, Summary


class SavedGame(NamedTuple):
    path: Path
    outline: Outline

    @property
    def ticket(self) -> str:
        """What a form calls it, since a browser must not name a path."""
        return sha256(os.fsencode(self.path)).hexdigest()[:16]

    @property
    def details(self) -> list[str]:
        game = self.outline
        played = f"{game.last_played or game.started:%Y-%m-%d %H:%M}"
        return [played, *filter(None, [game.put_aside]), *level_mark(game.level)]


class Shelf(NamedTuple):
    games: Sequence[SavedGame]  # those that can go on, the one played last first
    troubles: Sequence[str]


def read() -> Shelf:
    try:
        saved = list(SavedGames().not_played_out())
    except Failure as failure:
        return Shelf([], [str(failure)])
    games = [SavedGame(each.path, each.game) for each in saved if isinstance(each, Found)]
    return Shelf(games, [str(each.error) for each in saved if isinstance(each, Damaged)])


def record() -> Stats:
    return Stats(Summary(*each) for each in SavedGames().games() if isinstance(each, Found))
