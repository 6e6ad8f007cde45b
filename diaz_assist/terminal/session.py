"""The loop at the table: ask, save, tell. What the first screen does not need is imported late."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.game.game import Game
from diaz_assist.game.replay import Answered
from diaz_assist.model.events import Learnt
from diaz_assist.model.invariants import clashes
from diaz_assist.pace import Pace
from diaz_assist.present import pages, status, table_screen, transcript
from diaz_assist.present.blocks import LOUD, Block, Line
from diaz_assist.present.commands import Command, is_menu
from diaz_assist.storage import clock, games_folder
from diaz_assist.terminal.dialogue import END_OF_PAGE, Told
from diaz_assist.terminal.saving import Saver
from diaz_assist.terminal.screen import Screen
from diaz_assist.terminal.teaching import OpenDeck
from diaz_assist.text import capital

STARTS_OVER = Line("This step's saved answers do not fit the questions, so it starts over.", LOUD)
LONGEST_PAUSE = 15 * 60  # seconds between two answers that still count as play
PACES = {
    Pace.GUIDED: "Guided pace: one fact a question.",
    Pace.QUICK: "Quick pace: one line for a card, and one key for a target.",
}


class Session:
    def __init__(self, game: Game, saver: Saver, *, is_live: bool) -> None:
        self.game, self.saver, self._is_live = game, saver, is_live
        self._deck = OpenDeck(game.rules, f"{game.started} {game.id}")
        self._counted_until = time.monotonic()
        self._has_quit = False
        self._results: Counter[str] | None = None
        self._new_events = len(game.steps[-1].events) if len(game.steps) == 1 else 0  # the checklist stands out
        self._untold: Sequence[Block] = ()  # waits for its answer to be saved

    @property
    def prompt(self) -> Prompt | None:
        return None if self._has_quit else self.saver.prompt or self.game.prompt

    @property
    def commands(self) -> Sequence[Command]:
        return self.saver.commands if self.saver.prompt else list(Command)

    def recap(self) -> list[Block]:
        """The step in progress, which the live screen shows anyway."""
        game = self.game
        trail = [] if self._is_live else transcript.happenings(game.step_start, game.progress.trail, game.rules)
        warnings = [Line(f"{capital(clash)}. Use fix.", LOUD) for clash in clashes(game.table).values()]
        return [STARTS_OVER, *warnings, *trail] if game.asked_again else [*warnings, *trail]

    def preamble(self) -> Sequence[Block]:
        # Lines cannot be erased here, so the status would bury the orders if it came with every question.
        game = self.game
        if game.table.winner and not game.answers:
            return [Line(), *table_screen.ending(game, self.results)]
        if self.saver.prompt or not is_menu(game.prompt):
            return ()
        cards = status.Tableaus.of(game.table).in_full() if game.pace is Pace.QUICK else []
        return [Line(), *table_screen.standing(game, Screen().width), *cards]

    def layouts(self, notice: Sequence[Block], width: int) -> Iterator[list[Block]]:
        return table_screen.layouts(self.game, self._new_events, notice, width, self.results)

    @property
    def results(self) -> Counter[str]:
        """The player's games by result, once this one is over."""
        if not self.game.table.winner:
            self._results = None
        elif self._results is None:
            self._results = games_folder.results()
        return self._results or Counter()

    def preview(self, keys: str) -> str:
        return self.game.prompt.read(self._deck.recall(self.game.prompt, keys)).echo

    def take(self, reply: str | Command) -> Told:
        game = self.game
        if self.saver.prompt:
            return self._once_saved(self.saver.take(reply))
        match reply:
            case Command.QUIT:
                self._has_quit = True
                return Told()
            case Command.HELP:
                from diaz_assist.present.help import help_for

                return Told("page", help_for(game.prompt, self.commands))
            case Command.TABLE:
                return Told("page", pages.show_table(game.table, game.rules))
            case Command.LOG:
                from diaz_assist.present.log import log_page

                return Told("page", log_page(game), END_OF_PAGE)
            case Command.ODDS:
                return Told("page", pages.odds_chart(game.rules))
            case Command.PACE:
                return self._switch_pace()
            case Command():
                return self._travel(reply)
        return self._answer(self._deck.recall(game.prompt, reply))

    def _save(self, blocks: Sequence[Block]) -> Told:
        """Save before telling, so that an answer on the screen is an answer on the disk."""
        self._count_time()
        self._untold = [*self._deck.news(), *blocks]
        return self._once_saved(self.saver.save())

    def _count_time(self) -> None:
        seconds = int(time.monotonic() - self._counted_until)
        self._counted_until += seconds
        self.game.seconds_played += min(seconds, LONGEST_PAUSE)
        self.game.last_played = clock.now()

    def _once_saved(self, notice: Sequence[Block]) -> Told:
        return Told("notice", notice if self.saver.prompt else [*notice, *self._untold])

    def _answer(self, keys: str) -> Told:
        game = self.game
        table, said = game.table, Answered(game.prompt, game.prompt.read(keys))
        events = game.answer(keys)
        self._deck.follow([], [event for event in events if isinstance(event, Learnt)])
        self._new_events = len(events)
        return self._save([] if self._is_live else transcript.happenings(table, [said, *events], game.rules))

    def _switch_pace(self) -> Told:
        game = self.game
        game.set_pace(Pace.QUICK if game.pace is Pace.GUIDED else Pace.GUIDED)
        game.chosen_pace = game.pace
        return self._save([Line(PACES[game.pace], LOUD)])

    def _travel(self, command: Command) -> Told:
        from diaz_assist.present.undo import Position, moves

        game, forward = self.game, command is Command.REDO
        if not (game.can_redo if forward else game.can_go_back):
            return Told("notice", [Line("Nothing to redo." if forward else "This is the start of the game.", LOUD)])
        taught = game.lessons()
        before, step = Position.of(game), game.undone[-1] if forward else None
        {Command.BACK: game.back, Command.UNDO: game.undo, Command.REDO: game.redo}[command]()
        self._deck.follow(taught, game.lessons(), is_redo=forward)
        step, self._new_events = step or game.undone[-1], 0
        what = f"{step.title} (turn {step.turn})" if step.title and step.turn else step.title or "the last answers"
        done = {Command.BACK: "Back one question.", Command.UNDO: f"Undone: {what}.", Command.REDO: f"Redone: {what}."}
        lines = [Line(move, LOUD, "  - ") for move in moves(before, Position.of(game), forward=forward)]
        recap = self.recap() if game.asked_again or (command is Command.BACK and step.title) else []
        return self._save([Line(f"{done[command]} {'On the table:' if lines else 'Nothing moves.'}"), *lines, *recap])
