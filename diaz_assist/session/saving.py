"""Saving after every answer, and what to ask when that fails."""

import os
from pathlib import Path

from diaz_assist.answerers.prompts import Prompt, prompt_for
from diaz_assist.errors import Failure
from diaz_assist.game.game import Game
from diaz_assist.language.commands import Command
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import NotHere
from diaz_assist.model.questions import OneOf, Words
from diaz_assist.rulebook.catalogue import say
from diaz_assist.saves.game_file import GameFile
from diaz_assist.screen.dialogue import Reply
from diaz_assist.views.blocks import LOUD, Block, Paragraph

SECTION = "saving"
NOT_SAVED = say("game-file", "not-saved")


class WhatNow(OneOf[str], topic="save", choices=("retry", "elsewhere", "quit")): ...


class NewPath(Words, topic="path"): ...


class Saver:
    """Each method returns what to tell the player. While a save has failed, `prompt` asks what to do."""

    def __init__(self, game: Game, file: GameFile, *, can_ask: bool) -> None:
        self._game, self.file, self._can_ask = game, file, can_ask
        self.prompt: Prompt | None = None
        self.is_saved = True

    @property
    def commands(self) -> list[Command]:
        return [Command.BACK, Command.QUIT] if self.prompt and self.prompt.topic == NewPath.topic else [Command.QUIT]

    def save(self, file: GameFile | None = None) -> list[Block]:
        file, self.is_saved = file or self.file, False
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
