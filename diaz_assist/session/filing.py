"""Saving so that the game is found again: no file for a game that is never touched, and a note of any other."""

import os
from pathlib import Path

from diaz_assist.game.game import Game
from diaz_assist.rulebook.catalogue import say
from diaz_assist.saves import games_folder
from diaz_assist.saves.game_file import GameFile
from diaz_assist.session.saving import Saver
from diaz_assist.views.blocks import LOUD, Block, Paragraph


class Filer(Saver):
    """A game that `is_tentative` was not asked for, and gets its file with its first answer."""

    def __init__(self, game: Game, file: GameFile, *, can_ask: bool, is_tentative: bool) -> None:
        super().__init__(game, file, can_ask=can_ask)
        self.is_tentative = is_tentative
        self._noted: Path | None = None

    def save(self, file: GameFile | None = None) -> list[Block]:
        if self.is_tentative:
            if self._game.is_untouched:
                return []
            self.is_tentative = False
            if os.path.lexists(self.file.path):  # another diaz has taken the name meanwhile
                self.file = GameFile(games_folder.unused_path(self._game.started))
        told = super().save(file)
        if not self.is_saved or self.file.path == self._noted:
            return told
        # Noted before the answer is shown, so that a kill cannot leave an old copy in this file's place.
        self._noted = self.file.path
        if games_folder.remember(self.file.path, is_opened=self._game.is_untouched or file is not None):
            return told
        return [*told, Paragraph(say("game-file", "not-remembered"), LOUD)]
