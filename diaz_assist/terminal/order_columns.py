"""This turn's orders in cells, each beside the card that it is about."""

from collections.abc import Iterator
from itertools import groupby

from rich.cells import cell_len

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.terminal.layout import Columns, Drawn
from diaz_assist.text import printable
from diaz_assist.views import transcript
from diaz_assist.views.blocks import LOUD, QUIET, Paragraph
from diaz_assist.views.market_picture import COST_HEADINGS, slots
from diaz_assist.views.this_turn import Roll, ThisTurn

GAP = "  "
LEAST_ROOM_FOR_ORDERS = 36  # with less than this beside a card, its orders go under it


def ever_shorter(turn: ThisTurn, most: int) -> Iterator[ThisTurn]:
    """The turn with at `most` so many old orders and none of their reasons, and then each time without the oldest.

    What is new always stays, and so does the last order.
    """
    old = [order._replace(reason="") for order in turn.orders if not order.is_new]
    new = [order for order in turn.orders if order.is_new] or old[-1:]
    old = old[: len(turn.orders) - len(new)]
    for dropped in range(max(0, len(old) - max(0, most)), len(old) + 1):
        yield turn._replace(orders=[*old[dropped:], *new])


def blocks(turn: ThisTurn, width: int) -> list[Drawn]:
    margin = max((len(_in_words(roll)) for roll in turn.rolls), default=0)
    return [*_orders(turn, margin, width), *_waiting(turn, margin)]


def _in_words(roll: Roll) -> str:
    return f"{roll.row:<{max(map(len, ROWS))}}  {roll.dice:>3}  {say('this-turn', 'cost', cost=roll.cost)}"


def _orders(turn: ThisTurn, margin: int, width: int) -> Iterator[Drawn]:
    names = [printable(order.card.label) for order in turn.orders if order.card]
    split = margin + max(map(cell_len, names), default=0) + 2 * len(GAP)
    for (roll, card), run in groupby(turn.orders, lambda order: (order.roll, order.card)):
        lines = [transcript.order_line(each.text, each.reason, each.is_new, each.is_done) for each in run]
        if not roll:
            yield from lines
            continue
        name = Paragraph(card.label if card else "", lead=_in_words(roll).ljust(margin) + GAP)
        fits_beside = width - split >= LEAST_ROOM_FOR_ORDERS
        yield from [Columns((name,), tuple(lines), split)] if fits_beside else [name, *lines]


def _waiting(turn: ThisTurn, margin: int) -> Iterator[Drawn]:
    """The card in the player's hand as far as it is known, and a row of the Market for each that is still unread."""
    for roll in turn.waiting:
        lead = _in_words(roll).ljust(margin)
        if turn.in_hand and roll is turn.waiting[0]:
            yield Paragraph(turn.in_hand, LOUD, lead + GAP)
            continue
        if roll is turn.rolls[0]:
            yield Paragraph(COST_HEADINGS, QUIET, " " * margin)
        yield Paragraph(slots(roll.cost), lead=lead)
