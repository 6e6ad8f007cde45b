"""The orders since his last roll, each beside the card that it is about."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model import events
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import ROWS
from diaz_assist.game.game import Game
from diaz_assist.text import capital, printable
from diaz_assist.views import event_text, transcript
from diaz_assist.views.blocks import LOUD, QUIET, Block, Columns, Paragraph
from diaz_assist.views.market_picture import COST_HEADINGS, slots

_say = partial(say, "this-turn")
GAP = "  "
LEAST_ROOM_FOR_ORDERS = 36  # with less than this beside a card, its orders go under it


class Part(NamedTuple):
    """An order, or a piece of news such as a change of Regime. It has no `text` for a card that awaits its order."""

    roll: events.Rolled | None = None  # None if it is about neither card that he bought
    card: CardFace | None = None
    text: str = ""
    reason: str = ""
    is_new: bool = True
    is_done: bool = False  # another move has been made since

    @property
    def is_unread(self) -> bool:
        return not (self.card or self.text)


def last_revealed(happened: Iterable[events.Event]) -> CardFace | None:
    """That card of his, with all that was told of it."""
    read = card = None
    for event in happened:
        if isinstance(event, events.Read):
            read = event.face
        elif isinstance(event, events.Revealed):
            card, read = read if read and read.kind is event.kind else CardFace(kind=event.kind), None
    return card


def since_his_roll(game: Game) -> list[tuple[Table, events.Event]]:
    """Each event from the start of the step in which he last rolled, with the table at the start of its step."""
    happened: list[tuple[Table, events.Event]] = []
    for table, step in reversed(list(game.chapters())):
        happened[:0] = [(table, event) for event in step.events]
        if any(isinstance(event, events.Rolled) and event.cost is not None for event in step.events):
            break
    return happened


def parts_of(game: Game, new_events: int = 0) -> list[Part]:
    """The turn in order. What the last `new_events` events say is marked as new."""
    happened = since_his_roll(game)
    trail = [event for _, event in happened]
    parts: list[Part] = []
    bought: list[Part] = []  # rolled for, but not yet revealed
    about, from_hand, last_table = Part(), None, None
    for place, (table, event) in enumerate(happened):
        is_new = place >= len(happened) - new_events
        is_done = table is not happened[-1][0] and not is_new
        if table is not last_table or _ends_his_cards(event):
            about = Part()
        last_table = table
        if not is_new and _is_outdated(event, trail[place + 1 :]):
            continue
        match event:
            case events.Rolled(cost=int()):
                bought.append(Part(event))
            case events.Revealed(source="hand"):
                from_hand = last_revealed(trail[: place + 1])
            case events.Revealed() if bought:
                parts.append(about := Part(bought.pop(0).roll, last_revealed(trail[: place + 1])))
            case events.Ordered():
                if event.action is Action.NOTHING and "buy" in event.clauses and bought:  # an empty slot
                    about = bought.pop(0)
                text = _say("from-hand", card=from_hand.label, order=event.text) if from_hand else event.text
                parts.append(Part(about.roll, about.card, text, transcript.short_reason(event), is_new, is_done))
                from_hand = None
            case events.RegimeSet() | events.Toppling() | events.Noted() | events.DiceSet() if table.turn:
                parts.append(
                    Part(about.roll, about.card, event_text.tell(event, table, game.table), "", is_new, is_done)
                )
    with_orders = [part.roll for part in parts if part.text]
    return [part for part in (*parts, *bought) if part.text or part.roll not in with_orders]


def _ends_his_cards(event: events.Event) -> bool:
    """Whether it is one of the orders that tidy the Market once both cards are played."""
    if not isinstance(event, events.Ordered):
        return False
    return "zero-cost" in event.clauses or ("buy" in event.clauses and event.action in (Action.RESTORE, Action.REMIND))


def _is_outdated(event: events.Event, later: Sequence[events.Event]) -> bool:
    """Whether its line would now mislead: a Regime that has changed again, or a chore that is done."""
    match event:
        case events.RegimeSet():
            return any(isinstance(each, events.RegimeSet) for each in later)
        case events.Ordered(action=Action.RESTORE | Action.UPKEEP | Action.BUY):
            return any(isinstance(each, events.Revealed) for each in later)
    return False


def _row_and_dice(roll: events.Rolled) -> str:
    dice = "+".join(map(str, roll.dice)) or str(roll.total)
    return f"{capital(roll.purpose):<{max(map(len, ROWS))}}  {dice:>3}  {_say('cost', cost=roll.cost)}"


def ever_shorter(parts: Sequence[Part]) -> Iterator[list[Part]]:
    """The turn without its old reasons, and then each time without its oldest line. What is new always stays."""
    old = [part._replace(reason="") for part in parts if not part.is_new]
    new = [part for part in parts if part.is_new]
    return ([*old[dropped:], *new] for dropped in range(len(old) + 1))


def blocks(parts: Sequence[Part], width: int) -> list[Block]:
    rolls = [part.roll for part in parts if part.roll]
    margin = max((len(_row_and_dice(roll)) for roll in rolls), default=0)
    names = [printable(part.card.label) for part in parts if part.card and part.text]
    split = margin + max(map(cell_len, names), default=0) + 2 * len(GAP)
    shown: list[Block] = []
    for (roll, card), run in groupby(parts, lambda part: (part.roll, part.card)):
        lines = [transcript.order_line(each.text, each.reason, each.is_new, each.is_done) for each in run if each.text]
        lead = _row_and_dice(roll).ljust(margin) if roll else ""
        if not roll:
            shown += lines
        elif lines:
            name = Paragraph(card.label if card else "", lead=lead + GAP)
            fits_beside = width - split >= LEAST_ROOM_FOR_ORDERS
            shown += [Columns((name,), tuple(lines), split)] if fits_beside else [name, *lines]
        elif card:  # it is still in the player's hand, so all that was typed of it is shown
            shown.append(Paragraph(describe_face(card, brief=True), LOUD, lead + GAP))
        else:
            if roll is rolls[0]:
                shown.append(Paragraph(COST_HEADINGS, QUIET, " " * margin))
            shown.append(Paragraph(slots(roll.cost), lead=lead))
    return shown
