"""Clause `speculation`: the bank pays for your cube on a card that he buys."""

from collections.abc import Sequence

from diaz_assist.model.market import Slot
from diaz_assist.model.messages import Message
from diaz_assist.model.orders import Reason


class Payout(Message):
    cost: int
    row: str


class BankPays(Reason):
    payouts: Sequence[Payout | int]


def payouts(slots: Sequence[Slot]) -> list[Reason]:
    """What a cube of yours on one of his two cards would earn, if anything."""
    paying = [slot for slot in slots if slot.cost]
    if not paying:
        return []
    if len({slot.cost for slot in slots}) == 1:
        return [BankPays([paying[0].cost])]
    return [BankPays([Payout(slot.cost, slot.row) for slot in paying])]
