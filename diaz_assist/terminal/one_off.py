"""A one-off decision by question and answer."""

from collections.abc import Iterator, Sequence

from diaz_assist.answerers.answering import prompting
from diaz_assist.answerers.prompts import Prompt
from diaz_assist.engine import one_off
from diaz_assist.game.pace import answerer_for
from diaz_assist.game.replay import Answered, entry, replay
from diaz_assist.model.context import Context
from diaz_assist.model.events import Learnt
from diaz_assist.model.orders import Order
from diaz_assist.model.table import Table
from diaz_assist.pace import Pace
from diaz_assist.present import transcript
from diaz_assist.present.blocks import Block, Line
from diaz_assist.present.commands import Command
from diaz_assist.present.help import help_for
from diaz_assist.rulebook.switches import Switches
from diaz_assist.terminal.dialogue import Told
from diaz_assist.terminal.teaching import OpenDeck


class OneOff:
    commands: Sequence[Command] = (Command.BACK, Command.HELP, Command.QUIT)

    def __init__(self, rules: Switches, seed: int, pace: Pace, *, is_live: bool) -> None:
        self._rules, self._seed, self._pace = rules, seed, pace
        self._is_live, self._has_quit = is_live, False
        self._deck = OpenDeck(rules)
        self._taught: list[Learnt] = []
        self._replay([])

    def _replay(self, answers: list[str]) -> None:
        game = Context(Table(), self._rules, self._seed, knows_diaz=False)
        procedure = one_off.decide(game, lists_cards=self._pace is Pace.GUIDED)
        self._progress = replay(prompting(procedure, answerer_for(self._pace, game)), game, answers)
        self.game, self._answers = game, answers
        before, self._taught = self._taught, [event for event in game.events if isinstance(event, Learnt)]
        self._deck.follow(before, self._taught)

    @property
    def order(self) -> Order | None:
        """None if the player left before the decision."""
        order: Order | None = self._progress.result
        return order

    @property
    def prompt(self) -> Prompt | None:
        return None if self._has_quit else self._progress.prompt

    def preview(self, keys: str) -> str:
        assert self.prompt
        return self.prompt.read(self._deck.recall(self.prompt, keys)).echo

    def take(self, reply: str | Command) -> Told:
        assert self.prompt
        match reply:
            case Command.QUIT:
                self._has_quit = True
                return Told()
            case Command.HELP:
                return Told("page", help_for(self.prompt, self.commands))
            case Command.BACK:
                notice = "Back one question." if self._answers else "This is the first question."
                self._replay(self._answers[:-1])
                return Told("notice", [Line(notice)])
            case Command():
                return Told("notice", [Line("That key works only in a game.")])
        told = len(self._progress.trail)
        self._replay([*self._answers, entry(self.prompt, self.prompt.read(self._deck.recall(self.prompt, reply)).keys)])
        return Told("notice", [*self._deck.news(), *(() if self._is_live else self.so_far(told))])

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
