"""Which answerer a pace uses, and which pace a step was played at."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from diaz_assist.core.clauses.setup import StartingRegime
from diaz_assist.core.engine.steps import Menu, Move
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.questions import Question, Reply
from diaz_assist.dialogue.answering import Answerer
from diaz_assist.dialogue.prompts import Put
from diaz_assist.dialogue.quick.menu import QuickMenu, QuickStep, YourHacendado, menu_grammar
from diaz_assist.pace import Pace


def answerer_for(pace: Pace, game: Context) -> Answerer:
    return QuickStep(game) if pace is Pace.QUICK else _GuidedStep(game)


class _GuidedStep:
    def __init__(self, game: Context) -> None:
        self._game = game

    @cached_property
    def _guided(self) -> Answerer:
        from diaz_assist.dialogue.guided.answerer import Guided  # late: the first screen need not wait for it

        return Guided(self._game)

    def __call__(self, question: Question[Any]) -> Reply | None:
        if isinstance(question, Menu):
            grammar = menu_grammar(question, question.choices(), self._game.table, self._game.rules)
            return question.answered_by(Put[Move](question, grammar).ask())
        return None if isinstance(question, StartingRegime | Put) else self._guided(question)


def pace_of(answers: Sequence[str]) -> Pace:
    """The pace at which a step was begun, which is the pace at which it is replayed."""
    return Pace.QUICK if answers[0].partition("=")[0] in (QuickMenu.topic, YourHacendado.topic) else Pace.GUIDED
