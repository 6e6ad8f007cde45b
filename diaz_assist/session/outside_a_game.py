"""A dialogue with no game: it saves nothing but what it teaches the deck."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial, reduce

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Learnt
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.deck.during_a_game import OpenDeck
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.game.replay import Progress, advance, replay
from diaz_assist.language.commands import Command
from diaz_assist.pace import Pace
from diaz_assist.session.listener import Listener
from diaz_assist.views.blocks import LOUD, Block, Paragraph


def lessons_in(progress: Progress) -> list[Learnt]:
    return [event for event in progress.events if isinstance(event, Learnt)]


class OutsideAGame(Listener):
    def __init__(self, rules: Switches, seed: int, pace: Pace) -> None:
        self._rules, self._seed, self._deck = rules, seed, OpenDeck(rules)
        super().__init__(self._deck.cards, pace)
        self.progress = self._replay(())

    @abstractmethod
    def procedure(self, talk: Dialogue) -> Asking[object]: ...

    def _replay(self, answers: Sequence[Answer]) -> Progress:
        return replay(self.procedure, Context(Table(), self._rules, self._seed, knows_diaz=False), answers)

    @property
    def prompt(self) -> Prompt | None:
        return None if self._has_quit else self.progress.prompt

    @property
    def allowed(self) -> Sequence[Command]:
        return Command.BACK, Command.HELP, Command.QUIT

    def look_ahead(self, answer: Answer) -> Progress:
        return advance(self._replay, self.progress, answer)

    def _after(self, answers: Sequence[Answer]) -> Progress:
        return reduce(partial(advance, self._replay), answers, self.progress)

    def _go_to(self, progress: Progress) -> list[Block]:
        """Returns any news of the deck."""
        self._deck.follow(lessons_in(self.progress), lessons_in(progress))
        self.progress = progress
        return [Paragraph(each, LOUD) for each in self._deck.news()]
