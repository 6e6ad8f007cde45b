"""Which answerer a pace uses, and which pace a step was played at."""

from collections.abc import Sequence

from diaz_assist.answerers import guided
from diaz_assist.answerers.answering import Answerer
from diaz_assist.answerers.quick import Quick, QuickMenu, YourHacendado
from diaz_assist.model.context import Context
from diaz_assist.pace import Pace


def answerer_for(pace: Pace, game: Context) -> Answerer:
    return Quick(game) if pace is Pace.QUICK else guided.answerer(game)


def pace_of(answers: Sequence[str]) -> Pace:
    """The pace at which a step was begun, which is the pace at which it is replayed."""
    return Pace.QUICK if answers[0].partition("=")[0] in (QuickMenu.topic, YourHacendado.topic) else Pace.GUIDED
