"""All that is shown of a game beside its question. Each front end fits it to its own screen."""

from collections import Counter
from functools import cached_property

from diaz_assist.game.game import Game
from diaz_assist.views import status, tableaus
from diaz_assist.views.this_turn import ThisTurn, this_turn


class GameView:
    """It holds until the next answer. A part is worked out only if a front end shows it."""

    def __init__(self, game: Game, new_events: int = 0, results: Counter[str] | None = None) -> None:
        self._game, self._new_events, self._results = game, new_events, results or Counter()
        self.is_between_moves = not game.answers

    @cached_property
    def heading(self) -> status.Heading:
        return status.heading(self._game.table)

    @cached_property
    def race(self) -> status.Race:
        return status.race(self._game)

    @cached_property
    def turn(self) -> ThisTurn:
        return this_turn(self._game, self._new_events)

    @cached_property
    def his(self) -> tableaus.Tableau:
        return tableaus.his(self._game.table)

    @cached_property
    def yours(self) -> tableaus.Tableau:
        return tableaus.yours(self._game.table)

    @cached_property
    def ending(self) -> status.Ending | None:
        return status.ending(self._game, self._results) if self._game.table.winner else None
