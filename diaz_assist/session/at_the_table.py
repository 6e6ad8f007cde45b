"""A game at the table: take each line, save, and tell the player what follows."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import partial

from diaz_assist.core.engine.steps import Move, shown_title
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.invariants import clashes
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.dialogue.offers import Offer, verb_offer
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.game import game_file, games_folder
from diaz_assist.game.game import Game, Step
from diaz_assist.game.replay import Answered, Progress
from diaz_assist.language.commands import Command
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told
from diaz_assist.pace import Pace
from diaz_assist.session.autosave import Autosave
from diaz_assist.session.conversation import Response
from diaz_assist.session.listener import Listener
from diaz_assist.text import capital, shared_start
from diaz_assist.views import transcript
from diaz_assist.views.blocks import LOUD, Block, Paragraph
from diaz_assist.views.game_view import GameView

LONGEST_PAUSE = 15 * 60  # seconds between two answers that still count as play
_say = partial(say, "session")


class Session(Listener):
    def __init__(self, game: Game, autosave: Autosave, pace: Pace) -> None:
        self.game, self.autosave = game, autosave
        self._deck = OpenDeck(game.rules, f"{game.started} {game.id}")
        super().__init__(self._deck.cards, pace)
        self._counted_until = time.monotonic()
        self._results: Counter[str] | None = None
        self._new_events = len(game.steps[-1].events) if len(game.steps) == 1 else 0  # the setup is still news
        self._held_back = Response()  # until its answer is saved

    def close(self) -> None:
        self.autosave.file.close()

    @property
    def prompt(self) -> Prompt | None:
        return None if self._has_quit else self.autosave.prompt or self.game.prompt

    @property
    def allowed(self) -> Sequence[Command]:
        return self.autosave.commands if self.autosave.prompt else list(Command)

    @property
    def commands(self) -> Sequence[Offer]:
        game = self.game
        if self.autosave.prompt or not game.prompt.is_menu:
            return super().commands
        steps = [Command.BACK, Command.UNDO] * game.can_go_back + [Command.REDO] * game.can_redo
        return list(map(verb_offer, [*steps, Command.WHY, Command.TABLE, Command.HELP, Command.QUIT]))

    def warnings(self) -> list[Block]:
        """What is amiss with the record."""
        game = self.game
        warnings = [_say("clash", clash=capital(clash)) for clash in clashes(game.table).values()]
        if game.asked_again:
            warnings.append(_say("starts-over"))
        if game.typed_before:
            warnings.append(_say("typed-before", lines=" / ".join(game.typed_before)))
        return [Paragraph(each, LOUD) for each in warnings]

    def recap(self) -> list[Block]:
        """The step in progress, so far."""
        return transcript.happenings(self.game.step_start, self.game.progress.trail, self.game.rules)

    @property
    def view(self) -> GameView:
        return GameView(self.game, self._new_events, self.results)

    @property
    def results(self) -> Counter[str]:
        """The player's games by result, once this one is over."""
        if not self.game.table.winner:
            self._results = None
        elif self._results is None:
            self._results = games_folder.results()
        return self._results or Counter()

    def look_ahead(self, answer: Answer) -> Progress | None:
        return None if self.autosave.prompt else self.game.look_ahead(answer)

    def answer(self, *answers: Answer) -> Response:
        if self.autosave.prompt:
            self._deck.follow([], [])  # whatever stopped the save may have stopped a lesson too
            return self._once_saved(self.autosave.take(*answers))
        game, table = self.game, self.game.table
        # A player who is asked more about a card still holds it, and has yet to carry out its order.
        still_new = self._new_events if isinstance(game.prompt.question, Look) else 0
        news = [item for answer in answers for item in game.take(answer)]
        self._deck.follow([], [event for event in news if isinstance(event, Learnt)])
        self._new_events = still_new + len([event for event in news if not isinstance(event, Answered)])
        blocks: list[Block] = []
        if not game.answers and game.steps[-1].title == Move.HIT:
            from diaz_assist.core.clauses.partner import abilities  # late: the first screen need not wait for it

            blocks += [Paragraph(str(each), lead="  - ") for each in abilities(game.table)]
        return self._save(Response("notice", blocks, happened=transcript.happenings(table, news, game.rules)))

    def obey(self, command: Command, told: Told) -> Response:
        from diaz_assist.reports.log import log_page  # late, as above
        from diaz_assist.views import pages, why

        game = self.game
        if self.autosave.prompt:
            return self._once_saved(self.autosave.obey(command))
        match command:
            case Command.TABLE:
                return Response("page", pages.show_table(game.table, game.rules))
            case Command.ODDS:
                return Response("page", pages.odds_chart(game.rules))
            case Command.WHY:
                return Response("page", why.why(game))
            case Command.LOG:
                return Response("page", log_page(game), opens_at_end=True)
            case Command.PACE:
                self.pace = game.chosen_pace = Pace.QUICK if self.pace is Pace.GUIDED else Pace.GUIDED
                return self._save(Response("notice", [Paragraph(_say(self.pace), LOUD)]))
            case Command.BACK | Command.UNDO | Command.REDO:
                return self._back_undo_or_redo(command, self._steps(command, told))
        return super().obey(command, told)

    def _save(self, response: Response) -> Response:
        """Save first, so that whatever the player sees is already on the disk."""
        self._count_time()
        news = [Paragraph(each, LOUD) for each in self._deck.news()]
        self._held_back = response._replace(blocks=[*news, *response.blocks])
        return self._once_saved(self.autosave.save())

    def _count_time(self) -> None:
        seconds = int(time.monotonic() - self._counted_until)
        self._counted_until += seconds
        self.game.seconds_played += min(seconds, LONGEST_PAUSE)
        self.game.last_played = game_file.now()

    def _once_saved(self, notice: Sequence[Block]) -> Response:
        if self.autosave.prompt:
            return Response("notice", notice)
        return self._held_back._replace(blocks=[*notice, *self._held_back.blocks])

    def _steps(self, command: Command, told: Told) -> int:
        """How many steps a command takes back or plays again."""
        game = self.game
        if told.turn:
            if told.turn > game.table.turn or not (count := game.steps_since(told.turn)):
                raise Refusal(_say("no-such-turn", turn=game.table.turn))
            return count
        most = len(game.undone) if command is Command.REDO else game.steps_since(0)
        if (told.steps or 0) > most:
            raise Refusal(_say("too-many-steps", count=most, command=command))
        return told.steps or 1

    def _back_undo_or_redo(self, command: Command, count: int) -> Response:
        from diaz_assist.views.undo import moves  # late, as above

        game, forward = self.game, command is Command.REDO
        if not (game.can_redo if forward else game.can_go_back):
            return Response("notice", [Paragraph(_say("nothing-to-redo" if forward else "at-the-start"), LOUD)])
        taught = game.lessons()
        before, step = game.snapshot(), game.undone[-1] if forward else None
        for _ in range(count):
            {Command.BACK: game.back, Command.UNDO: game.undo, Command.REDO: game.redo}[command]()
        forgotten = self._follow_lessons(taught, is_redo=forward)
        step, self._new_events = step or game.undone[-1], 0
        what = (
            _say("redo-steps" if forward else "steps", count=count, turn=game.table.turn)
            if count > 1
            else _in_words(step)
        )
        done = _say(Command.UNDO if command is Command.BACK and not step.answers else command, what=what)
        lines = [Paragraph(move, LOUD, "  - ") for move in moves(before, game, forward=forward)]
        is_step_reopened = game.asked_again or (command is Command.BACK and step.title)
        warnings, recap = (self.warnings(), self.recap()) if is_step_reopened else ([], [])
        heading = Paragraph(_say("on-the-table" if lines else "nothing-moves", done=done))
        is_one_answer = command is Command.BACK and step.answers and not game.asked_again
        line = self.give_back(step.answers[len(game.answers)]) if is_one_answer else ""
        blocks = [heading, *lines, *(Paragraph(each, LOUD) for each in forgotten), *warnings]
        return self._save(Response("checklist" if lines else "notice", blocks, line=line, recap=recap))

    def _follow_lessons(self, taught: Sequence[Learnt], *, is_redo: bool) -> list[str]:
        """Returns what to say of the cards that the deck forgets, since another game may be using them."""
        from diaz_assist.views.undo import forgotten  # late, as above

        lessons = self.game.lessons()
        numbers = [each.number for each in taught[shared_start(taught, lessons) :]]
        before = self._deck.cards() if numbers else {}
        self._deck.follow(taught, lessons, is_redo=is_redo)
        return forgotten(numbers, before, self._deck.cards()) if numbers else []


def _in_words(step: Step) -> str:
    if not step.title:
        return _say("last-answers")
    return _say("step", title=shown_title(step.title), turn=step.turn)
