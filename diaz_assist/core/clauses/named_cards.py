"""Clause `named-cards`: Científicos, and the cards that only change what is eligible."""

from collections.abc import Sequence

from diaz_assist.core.clauses import buy, ties
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, Look, Question
from diaz_assist.core.rulebook.market import COSTS, ROWS, Slot
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import NamedCard

SECTION = "named-cards"
UNITED_STATES = "us"


class Offers(Question[Sequence[Slot]]):
    """Those of `slots` with a card that he may take, the highest card number first. Only the dearest matter."""

    slots: Sequence[Slot]


class ItsOwnRegime(Look, facts="regime"): ...


class TakeFromMarket(Order, action=Action.TAKE, varies_by="by_number"):
    slot: Slot
    by_number: bool


class NothingOnOffer(Order, action=Action.DISCARD): ...


class HasOwnRule(Reason): ...


class WhatIsEligible(Message, varies_by="named"):
    named: NamedCard


def limit(search: ties.Search, named: NamedCard | None, rules: Switches) -> ties.Search:
    """The Sherman Antitrust Act goes only on a U.S. Enterprise, unless house rules have no such district."""
    if named is NamedCard.SHERMAN_ANTITRUST_ACT and UNITED_STATES in rules.targets.districts:
        return search._replace(districts=(UNITED_STATES,))
    return search


def _emptied(game: Context) -> set[Slot]:
    """The slots that he has taken a card from since the Market was last restored."""
    slots: set[Slot] = set()
    for order in game.orders:
        if isinstance(order, buy.TakeCards):
            slots |= {order.first, order.second}
        elif isinstance(order, TakeFromMarket):
            slots.add(order.slot)
        elif order.action is Action.RESTORE:
            slots.clear()
    return slots


def cientificos(game: Context) -> Asking[TakeFromMarket | NothingOnOffer]:
    """He takes the dearest card on offer, and the higher number between equals."""
    slots, emptied = (Slot(row, cost) for cost in reversed(COSTS) for row in ROWS), _emptied(game)
    offers = yield from Offers([slot for slot in slots if slot not in emptied]).ask()
    if not offers:
        return NothingOnOffer()
    dearest = [slot for slot in offers if slot.cost == max(each.cost for each in offers)]
    return TakeFromMarket(dearest[0], by_number=len(dearest) > 1)
