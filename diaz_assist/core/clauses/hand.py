"""Clause `hand`: a card that enters his hand is played at once."""

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, Revealed
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Question
from diaz_assist.core.rulebook.terms import Kind

SECTION = "hand"


class PlayAtOnce(Order, action=Action.REMIND): ...


class KindInHand(Question[Kind]): ...


def reveal(game: Context) -> Asking[Kind]:
    """The kind of card that he must now play."""
    game.give(PlayAtOnce())
    kind = yield from KindInHand().ask()
    game.record(Revealed(source="hand", kind=kind))
    return kind
