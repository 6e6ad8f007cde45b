"""Clause `buy`: the dice pick one card from each row."""

from collections.abc import Sequence

from diaz_assist.core.clauses import speculation
from diaz_assist.core.model import dice
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, Revealed
from diaz_assist.core.model.orders import Order, Reason
from diaz_assist.core.model.questions import Asking, Question
from diaz_assist.core.rulebook.market import ROWS, Slot
from diaz_assist.core.rulebook.terms import Kind

SECTION = "buy"


class TakeCards(Order, action=Action.BUY):
    first: Slot
    second: Slot
    because: Sequence[Reason]


class KindBought(Question[Kind | None], varies_by="slot.row"):
    """None for an empty slot."""

    slot: Slot


class EmptySlot(Order, action=Action.NOTHING):
    row: str


class RestoreMarket(Order, action=Action.RESTORE, varies_by="checks_cost_0 folded"):
    checks_cost_0: bool = False
    folded: bool = False


class LeaveMarket(Order, action=Action.REMIND): ...


def roll(game: Context) -> Asking[list[Slot]]:
    """The two slots that he buys from, in the order that he plays them."""
    rows = ROWS if game.rules.turn.first_row == ROWS[0] else ROWS[::-1]
    slots = [Slot(each.row, each.cost) for each in (yield from dice.roll_rows(game, rows))]
    game.give(TakeCards(slots[0], slots[1], because=speculation.payouts(slots, folded=game.folds_reminders)))
    return slots


def reveal(game: Context, slot: Slot) -> Asking[Kind | None]:
    """The kind of card that he bought there, if there was one."""
    if kind := (yield from KindBought(slot).ask()):
        game.record(Revealed(source=slot.row, kind=kind))
    else:
        game.give(EmptySlot(slot.row))
    return kind
