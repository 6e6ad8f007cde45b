"""Saving after every answer, and what to ask when that fails."""

import os
from pathlib import Path

from diaz_assist.core.model.questions import OneOf, OwnWords
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue import plain_questions
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.errors import Failure
from diaz_assist.game import games_folder
from diaz_assist.game.game import Game
from diaz_assist.game.game_file import GameFile
from diaz_assist.language.commands import Command
from diaz_assist.views.blocks import LOUD, Block, Paragraph

SECTION = "saving"
NOT_SAVED = say("game-file", "not-saved")


class WhatNow(OneOf[str], choices=("retry", "elsewhere", "quit")): ...


class NewPath(OwnWords): ...


class Autosave:
    """Each method returns what to tell the player. After a save has failed, `prompt` asks what to do.

    A game that `is_tentative` was started by a bare `diaz`. It gets no file until its first answer.
    """

    def __init__(self, game: Game, file: GameFile, *, can_ask: bool, is_tentative: bool) -> None:
        self._game, self.file, self._can_ask, self.is_tentative = game, file, can_ask, is_tentative
        self.prompt: Prompt | None = None
        self.is_saved = True
        self._remembered: Path | None = None

    @property
    def commands(self) -> list[Command]:
        return [Command.BACK, Command.QUIT] if self.prompt and self.prompt.is_text else [Command.QUIT]

    def save(self, file: GameFile | None = None) -> list[Block]:
        """Save to `file` from now on, or else to the usual one."""
        if self.is_tentative:
            if self._game.is_untouched:
                return []
            self.is_tentative = False
            if os.path.lexists(self.file.path):  # another diaz has taken the name meanwhile
                self.file = GameFile(games_folder.unused_path(self._game.started))
        notice = self._write(file or self.file)
        if self.is_saved and self.file.path != self._remembered:
            # At once, and not on leaving: after a kill, the next start could otherwise resume an old copy.
            self._remembered = self.file.path
            if not games_folder.remember(self.file.path, is_opened=self._game.is_untouched or file is not None):
                notice.append(Paragraph(say("game-file", "not-remembered"), LOUD))
        return notice

    def _write(self, file: GameFile) -> list[Block]:
        self.is_saved = False
        try:
            kept = file.save(self._game)
        except (OSError, Failure) as error:
            cause = f"{file.path}: {error.strerror}" if isinstance(error, OSError) else error
            problem = say("game-file", "cannot-save", cause=cause)
            if file is not self.file:
                file.close()
            if not self._can_ask:
                raise Failure(problem) from error
            self.prompt = plain_questions.prompt_for(WhatNow())
            return [Paragraph(f"{problem}.", LOUD)]
        self.prompt, self.is_saved = None, True
        if file is self.file:
            return [Paragraph(say("game-file", "kept", name=kept.name), LOUD)] if kept else []
        self.file.close()
        self.file = file
        return [Paragraph(say("game-file", "moved", path=file.path), LOUD)]

    def take(self, answer: Answer) -> list[Block]:
        if answer.told.text:
            other = GameFile(Path(os.path.expanduser(answer.told.text)))  # noqa: PTH111 (never raises)
            return self.save(self.file if other.path == self.file.path else other)
        if answer.told.choice == "quit":
            raise Failure(NOT_SAVED)
        if answer.told.choice == "retry":
            return self.save()
        self.prompt = plain_questions.prompt_for(NewPath())
        return []

    def obey(self, command: Command) -> list[Block]:
        if command is Command.QUIT:
            raise Failure(NOT_SAVED)
        self.prompt = plain_questions.prompt_for(WhatNow())
        return []
