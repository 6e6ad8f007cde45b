"""A game in memory, for the pages that come from one."""

from collections.abc import Iterable
from datetime import UTC, datetime

from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game.game import Game
from diaz_assist.pace import Pace

STARTED, SEED = datetime(2026, 1, 1, 19, 0, tzinfo=UTC), 1


def played(lines: Iterable[str]) -> Game:
    """A game at the quick pace, after these answers."""
    game = Game(STARTED, SEED, standard(), chosen_pace=Pace.QUICK)
    for line in lines:
        game.take(answer_to(game.prompt, line, pace=Pace.QUICK))
    return game
