"""What is true of every real table. Answers, fixes and files all pass these checks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations
from typing import Literal

from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.table import TOPPLES, Table
from diaz_assist.core.rulebook import market
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Side

SECTION = "invariants"


class Impossible(ValueError):
    """An answer or a file describes a table that cannot exist."""


class Clash(Message, varies_by="over"):
    """Two cards that cannot both be as they are. For a Troop, `other` is the Enterprise under it."""

    over: Literal["number", "his-troops", "both-sides"]
    card: CardInPlay
    other: CardInPlay


def clashes(table: Table) -> dict[tuple[str, int, int], str]:
    """A sentence for every clash on the table, keyed by what clashes and the two cards' ids.

    Release 1.0 accepted these, so a file that holds one still opens. No answer may add another.
    """
    cards, found = table.cards.values(), {}
    numbers, places = Counter(card.face.number for card in cards), Counter(card.on for card in cards)
    del numbers[0], places[0]  # unknown, and on no card
    for one, other in combinations([card for card in cards if max(numbers[card.face.number], places[card.on]) > 1], 2):
        if one.face.number and one.face.number == other.face.number:
            found["number", one.id, other.id] = Clash("number", one, other)
        if one.on and one.on == other.on:
            found["place", one.id, other.id] = Clash("his-troops", one, table.cards[one.on])
    for troop in cards:
        if troop.on and table.cards[troop.on].extorted:
            found["place", troop.id, troop.on] = Clash("both-sides", troop, table.cards[troop.on])
    return {key: str(clash) for key, clash in found.items()}


def faults(table: Table, among: Iterable[int] | None = None) -> Iterator[str]:
    """What only a damaged file can hold. To save time, it can look at just some cards, `among` those in play."""
    if table.topples > TOPPLES:
        yield f"{table.topples} Topples are left, of only {TOPPLES}"
    if (table.winner is Side.DIAZ and table.topples) or not (table.topples or table.winner):
        yield "he wins when the last Topple is gone, and only then"
    for card in filter(None, map(table.cards.get, table.cards if among is None else among)):
        is_his = card.side is Side.DIAZ
        if card.kind not in (*TABLEAU_KINDS, Kind.REVOLT):
            yield f"{card.title} is of a kind that is never in a tableau"
        if card.on and not (is_his and card.kind is Kind.TROOP and table.cards[card.on].kind is Kind.ENTERPRISE):
            yield f"{card.title} stands on another card, as only a Troop of his on an Enterprise can"
        if card.extorted and not (is_his and card.kind is Kind.ENTERPRISE):
            yield f"{card.title} is extorted by you, as only an Enterprise of his can be"


def event_faults(table: Table, event: events.Event) -> Iterator[str]:
    """What is wrong with an event itself, or with its happening to `table`."""
    match event:
        case events.Gained(card=card) if card.id != table.next_id:
            yield f"two cards have the id {card.id}" if card.id < table.next_id else f"the id {card.id} is out of order"
        case events.Rolled(dice=dice, total=total, cost=cost):
            count = 1 if cost is None else 2
            if not count <= total <= 6 * count or (dice and (sum(dice) != total or max(dice) > 6)):
                yield f"the dice cannot show {total}"
            elif cost is not None and (cost != market.cost_of(total) or event.purpose not in market.ROWS):
                yield f"a roll of {total} does not buy the {event.purpose} card at cost {cost}"
        case events.Toppling() if event.toppled != (event.yours > event.tripartite):
            yield f"a Toppling of {event.yours} against {event.tripartite} has the wrong verdict"
        case events.Ended() if table.winner:
            yield "the game ends twice"


def checked_fold(table: Table, happened: Iterable[events.Event]) -> Table:
    """The table after one step's events, given that `table` has been checked. Raises `Impossible` for any fault."""
    touched: list[int] = []
    for event in happened:
        for fault in event_faults(table, event):
            raise Impossible(fault)
        table = table.after(event)
        if isinstance(event, events.Gained):
            touched.append(event.card.id)
        elif isinstance(event, events.Changed):
            touched += table.cards if "kind" in event.to else [event.card]  # a Troop may stand on it
    for fault in faults(table, touched):
        raise Impossible(fault)
    return table


def check_change(old: Table, new: Table) -> None:
    """Raises `Impossible` for the first thing that is wrong with `new` and was not with `old`."""
    found = clashes(new)
    before = clashes(old) if found else {}
    if problem := next(chain((found[clash] for clash in found if clash not in before), faults(new)), None):
        raise Impossible(problem)
