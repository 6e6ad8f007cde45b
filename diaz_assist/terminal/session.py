"""The loop at the table: ask, save, tell."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from diaz_assist.answerers.wording import prompt_for
from diaz_assist.errors import Failure
from diaz_assist.game.game import Game
from diaz_assist.game.replay import Answered
from diaz_assist.model.questions import OneOf, Words
from diaz_assist.present.table_moves import Position, moves
from diaz_assist.storage.game_file import GameFile
from diaz_assist.terminal import views
from diaz_assist.terminal.help import help_for
from diaz_assist.terminal.prompts import Command, Prompter
from diaz_assist.terminal.screen import LOUD, QUIET, Line, Screen


class WhatNow(OneOf[str], topic="save", choices=("retry", "elsewhere", "quit")): ...


class NewPath(Words, topic="path"): ...


class Session:
    def __init__(self, game: Game, file: GameFile, screen: Screen, prompter: Prompter) -> None:
        self.game, self.file, self.screen, self.prompter = game, file, screen, prompter
        self._unsaved = False

    def run(self, *, new: bool) -> None:
        try:
            if new:
                self._save()
            self.screen.show(Line(f"{'New game' if new else 'Resuming'}: {self.file.path.name}", QUIET))
            self._recap()
            self._play()
        except KeyboardInterrupt:
            self._sign_off()
            raise
        else:
            self._sign_off()
        finally:
            self.file.close()

    def _play(self) -> None:
        game = self.game
        while True:
            status = [Line(), *views.status(game.table, game.rules)] if game.table.turn else []
            match reply := self.prompter.ask(game.prompt, status):
                case Command.QUIT:
                    return
                case Command.HELP:
                    self.screen.show(*help_for(game.prompt, list(Command)))
                case Command.TABLE:
                    self.screen.show(Line(), *views.show_table(game.table, game.rules))
                case Command.ODDS:
                    self.screen.show(Line(), *views.odds_chart(game.rules))
                case Command():
                    self._travel(reply)
                case _:
                    self._answer(reply)

    def _answer(self, keys: str) -> None:
        game = self.game
        table, said = game.table, Answered(game.prompt, game.prompt.read(keys))
        events = game.answer(keys)
        self._save()  # before the echo, so that an answer on the screen is an answer on the disk
        self.screen.show(*views.happenings(table, [said, *events], game.rules))

    def _travel(self, command: Command) -> None:
        game, forward = self.game, command is Command.REDO
        if not (game.can_redo if forward else game.can_go_back):
            self.screen.show(Line("Nothing to redo." if forward else "This is the start of the game.", LOUD))
            return
        before, step = Position.of(game), game.undone[-1] if forward else None
        {Command.BACK: game.back, Command.UNDO: game.undo, Command.REDO: game.redo}[command]()
        self._save()
        step = step or game.undone[-1]
        what = f"{step.title} (turn {step.turn})" if step.events and step.turn else step.title or "the last answers"
        done = {Command.BACK: "Back one question.", Command.UNDO: f"Undone: {what}.", Command.REDO: f"Redone: {what}."}
        lines = [Line(move, LOUD, "  - ") for move in moves(before, Position.of(game), forward=forward)]
        self.screen.show(Line(f"{done[command]} {'On the table:' if lines else 'Nothing moves.'}"), *lines)
        if game.asked_again or (command is Command.BACK and step.events):
            self._recap()

    def _recap(self) -> None:
        game = self.game
        if game.asked_again:
            self.screen.show(Line("This step's saved answers do not fit the questions, so it starts over.", LOUD))
        self.screen.show(*views.happenings(game.step_start, game.progress.trail, game.rules))

    def _sign_off(self) -> None:
        if self._unsaved:
            self.screen.show(Line("Your last answer was not saved.", LOUD))
            return
        diaz = "diaz" if shutil.which("diaz") else shlex.quote(str(Path(sys.executable).with_name("diaz")))
        verb = f"Read it with: {diaz} log" if self.game.table.winner else f"Go on with: {diaz} play"
        self.screen.unwrapped(f"Saved. {verb} {shlex.quote(str(self.file.path))}")

    def _save(self) -> None:
        file, self._unsaved = self.file, True
        while True:
            try:
                file.save(self.game)
                break
            except (OSError, Failure) as error:
                cause = f"{file.path}: {error.strerror}" if isinstance(error, OSError) else error
                problem = f"Cannot save {cause}. Any earlier save is whole"
                if file is not self.file:
                    file.close()
                if not self.prompter.interactive:
                    raise Failure(problem) from error
                file = self._ask_where(problem)
        self._unsaved = False
        if file is not self.file:
            self.file.close()
            self.file = file
            self.screen.show(Line(f"From now on the game is saved to {file.path}", LOUD))

    def _ask_where(self, problem: str) -> GameFile:
        self.screen.show(Line(f"{problem}.", LOUD))
        while (reply := self.prompter.ask(prompt_for(WhatNow(), "session"))) != "r":
            if reply in ("q", Command.QUIT):
                raise Failure("Your last answer was not saved")
            if reply == "e" and isinstance(path := self.prompter.ask(prompt_for(NewPath(), "session")), str):
                other = GameFile(Path(os.path.expanduser(path.strip())))  # noqa: PTH111 (never raises)
                return self.file if other.path == self.file.path else other
        return self.file
