"""Clause `zero-cost`: a Headline or Topple that is discarded from the cost-0 column."""

from diaz_assist.core.clauses import headline, topple_card
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Question
from diaz_assist.core.rulebook.terms import Kind

SECTION = "zero-cost"
DISCARDED = (Kind.HEADLINE, Kind.TOPPLE)


class KindAtCostZero(Question[Kind]):
    """The card that the player has come to discard."""


def decide(game: Context, kind: Kind) -> Asking[Order]:
    if kind is Kind.TOPPLE:
        return topple_card.DiscardTopple("cost-0")
    return (yield from headline.decide(game, at_cost_0=True))
