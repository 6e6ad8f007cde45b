"""Saving after every answer, and what to ask when that fails."""

import os
from pathlib import Path

from diaz_assist.core.model.questions import OneOf, Words
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.prompts import Prompt, prompt_for
from diaz_assist.errors import Failure
from diaz_assist.game import games_folder
from diaz_assist.game.game import Game
from diaz_assist.game.game_file import GameFile
from diaz_assist.language.commands import Command
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import NotHere
from diaz_assist.terminal.screen.dialogue import Reply
from diaz_assist.terminal.views.blocks import LOUD, Block, Paragraph

SECTION = "saving"
NOT_SAVED = say("game-file", "not-saved")


class WhatNow(OneOf[str], topic="save", choices=("retry", "elsewhere", "quit")): ...


class NewPath(Words, topic="path"): ...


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
        return [Command.BACK, Command.QUIT] if self.prompt and self.prompt.topic == NewPath.topic else [Command.QUIT]

    def save(self, file: GameFile | None = None) -> list[Block]:
        """Save to `file` from now on, or else to the usual one."""
        if self.is_tentative:
            if self._game.is_untouched:
                return []
            self.is_tentative = False
            if os.path.lexists(self.file.path):  # another diaz has taken the name meanwhile
                self.file = GameFile(games_folder.unused_path(self._game.started))
        told = self._write(file or self.file)
        if self.is_saved and self.file.path != self._remembered:
            # At once, and not on leaving: after a kill, the next start could otherwise resume an old copy.
            self._remembered = self.file.path
            if not games_folder.remember(self.file.path, is_opened=self._game.is_untouched or file is not None):
                told.append(Paragraph(say("game-file", "not-remembered"), LOUD))
        return told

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
            self.prompt = prompt_for(WhatNow())
            return [Paragraph(f"{problem}.", LOUD)]
        self.prompt, self.is_saved = None, True
        if file is self.file:
            return [Paragraph(say("game-file", "kept", name=kept.name), LOUD)] if kept else []
        self.file.close()
        self.file = file
        return [Paragraph(say("game-file", "moved", path=file.path), LOUD)]

    def take(self, reply: Reply) -> list[Block]:
        assert self.prompt
        if not isinstance(reply, str) and reply not in self.commands:
            raise NotHere(say("game-file", "save-first", command=reply.word))
        answer = self.prompt.grammar.read(Line(reply)).value if isinstance(reply, str) else reply
        if isinstance(answer, str) and self.prompt.topic == NewPath.topic:
            other = GameFile(Path(os.path.expanduser(answer)))  # noqa: PTH111 (never raises)
            return self.save(self.file if other.path == self.file.path else other)
        if answer in ("quit", Command.QUIT):
            raise Failure(NOT_SAVED)
        if answer == "retry":
            return self.save()
        self.prompt = prompt_for(NewPath() if answer == "elsewhere" else WhatNow())
        return []
