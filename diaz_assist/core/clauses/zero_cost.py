"""Clause `zero-cost`: a Headline or Topple that is discarded from the cost-0 column."""

from collections.abc import Sequence
from typing import Literal

from diaz_assist.core.clauses import headline, topple_card
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, OneOf
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.core.rulebook.terms import Kind

SECTION = "zero-cost"
DISCARDED = (Kind.HEADLINE, Kind.TOPPLE)


class AtCostZero(OneOf[Kind | Literal["both", "unasked"] | None], topic="zero-cost"):
    """What lies there, when `slots` of the two can still hold a card."""

    slots: int

    def choices(self) -> Sequence[Kind | Literal["both"] | None]:
        return (*DISCARDED, None, "both") if self.slots == len(ROWS) else (*DISCARDED, None)


class KindAtCostZero(OneOf[Kind], topic="zero-cost-kind", choices=DISCARDED):
    """The card that the player has come to discard."""


class NextToGo(OneOf[Kind], topic="zero-cost-kind", varies_by="which", choices=DISCARDED):
    """With one in each row, you choose the order."""

    which: Literal["first", "second"]


def decide(game: Context, kind: Kind) -> Asking[Order]:
    if kind is Kind.TOPPLE:
        return topple_card.DiscardTopple("cost-0")
    return (yield from headline.decide(game, at_cost_0=True))
