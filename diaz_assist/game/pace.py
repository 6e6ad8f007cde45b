"""The two paces. They put the same rules to different answerers."""

from collections.abc import Sequence
from enum import StrEnum, auto

from diaz_assist.answerers import guided
from diaz_assist.answerers.answering import Answerer
from diaz_assist.answerers.quick import Quick, QuickMenu
from diaz_assist.model.context import Context


class Pace(StrEnum):
    GUIDED = auto()
    QUICK = auto()

    def answerer(self, game: Context) -> Answerer:
        return Quick(game) if self is Pace.QUICK else guided.answerer(game)


def pace_of(answers: Sequence[str]) -> Pace:
    """The pace at which a step was begun, which is the pace at which it is replayed."""
    return Pace.QUICK if answers[0].startswith(f"{QuickMenu.topic}=") else Pace.GUIDED
