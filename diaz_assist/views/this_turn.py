"""His last rolls, and the orders since, each with the card that it is about."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model import events
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.game.game import Game
from diaz_assist.text import capital
from diaz_assist.views import event_text, transcript

_say = partial(say, "this-turn")
CHORES = Action.RESTORE, Action.UPKEEP, Action.BUY  # they are done by the time that his next card is read


class Roll(NamedTuple):
    """The slot that he bought in one row of the Market."""

    row: str  # "Top"
    dice: str  # "3+6", or the total of the player's own dice
    cost: int


class ShownOrder(NamedTuple):
    """An order, or a piece of news such as a change of Regime."""

    text: str
    reason: str = ""
    roll: Roll | None = None  # None if it is about neither slot that he bought
    card: CardFace | None = None  # the one in that slot
    is_new: bool = True  # it follows from the last answer
    is_done: bool = False  # another move has been made since

    @property
    def card_in_words(self) -> str:
        return describe_face(self.card, brief=True) if self.card else ""


class ThisTurn(NamedTuple):
    rolls: Sequence[Roll]  # in the order in which he buys
    orders: Sequence[ShownOrder]
    waiting: Sequence[Roll] = ()  # those that have no order yet. The first is the one to read now.
    in_hand: str = ""  # what has been said so far of that one


def last_revealed(happened: Iterable[events.Event]) -> CardFace | None:
    """That card of his, with all that was said of it."""
    read = card = None
    for event in happened:
        if isinstance(event, events.Read):
            read = event.face
        elif isinstance(event, events.Revealed):
            card, read = _face(event, read), None
    return card


def _face(revealed: events.Revealed, read: CardFace | None) -> CardFace:
    return read if read and read.kind is revealed.kind else CardFace(kind=revealed.kind)


def since_his_roll(game: Game) -> list[tuple[Table, events.Event]]:
    """Each event from the start of the step in which he last rolled, with the table at the start of its step."""
    chapters = []
    for table, step in reversed(list(game.chapters())):
        chapters.append((table, step))
        if any(isinstance(event, events.Rolled) and event.cost is not None for event in step.events):
            break
    return [(table, event) for table, step in reversed(chapters) for event in step.events]


def this_turn(game: Game, new_events: int = 0) -> ThisTurn:
    """What the last `new_events` events say is marked as new."""
    happened = since_his_roll(game)
    outdated = _outdated([event for _, event in happened])
    rolls: list[Roll] = []
    unread: list[Roll] = []
    orders: list[ShownOrder] = []
    roll = card = read = from_hand = last_table = None
    for place, (table, event) in enumerate(happened):
        is_new = place >= len(happened) - new_events
        is_done = table is not happened[-1][0] and not is_new
        if table is not last_table or _ends_his_cards(event):
            roll = card = None
        last_table = table
        if place in outdated and not is_new:
            continue
        match event:
            case events.Rolled(cost=int(cost)):
                rolls.append(Roll(capital(event.purpose), "+".join(map(str, event.dice)) or str(event.total), cost))
                unread.append(rolls[-1])
            case events.Read():
                read = event.face
            case events.Revealed(source="hand"):
                from_hand, read = _face(event, read), None
            case events.Revealed() if unread:
                roll, card, read = unread.pop(0), _face(event, read), None
            case events.Ordered():
                if event.action is Action.NOTHING and "buy" in event.clauses and unread:  # an empty slot
                    roll, card = unread.pop(0), None
                text = _say("from-hand", card=from_hand.label, order=event.text) if from_hand else event.text
                orders.append(ShownOrder(text, transcript.short_reason(event), roll, card, is_new, is_done))
                from_hand = None
            case events.RegimeSet() | events.Toppling() | events.Noted() | events.DiceSet() if table.turn:
                orders.append(ShownOrder(event_text.tell(event, table, game.table), "", roll, card, is_new, is_done))
    if game.table.winner:
        return ThisTurn(rolls, orders)
    if roll and card and not any(order.roll is roll for order in orders):
        return ThisTurn(rolls, orders, [roll, *unread], describe_face(card, brief=True))
    return ThisTurn(rolls, orders, unread)


def _ends_his_cards(event: events.Event) -> bool:
    """Whether it is one of the orders that tidy the Market once both cards are played."""
    if not isinstance(event, events.Ordered):
        return False
    return "zero-cost" in event.clauses or ("buy" in event.clauses and event.action in (Action.RESTORE, Action.REMIND))


def _outdated(trail: Sequence[events.Event]) -> set[int]:
    """The places of the events that would now mislead: a Regime that has changed again, or a chore that is done."""
    regimes = [place for place, event in enumerate(trail) if isinstance(event, events.RegimeSet)]
    last_card = max((place for place, event in enumerate(trail) if isinstance(event, events.Revealed)), default=0)
    earlier = enumerate(trail[:last_card])
    chores = (place for place, event in earlier if isinstance(event, events.Ordered) and event.action in CHORES)
    return {*regimes[:-1], *chores}
