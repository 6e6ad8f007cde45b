"""Clause `speculation`: the bank pays for your cube on a card that he buys."""

from collections.abc import Sequence

from diaz_assist.core.model.orders import Reason
from diaz_assist.core.rulebook.market import Slot

SECTION = "speculation"


class BankPays(Reason, varies_by="folded"):
    folded: bool = False


def payouts(slots: Sequence[Slot], *, folded: bool) -> list[Reason]:
    """A reminder, if a cube of yours on one of his two cards would earn anything."""
    return [BankPays(folded)] if any(slot.cost for slot in slots) else []
