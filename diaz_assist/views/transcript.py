"""Orders and answers as lines, one after another: for plain mode, one-off rulings and the full log."""

from collections.abc import Iterable, Iterator

from diaz_assist.core.clauses.toppling import to_topple
from diaz_assist.core.model import events
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.game.replay import Answered
from diaz_assist.views import event_text
from diaz_assist.views.blocks import HEADING, KEY, LOUD, MARKED, QUIET, Block, Paragraph, Span

ARROW = "➜ "


def order_line(text: str, reason: str = "", is_new: bool = True, is_done: bool = False) -> Paragraph:
    spans = Span(text, LOUD if is_new else ""), Span(f"  {reason}", QUIET)
    return Paragraph(spans, "", say("this-turn", "done-mark") + " " if is_done else ARROW, MARKED if is_new else QUIET)


def short_reason(order: events.Ordered) -> str:
    """The few words beside an order, with a mark if one of our rulings decided it."""
    return f"{order.why} {say('this-turn', 'ruling-mark')}".lstrip() if order.ruling else order.why


def order_in_full(event: events.Ordered) -> list[Block]:
    """With its whole reason and its clauses."""
    reason = event_text.whole_reason(event)
    if not (reason or event.ruling):
        return [order_line(event.text)]
    spans = Span(f"{reason} ".lstrip()), Span(f"[{event_text.citation(event)}]", QUIET)
    return [order_line(event.text), Paragraph(spans, lead="  ")]


def decision(trail: Iterable[events.Event | Answered], *, in_full: bool = False) -> list[Block]:
    """The answers, orders and verdicts alone, for a one-off that records nothing."""
    blocks: list[Block] = []
    for item in trail:
        match item:
            case Answered():
                blocks.append(Paragraph((Span(f"{item.prompt.text}  "), Span(item.reading, KEY))))
            case events.Ordered():
                blocks += order_in_full(item) if in_full else [order_line(item.text, short_reason(item))]
            case events.Toppling():
                blocks.append(order_line(event_text.verdict(item)))
    return blocks


def _new_need(before: Table, after: Table, rules: Switches) -> Iterator[Paragraph]:
    """What you need to topple him, if that has changed. Any type but the Regime's would look like a way to win."""
    if before is after or not before.turn or after.winner:
        return
    type_ = after.regime.counts
    need = to_topple(after, rules)[type_]
    if before.regime is not after.regime or to_topple(before, rules)[type_] != need:
        yield Paragraph(say("event-text", "new-need", need=need, type=type_.label), lead="  ")


def happenings(table: Table, trail: Iterable[events.Event | Answered], rules: Switches) -> list[Block]:
    """A stretch of play as it scrolls by in plain mode, starting from `table`."""
    blocks: list[Block] = []
    start = table
    for item in trail:
        if isinstance(item, Answered):
            blocks += _new_need(start, table, rules)
            start = table
            heading = Paragraph(say("event-text", "step", turn=table.turn, title=item.reading), HEADING)
            blocks += [Paragraph(), heading] if item.prompt.is_menu else decision([item])
            continue
        before, table = table, table.after(item)
        match item:
            case events.Rolled(cost=int()):
                blocks.append(Paragraph(event_text.tell(item, before, table), lead="  "))
            case events.Ordered():
                blocks += decision([item])
            case events.Toppling():
                blocks.append(order_line(event_text.tell(item, before, table)))
            case events.Rolled() | events.Revealed() | events.Read() | events.Ended():
                pass  # a die is in its order's reason, a card is in the player's answer, and the end has its own lines
            case _ if text := event_text.tell(item, before, table):
                bookkeeping = isinstance(item, events.Gained | events.Changed | events.Lost)
                blocks.append(Paragraph(text, QUIET if bookkeeping else "", "  "))
    return [*blocks, *_new_need(start, table, rules)]
