"""Clause `setup`: how a game begins."""

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, RegimeSet, TurnSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, WhichRegime

SECTION = "setup"


class SetUpForTwo(Order, action=Action.SETUP): ...


class MakeRoomForHim(Order, action=Action.SETUP): ...


class YouGoFirst(Order, action=Action.SETUP): ...


class StartingRegime(WhichRegime): ...


def begin(game: Context) -> Asking[None]:
    for order in (SetUpForTwo(), MakeRoomForHim(), YouGoFirst()):
        game.give(order)
    game.record(RegimeSet(regime=(yield from StartingRegime().ask())), TurnSet(turn=1))
