"""Clause `bull-bear`: the pile of spent Headlines, and the Depressions that it brings."""

from typing import Literal

from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, PileSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Look, OneOf, YesNo
from diaz_assist.core.rulebook.terms import Trend

SECTION = "bull-bear"


class BullOrBear(Look, facts="trend"): ...


class TopOfPile(OneOf[Trend | Literal["empty"]], choices=(*Trend, "empty")): ...


class InDepression(YesNo): ...


class DepressionBegins(Order, action=Action.REMIND): ...


class DepressionEnds(Order, action=Action.REMIND, varies_by="was_known"):
    was_known: bool


class PayUpkeep(Order, action=Action.UPKEEP): ...


def after(pile: PileSet, trend: Trend | None) -> PileSet:
    """The pile with one more card on it."""
    if trend is None:
        return PileSet()
    after_a_pair = trend is Trend.BEAR  # whether a Depression is on after two of these
    if trend == pile.top:
        return PileSet(top=trend, depression=after_a_pair)
    if pile.top is None and pile.depression != after_a_pair:
        return PileSet(top=trend)  # the unknown card under it may have made a pair
    return PileSet(top=trend, depression=pile.depression)


def add_to_pile(game: Context) -> Asking[None]:
    """Follows every Headline or Topple that is played or discarded."""
    old = game.table.pile
    new = after(old, (yield from BullOrBear().ask()).trend if game.rules.bull_bear.tracked else None)
    if new != old:
        game.record(new)
    if new.depression not in (None, old.depression):
        game.give(DepressionBegins() if new.depression else DepressionEnds(was_known=old.depression is True))


def correct(game: Context) -> Asking[None]:
    game.record(PileSet(top=(yield from TopOfPile().ask()), depression=(yield from InDepression().ask())))
