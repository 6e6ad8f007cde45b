"""The exact chances behind clause `buy`."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from diaz_assist.core.rulebook.market import TOTALS


class Odds(NamedTuple):
    """For one card in one column, over one turn of his."""

    cost: int
    totals: list[int]
    bought: Fraction
    expected_gold: Fraction
    topple_survives: Fraction


def odds(tidies_market: bool) -> list[Odds]:
    """Each column's, cheapest first."""
    throws = [sum(dice) for dice in product(range(1, 7), repeat=2)]
    columns = []
    for cost, totals in TOTALS.items():
        bought = Fraction(len([total for total in throws if total in totals]), len(throws))
        survives = Fraction(0) if cost == 0 and tidies_market else 1 - bought
        columns.append(Odds(cost, totals, bought, bought * cost, survives))
    return columns
