"""Rolls inside a step, from the seed or from the player's own dice."""

from collections.abc import Sequence
from typing import Literal

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Rolled
from diaz_assist.core.model.questions import Asking, HowMany
from diaz_assist.core.rulebook import market

SECTION = "dice"


class OwnRoll(HowMany, varies_by="earlier"):
    """The total of the player's own dice. `earlier` is what they showed before an undo, or 0."""

    earlier: int


class RowTotal(OwnRoll):
    row: str
    following: int | None  # `earlier` for the row that is rolled next; None if this is the last
    possible = range(2, 13)


class TieDie(OwnRoll, varies_by="purpose"):
    purpose: Literal["partner", "strife"]
    low: str
    high: str
    possible = range(1, 7)


def _next_place(game: Context, purpose: str) -> str:
    return market.place_of(purpose, game.table.rolls.get(purpose, 0))


def roll_rows(game: Context, rows: Sequence[str]) -> Asking[list[market.Purchase]]:
    """Two dice for each of the two `rows`."""
    if game.seed is None:
        places = [_next_place(game, row) for row in rows]
        first, second = (game.own_rolls.get(place, 0) for place in places)
        game.own_rolls[places[0]] = yield from RowTotal(first, rows[0], second).ask()
        game.own_rolls[places[1]] = yield from RowTotal(second, rows[1], None).ask()
        purchases = [market.given(row, game.own_rolls[place]) for row, place in zip(rows, places, strict=True)]
    else:
        purchases = [market.rolled(row, game.seed, game.table.rolls.get(row, 0)) for row in rows]
    game.record(*(Rolled(purpose=each.row, dice=each.dice, total=each.total, cost=each.cost) for each in purchases))
    return purchases


def break_tie(game: Context, clause: Literal["partner", "strife"], low: str, high: str) -> Asking[int]:
    """Roll one die: 1 to 3 chooses `low`, and 4 to 6 chooses `high`."""
    place = _next_place(game, clause)
    dice: tuple[int, ...] = ()
    if game.seed is None:
        total = game.own_rolls[place] = yield from TieDie(game.own_rolls.get(place, 0), clause, low, high).ask()
    else:
        dice = (total,) = market.throw(game.seed, place, 1)
    game.record(Rolled(purpose=clause, dice=dice, total=total))
    return total


def is_low(die: int) -> bool:
    return die <= 3
