"""`diaz resolve` with no file: one ruling, by question and answer."""

from collections.abc import Iterator, Sequence

from diaz_assist.core.engine import one_off
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.dialogue.answering import Prompting, prompting
from diaz_assist.dialogue.by_pace import answerer_for
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.game.replay import Answered, Progress, advance, offers, reading, replay
from diaz_assist.language.commands import Command, LongUndo
from diaz_assist.language.reader import Dialect, Line, Offer
from diaz_assist.language.refusals import NotHere
from diaz_assist.pace import Pace
from diaz_assist.terminal.screen.dialogue import Reply, Told
from diaz_assist.terminal.views import transcript
from diaz_assist.terminal.views.blocks import LOUD, Block, Paragraph
from diaz_assist.terminal.views.help import help_for
from diaz_assist.terminal.views.why import why_these


class OneRuling:
    commands: Sequence[Command] = (Command.BACK, Command.WHY, Command.HELP, Command.QUIT)

    def __init__(
        self, rules: Switches, seed: int, pace: Pace, dialect: Dialect, regime: Regime | None, *, is_live: bool
    ) -> None:
        self._rules, self._seed, self._pace, self._regime = rules, seed, pace, regime
        self._dialect, self._is_live, self._has_quit = dialect, is_live, False
        self._deck = OpenDeck(rules)
        self._taught: list[Learnt] = []
        self._go_to(())

    def _start(self) -> tuple[Prompting[Order], Context]:
        game = Context(Table(), self._rules, self._seed, knows_diaz=False)
        procedure = one_off.decide(game, lists_cards=self._pace is Pace.GUIDED, regime=self._regime)
        return prompting(procedure, answerer_for(self._pace, game)), game

    def _replay(self, answers: tuple[str, ...]) -> Progress:
        return replay(*self._start(), answers)

    def _go_to(self, answers: tuple[str, ...]) -> None:
        procedure, self.game = self._start()
        self._progress = replay(procedure, self.game, answers)
        before, self._taught = self._taught, [event for event in self.game.events if isinstance(event, Learnt)]
        self._deck.follow(before, self._taught)

    @property
    def order(self) -> Order | None:
        """None if the player left before the decision."""
        order: Order | None = self._progress.result
        return order

    @property
    def prompt(self) -> Prompt | None:
        return None if self._has_quit else self._progress.prompt

    def _line(self, typed: str) -> Line:
        return Line(typed, self._dialect, self._deck.cards)

    def preview(self, typed: str) -> str:
        return reading(self._progress, advance(self._replay, self._progress, self._line(typed)))

    def offers(self, typed: str) -> Sequence[Offer]:
        return offers(self._replay, self._progress, self._line(typed))

    def take(self, reply: Reply) -> Told:
        assert self.prompt
        match reply:
            case Command.QUIT:
                self._has_quit = True
                return Told()
            case Command.HELP:
                return Told("page", help_for(self.prompt, self.commands))
            case Command.WHY:
                return Told("page", why_these(self.game.events))
            case Command.BACK:
                notice = say("session", "back" if self._progress.answers else "first-question")
                self._go_to(self._progress.answers[:-1])
                return Told("notice", [Paragraph(notice)])
            case Command() | LongUndo():
                return Told("notice", [Paragraph(NotHere.saying("only-in-a-game").sentence)])
        return self.answer(self._line(reply))

    def answer(self, line: Line) -> Told:
        told = len(self._progress.trail)
        self._go_to(advance(self._replay, self._progress, line).answers)
        return Told(
            "notice",
            [*(Paragraph(each, LOUD) for each in self._deck.news()), *(() if self._is_live else self.so_far(told))],
        )

    def so_far(self, start: int = 0) -> list[Block]:
        """The answers and the orders."""
        trail = self._progress.trail[start:]
        return [
            block
            for item in trail
            for block in ([transcript.said(item)] if isinstance(item, Answered) else transcript.decision([item]))
        ]

    def preamble(self) -> Sequence[Block]:
        return ()

    def layouts(self, notice: Sequence[Block], width: int) -> Iterator[list[Block]]:
        blocks = [*self.so_far(), *notice]
        return (blocks[dropped:] for dropped in range(len(blocks)))
