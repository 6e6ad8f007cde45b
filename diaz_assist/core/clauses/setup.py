"""Clause `setup`: how a game begins."""

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, PileSet, RegimeSet, TurnSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.rulebook.terms import Regime

SECTION = "setup"


class SetUpForTwo(Order, action=Action.SETUP): ...


class MakeRoomForHim(Order, action=Action.SETUP): ...


class YouGoFirst(Order, action=Action.SETUP): ...


def begin(game: Context) -> None:
    for order in (SetUpForTwo(), MakeRoomForHim(), YouGoFirst()):
        game.give(order)
    if game.rules.bull_bear.tracked:
        game.record(PileSet(top="empty", depression=False))
    game.record(RegimeSet(regime=Regime.PAX), TurnSet(turn=1))
