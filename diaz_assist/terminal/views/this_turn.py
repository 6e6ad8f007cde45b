"""The orders since his last roll, each beside the card that it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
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
from diaz_assist.terminal.views import event_text, transcript
from diaz_assist.terminal.views.blocks import LOUD, QUIET, Block, Columns, Paragraph
from diaz_assist.terminal.views.market_picture import COST_HEADINGS, slots
from diaz_assist.text import capital, printable

_say = partial(say, "this-turn")
GAP = "  "
LEAST_ROOM_FOR_ORDERS = 36  # with less than this beside a card, its orders go under it


class Entry(NamedTuple):
    """An order, or a piece of news such as a change of Regime."""

    text: str
    reason: str
    is_new: bool
    is_done: bool  # another move has been made since


@dataclass
class Part:
    """A card that he bought, and all that came of it. With no `roll`, it is a run of orders about neither card."""

    roll: events.Rolled | None = None
    card: CardFace | None = None
    entries: list[Entry] = field(default_factory=list)

    @property
    def is_unread(self) -> bool:
        return not (self.card or self.entries)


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
    parts = [Part()]
    bought: list[Part] = []  # rolled for, but not yet revealed
    read: CardFace | None = None
    from_hand, last_table = "", None
    for place, (table, event) in enumerate(happened):
        is_new = place >= len(happened) - new_events
        is_done = table is not happened[-1][0] and not is_new
        if table is not last_table or _ends_his_cards(event):
            parts.append(Part())
        last_table = table
        if not is_new and _is_outdated(event, [later for _, later in happened[place + 1 :]]):
            continue
        match event:
            case events.Rolled(cost=int()):
                bought.append(Part(event))
            case events.Read():
                read = event.face
            case events.Revealed(kind=kind):
                card, read = read if read and read.kind is kind else CardFace(kind=kind), None
                if event.source == "hand":
                    from_hand = card.label
                elif bought:
                    parts.append(bought.pop(0))
                    parts[-1].card = card
            case events.Ordered():
                if event.action is Action.NOTHING and "buy" in event.clauses and bought:  # an empty slot
                    parts.append(bought.pop(0))
                text = _say("from-hand", card=from_hand, order=event.text) if from_hand else event.text
                parts[-1].entries.append(Entry(text, transcript.short_reason(event), is_new, is_done))
                from_hand = ""
            case events.RegimeSet() | events.Toppling() | events.Noted() | events.DiceSet() if table.turn:
                parts[-1].entries.append(Entry(event_text.tell(event, table, game.table), "", is_new, is_done))
    return [part for part in (*parts, *bought) if part.roll or part.entries]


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
    parts = [
        Part(part.roll, part.card, [each if each.is_new else each._replace(reason="") for each in part.entries])
        for part in parts
    ]
    yield parts[:]
    while old := [place for place, part in enumerate(parts) if part.entries and not part.entries[0].is_new]:
        part = parts[old[0]]
        parts[old[0] : old[0] + 1] = [Part(part.roll, part.card, part.entries[1:])] if part.entries[1:] else []
        yield parts[:]


def blocks(parts: Sequence[Part], width: int) -> list[Block]:
    rolls = [part.roll for part in parts if part.roll]
    margin = max((len(_row_and_dice(roll)) for roll in rolls), default=0)
    names = [printable(part.card.label) for part in parts if part.card and part.entries]
    split = margin + max(map(cell_len, names), default=0) + 2 * len(GAP)
    shown: list[Block] = []
    for part in parts:
        lines = [transcript.order_line(*entry) for entry in part.entries]
        if not part.roll:
            shown += lines
            continue
        lead = _row_and_dice(part.roll).ljust(margin) + GAP
        if part.is_unread:
            if part.roll is rolls[0]:
                shown.append(Paragraph(COST_HEADINGS, QUIET, " " * margin))
            shown.append(Paragraph(slots(part.roll.cost), lead=lead.removesuffix(GAP)))
        elif part.card and not lines:  # it is still in the player's hand, so all that was typed of it is shown
            shown.append(Paragraph(describe_face(part.card, brief=True), LOUD, lead))
        else:
            card = Paragraph(part.card.label if part.card else "", lead=lead)
            fits_beside = width - split >= LEAST_ROOM_FOR_ORDERS
            shown += [Columns((card,), tuple(lines), split)] if fits_beside else [card, *lines]
    return shown
