"""Which answerer a pace uses, and which pace a step was played at."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from diaz_assist.answerers.answering import Answerer
from diaz_assist.answerers.quick_menu import QuickMenu, QuickStep, YourHacendado
from diaz_assist.clauses.setup import StartingRegime
from diaz_assist.engine.steps import Menu
from diaz_assist.model.context import Context
from diaz_assist.model.questions import Question, Reply
from diaz_assist.pace import Pace


def answerer_for(pace: Pace, game: Context) -> Answerer:
    return QuickStep(game) if pace is Pace.QUICK else partial(_guided, game)


def _guided(game: Context, question: Question[Any]) -> Reply | None:
    if isinstance(question, StartingRegime | Menu):
        return None
    from diaz_assist.answerers import guided  # late: the first screen need not wait for it

    return guided.answerer(game)(question)


def pace_of(answers: Sequence[str]) -> Pace:
    """The pace at which a step was begun, which is the pace at which it is replayed."""
    return Pace.QUICK if answers[0].partition("=")[0] in (QuickMenu.topic, YourHacendado.topic) else Pace.GUIDED
