"""Clause `topple-card`: he discards a Topple, and wins when the fourth is gone."""

from typing import Literal

from diaz_assist.core.model.context import Context, GameOver
from diaz_assist.core.model.events import Action, Ended, TopplesSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.rulebook.terms import Side

SECTION = "topple-card"


class DiscardTopple(Order, action=Action.DISCARD, varies_by="how"):
    how: Literal["his", "cost-0", "declined"] = "his"


def spend(game: Context) -> None:
    """Use up one of the four."""
    set_left(game, game.table.topples - 1)


def set_left(game: Context, left: int) -> None:
    game.record(TopplesSet(left=left))
    if not left:
        game.record(Ended(winner=Side.DIAZ))
        raise GameOver
