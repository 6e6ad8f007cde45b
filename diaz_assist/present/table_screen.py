"""The fixed screen above the question, from its fullest form to its barest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diaz_assist.cards.description import describe_face
from diaz_assist.game.game import Game
from diaz_assist.model import events
from diaz_assist.model.events import Action
from diaz_assist.model.table import Table
from diaz_assist.present import event_text, views
from diaz_assist.present.blocks import LOUD, MARKED, QUIET, Block, Columns, Line, Span
from diaz_assist.present.market_picture import grid
from diaz_assist.present.prompt_view import NARROW
from diaz_assist.rulebook.market import ROWS, Purchase
from diaz_assist.rulebook.terms import Side, icons_in_words
from diaz_assist.text import capital

HIDDEN = Line("Earlier orders: @ shows the log.", QUIET)


class OrderLine(NamedTuple):
    """One line of this turn's orders."""

    text: str
    why: str = ""
    citation: str = ""
    is_new: bool = False
    is_vital: bool = False  # how he played a card, or a part of the latest step

    def line(self, *, with_reason: bool = True) -> Line:
        spans = [Span(self.text, LOUD if self.is_new else "")]
        if with_reason and self.citation:
            spans += [Span(f"  {self.why}".rstrip(), "" if self.is_new else QUIET), Span(f" {self.citation}", QUIET)]
        return Line(tuple(spans), "", views.ARROW, MARKED if self.is_new else QUIET)


class Tableaus(NamedTuple):
    """Each side's cards in words."""

    his: list[str]
    yours: list[str]

    def in_columns(self) -> list[Block]:
        def column(heading: str, cards: list[str], empty: str) -> tuple[Line, ...]:
            return Line(heading, LOUD), *([Line(card, lead=" ") for card in cards] or [Line(empty, QUIET, " ")])

        return [Columns(column("His", self.his, "nothing yet"), column("Yours", self.yours, "none listed"))]

    def flowing(self, most: int | None = None) -> list[Block]:
        """As running text, with the `most` latest cards of each side."""
        blocks: list[Block] = []
        for lead, cards in (("His   ", self.his), ("Yours ", self.yours)):
            if most and len(cards) > most + 1:
                cards = [f"{len(cards) - most} more (# shows all)", *cards[-most:]]
            if cards:
                blocks.append(Line(" · ".join(cards), lead=lead))
        return blocks


class Turn(NamedTuple):
    """All that has happened since his last roll."""

    orders: list[OrderLine]
    purchases: list[Purchase]
    cards: dict[str, str]  # in words, by row


def this_turn(game: Game, new_events: int = 0) -> Turn:
    """The last `new_events` events are marked as new."""
    chapters = []
    for chapter in reversed(list(game.chapters())):
        chapters.append(chapter)
        if _is_his_turn(chapter[1].events):
            break
    happened = [(table, event, step) for table, step in reversed(chapters) for event in step.events]
    turn, source, read = Turn([], [], {}), "", ""
    for place, (table, event, step) in enumerate(happened):
        is_new = place >= len(happened) - new_events
        is_vital = step is chapters[0][1] or (_is_his_turn(step.events) and not _is_chore(event))
        if not is_new and _is_spent(event, [later for _, later, _ in happened[place + 1 :]]):
            continue
        match event:
            case events.Rolled(cost=int(cost)):
                turn.purchases.append(Purchase(event.purpose, event.dice, event.total, cost))
            case events.Read():
                read = describe_face(event.face, brief=True)
            case events.Revealed():
                turn.cards[event.source], source, read = read or event.kind.label, f"{capital(event.source)}: ", ""
            case events.Ordered():
                citation = event_text.citation(event) if event.why or event.ruling else ""
                turn.orders.append(OrderLine(source + event.text, event.why, citation, is_new, is_vital))
                source = ""
            case events.RegimeSet() | events.Toppling() | events.Ended() | events.Noted() | events.DiceSet() if (
                table.turn
            ):
                turn.orders.append(
                    OrderLine(event_text.tell(event, table, game.table), is_new=is_new, is_vital=is_vital)
                )
    return turn


def _is_his_turn(happened: Sequence[events.Event]) -> bool:
    return any(isinstance(event, events.Rolled) and event.cost is not None for event in happened)


def _is_chore(event: events.Event) -> bool:
    return isinstance(event, events.Ordered) and event.action in (Action.BUY, Action.RESTORE, Action.UPKEEP)


def _is_spent(event: events.Event, later: Sequence[events.Event]) -> bool:
    """Whether a line would now mislead: a Regime that has changed again, or a chore that would read as due again."""
    match event:
        case events.RegimeSet():
            return any(isinstance(each, events.RegimeSet) for each in later)
        case events.Ordered(action=Action.RESTORE | Action.UPKEEP):
            return any(isinstance(each, events.Revealed) for each in later)
    return False


def _market(turn: Turn, width: int) -> list[Block]:
    if not turn.purchases:
        return []
    heading, *rows = grid(turn.purchases)
    if width < NARROW:
        return [Line(heading, QUIET), *map(Line, rows)]
    room = max(map(len, rows)) + 2
    return [
        Line(heading, QUIET),
        *(Line(turn.cards.get(name, ""), lead=line.ljust(room)) for name, line in zip(ROWS, rows, strict=True)),
    ]


def tableaus(table: Table) -> Tableaus:
    his, yours = ([views.card_text(table, card.id) for card in table.tableau(side)] for side in (Side.DIAZ, Side.YOU))
    return Tableaus([*his, f"Grudge Pile: {icons_in_words(table.grudge)}"] if table.grudge else his, yours)


def layouts(game: Game, new_events: int, notice: Sequence[Block], width: int) -> Iterator[list[Block]]:
    """A small window gives up the spacing, then the tableaus, the Market, the oldest orders and the status."""
    table, turn = game.table, this_turn(game, new_events)
    status = views.status(table, game.rules, game.prompt, brief=width < NARROW) if table.turn else []
    market, cards = _market(turn, width), tableaus(table)
    orders = [each.line() for each in turn.orders]
    columns = cards.in_columns() if width >= NARROW else cards.flowing()
    yield [block for part in (status, columns, market, orders, notice) if part for block in (*part, Line())]
    yield [*status, Line(), *columns, *market, *orders, *notice, Line()]
    yield [*status, *columns, *market, *orders, *notice]
    yield [*status, *cards.flowing(), *market, *orders, *notice]
    orders = [each.line(with_reason=each.is_new) for each in turn.orders]
    yield [*status, *cards.flowing(), *market, *orders, *notice]
    at_hand = game.steps[-1].events if new_events and not game.answers else game.progress.events
    if not _is_his_turn(at_hand):
        market = []  # his cards have long left it
        yield [*status, *cards.flowing(), *orders, *notice]
    vital = [each for each in turn.orders if each.is_vital]
    orders = [each.line(with_reason=each.is_new) for each in vital]
    for most in (None, 9, 7, 5, 3, 1):
        yield [*status, *cards.flowing(most), *market, *orders, *notice]
    yield [*status, *market, *orders, *notice]
    yield [*status, *orders, *notice]
    latest = [*(each.line(with_reason=False) for each in vital), *notice]
    yield [*status, *latest]
    old = len([each for each in vital if not each.is_new])
    for dropped in range(1, old + 1):
        yield [*status, HIDDEN, *latest[dropped:]]
    for dropped in range(old, len(latest)):
        yield [HIDDEN, *latest[dropped:]] if dropped else latest
