"""A game at the table: take each line, save, and tell the player what follows."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from diaz_assist.core.engine.steps import shown_title
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.invariants import clashes
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.game import game_file, games_folder
from diaz_assist.game.game import Game, Step
from diaz_assist.game.replay import Answered
from diaz_assist.language.commands import Command, LongUndo
from diaz_assist.language.reader import Dialect, Line, Offer
from diaz_assist.language.refusals import NotHere
from diaz_assist.pace import Pace
from diaz_assist.terminal.screen.dialogue import END_OF_PAGE, Reply, Told
from diaz_assist.terminal.screen.printing import Screen
from diaz_assist.terminal.session.autosave import Autosave
from diaz_assist.terminal.views import status, table_screen, transcript
from diaz_assist.terminal.views.blocks import LOUD, Block, Paragraph
from diaz_assist.text import capital

LONGEST_PAUSE = 15 * 60  # seconds between two answers that still count as play
_say = partial(say, "session")


class Session:
    def __init__(
        self,
        game: Game,
        autosave: Autosave,
        dialect: Dialect,
        log_page: Callable[[Game], list[Block]],
        *,
        is_live: bool,
    ) -> None:
        self._log_page = log_page
        self.game, self.autosave, self._dialect, self._is_live = game, autosave, dialect, is_live
        self._deck = OpenDeck(game.rules, f"{game.started} {game.id}")
        self._counted_until = time.monotonic()
        self._has_quit = False
        self._results: Counter[str] | None = None
        self._new_events = len(game.steps[-1].events) if len(game.steps) == 1 else 0  # the setup is still news
        self._untold = Told()  # held back until its answer is saved

    @property
    def prompt(self) -> Prompt | None:
        return None if self._has_quit else self.autosave.prompt or self.game.prompt

    @property
    def commands(self) -> Sequence[Command]:
        return self.autosave.commands if self.autosave.prompt else list(Command)

    def recap(self) -> list[Block]:
        """Warnings about the record and, in plain mode, the step in progress so far."""
        game = self.game
        trail = [] if self._is_live else transcript.happenings(game.step_start, game.progress.trail, game.rules)
        warnings = [Paragraph(_say("clash", clash=capital(clash)), LOUD) for clash in clashes(game.table).values()]
        return [Paragraph(_say("starts-over"), LOUD), *warnings, *trail] if game.asked_again else [*warnings, *trail]

    def preamble(self) -> Sequence[Block]:
        # Only the menu gets the status. Plain mode cannot erase, so at every question it would bury the orders.
        game = self.game
        if game.table.winner and not game.answers:
            return [Paragraph(), *table_screen.ending(game, self.results)]
        if self.autosave.prompt or not game.prompt.is_menu:
            return ()
        cards = status.Tableaus.of(game.table).in_full() if game.pace is Pace.QUICK else []
        return [Paragraph(), *table_screen.standing(game, Screen().width), *cards]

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

    def _line(self, typed: str) -> Line:
        return Line(typed, self._dialect, self._deck.cards)

    def preview(self, typed: str) -> str:
        if self.autosave.prompt:
            return self.autosave.prompt.grammar.read(self._line(typed)).reading
        return self.game.preview(self._line(typed))

    def offers(self, typed: str) -> Sequence[Offer]:
        return (
            self.autosave.prompt.grammar.offers(typed) if self.autosave.prompt else self.game.offers(self._line(typed))
        )

    def take(self, reply: Reply) -> Told:
        game = self.game
        if self.autosave.prompt:
            return self._once_saved(self.autosave.take(reply))
        match reply:
            case Command.QUIT:
                self._has_quit = True
                return Told()
            case Command.LOG:
                return Told("page", self._log_page(game), END_OF_PAGE)
            case Command.HELP | Command.TABLE | Command.ODDS | Command.WHY:
                from diaz_assist.terminal.session.look_ups import (
                    page_for,  # late: the first screen need not wait for it
                )

                return page_for(reply, game, self.commands)
            case Command.PACE:
                return self._switch_pace()
            case Command():
                return self._back_undo_or_redo(reply)
            case LongUndo():
                return self._undo_several(reply)
        return self._answer(reply)

    def _save(self, told: Told) -> Told:
        """Save first, so that whatever the player sees is already on the disk."""
        self._count_time()
        self._untold = told._replace(blocks=[*(Paragraph(each, LOUD) for each in self._deck.news()), *told.blocks])
        return self._once_saved(self.autosave.save())

    def _count_time(self) -> None:
        seconds = int(time.monotonic() - self._counted_until)
        self._counted_until += seconds
        self.game.seconds_played += min(seconds, LONGEST_PAUSE)
        self.game.last_played = game_file.now()

    def _once_saved(self, notice: Sequence[Block]) -> Told:
        if self.autosave.prompt:
            return Told("notice", notice)
        return self._untold._replace(blocks=[*notice, *self._untold.blocks])

    def _answer(self, typed: str) -> Told:
        table = self.game.table
        news = self.game.answer(self._line(typed))
        self._deck.follow([], [event for event in news if isinstance(event, Learnt)])
        self._new_events = len([event for event in news if not isinstance(event, Answered)])
        return self._save(Told("notice", [] if self._is_live else transcript.happenings(table, news, self.game.rules)))

    def _switch_pace(self) -> Told:
        game = self.game
        game.set_pace(Pace.QUICK if game.pace is Pace.GUIDED else Pace.GUIDED)
        game.chosen_pace = game.pace
        return self._save(Told("notice", [Paragraph(_say(game.pace), LOUD)]))

    def _undo_several(self, undo: LongUndo) -> Told:
        game = self.game
        count = game.steps_since(undo.turn) if undo.turn else undo.steps
        if undo.turn > game.table.turn or not count:
            raise NotHere.saying("no-such-turn", turn=game.table.turn)
        if count > (most := game.steps_since(0)):
            raise NotHere.saying("too-many-steps", count=most)
        return self._back_undo_or_redo(Command.UNDO, count)

    def _back_undo_or_redo(self, command: Command, count: int = 1) -> Told:
        from diaz_assist.terminal.views.undo import Position, moves  # late, as above

        game, forward = self.game, command is Command.REDO
        if not (game.can_redo if forward else game.can_go_back):
            return Told("notice", [Paragraph(_say("nothing-to-redo" if forward else "at-the-start"), LOUD)])
        taught = game.lessons()
        before, step = Position.of(game), game.undone[-1] if forward else None
        for _ in range(count):
            {Command.BACK: game.back, Command.UNDO: game.undo, Command.REDO: game.redo}[command]()
        self._deck.follow(taught, game.lessons(), is_redo=forward)
        step, self._new_events = step or game.undone[-1], 0
        what = _say("steps", count=count, turn=game.table.turn) if count > 1 else _in_words(step)
        done = _say(command.name.lower(), what=what)
        lines = [Paragraph(move, LOUD, "  - ") for move in moves(before, Position.of(game), forward=forward)]
        recap = self.recap() if game.asked_again or (command is Command.BACK and step.title) else []
        heading = Paragraph(_say("on-the-table" if lines else "nothing-moves", done=done))
        return self._save(Told("checklist" if lines else "notice", [heading, *lines, *recap]))


def _in_words(step: Step) -> str:
    if not step.title:
        return _say("last-answers")
    title = shown_title(step.title)
    return _say("step", title=title, turn=step.turn) if step.turn else title
