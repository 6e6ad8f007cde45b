"""The screen above the question, and what it gives up as the window shrinks."""

from collections.abc import Iterator, Sequence

from diaz_assist.session.conversation import View
from diaz_assist.terminal import order_columns, standing
from diaz_assist.terminal.layout import NARROW, Drawn
from diaz_assist.terminal.tableau_columns import TableauColumns, in_a_sentence
from diaz_assist.views.blocks import Block, Paragraph
from diaz_assist.views.game_view import GameView


def layouts(view: View, notice: Sequence[Block], width: int, room: int) -> Iterator[list[Drawn]]:
    """The layouts that might fit into `room` rows, from the fullest to the barest."""
    if isinstance(view, GameView):
        return _game_layouts(view, notice, width, room)
    return ([*view[dropped:], *notice] for dropped in range(len(view) + 1))


def news(view: View, notice: Sequence[Block], width: int) -> list[Drawn]:
    """What the player has yet to read."""
    if not isinstance(view, GameView):
        return list(notice)
    turn = view.turn
    in_hand = turn.waiting[:1] if turn.in_hand else []  # an order names the slots, so the Market's picture can go
    new = turn._replace(orders=[order for order in turn.orders if order.is_new], waiting=in_hand)
    return [*order_columns.blocks(new, width), *(standing.ending(view.ending) if view.ending else ()), *notice]


def _game_layouts(view: GameView, notice: Sequence[Block], width: int, room: int) -> Iterator[list[Drawn]]:
    """The spacing goes first, then details of cards, old orders, the tableaus, the race and the last order."""
    top, barest = _top(view, width), news(view, notice, width)
    tableaus = TableauColumns.of(view.his, view.yours)
    whole, shortened = list(tableaus.whole(width)), tableaus.shortened(width, room)
    if view.ending:
        top, whole, shortened, notice = top[:1], [[]], iter(()), [*standing.ending(view.ending), *notice]
    orders = order_columns.blocks(view.turn, width)
    yield _spaced(top, whole[0], orders, notice)
    for cards in whole:
        yield [*top, *_spaced(cards, [*orders, *notice])]
        yield [*top, *cards, *orders, *notice]
    for shorter in order_columns.ever_shorter(view.turn, room):
        newest = [*order_columns.blocks(shorter, width), *notice]
        yield [*top, *whole[-1], *newest]
    yield from ([*top, *cards, *newest] for cards in shortened)
    yield from ([*top, *newest], [*top[:1], *newest], newest, barest)


def _spaced(*parts: Sequence[Drawn]) -> list[Drawn]:
    return [block for part in parts if part for block in (*part, Paragraph())]


def _top(view: GameView, width: int) -> list[Block]:
    return [standing.heading(view.heading), standing.race(view.race, width)]


def left_behind(view: GameView, width: int) -> list[Drawn]:
    """What stays in the terminal once the live screen has been erased."""
    ending = standing.ending(view.ending) if view.ending else []
    return [*_top(view, width), *order_columns.blocks(view.turn, width), *ending]


def in_sentences(view: GameView, *, at_menu: bool) -> list[Block]:
    """For plain mode. It cannot erase, so at any question but the menu the table would bury the orders."""
    if view.ending and view.is_between_moves:
        return [Paragraph(), *standing.ending(view.ending)]
    if at_menu:
        return [Paragraph(), *_top(view, NARROW), in_a_sentence(view.his), in_a_sentence(view.yours)]
    return []
