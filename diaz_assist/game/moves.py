"""What to move on the real table after back, undo or redo."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from diaz_assist.game.game import Game
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Order, Revealed
from diaz_assist.model.table import Table
from diaz_assist.model.words import Kind, Side, spell
from diaz_assist.text import capital, counted

# These move things that are not tracked, so comparing two tables would miss them.
UNTRACKED = {
    "buy",
    "restore",
    "discard",
    "event",
    "headline",
    "extort",
    "dislodge",
    "attack",
    "strawman",
    "take",
    "by-hand",
}


class Position(NamedTuple):
    table: Table
    orders: list[str]

    @classmethod
    def of(cls, game: Game) -> "Position":
        orders, card = [], ""
        for _, step in game.chapters():
            for event in step.events:
                if isinstance(event, Revealed):
                    card = f" (the {event.kind.label} card from {source_of(event)})"
                elif isinstance(event, Order):
                    if event.action in UNTRACKED or (event.action == "toppling" and event.cards):
                        orders.append(f'"{event.text}"{card}')
                    card = ""
        return cls(game.table, orders)


def source_of(card: Revealed) -> str:
    return "his hand" if card.source == "hand" else f"the {card.source} row"


def moves(old: Position, new: Position, *, forward: bool) -> list[str]:
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old.orders, new.orders, strict=False))))
    reverse = [f"Reverse {text}" for text in reversed(old.orders[shared:])]
    repeat = [f"Repeat {text}" for text in new.orders[shared:]]
    return [*_differences(old.table, new.table, forward), *reverse, *repeat]


def _lie(card: Card) -> tuple[object, ...]:
    return card.kind, card.icons, card.unrest, card.on, card.extorted, card.cubes or 0


def _differences(old: Table, new: Table, forward: bool) -> Iterator[str]:
    # Listing one of your cards moved nothing, so neither does taking that back or doing it again.
    for card in old.cards.values():
        if card.id not in new.cards and (card.side is Side.DIAZ or forward):
            yield f"Take {card.title} out of play."
    for card in new.cards.values():
        before = old.cards.get(card.id)
        if before is None and card.side is Side.DIAZ:
            yield f"Put in his tableau: {new.describe(card)}."
        elif before is None and not forward:
            yield f"Put {card.title} back, if this took it out of play."
        elif before and card.side is Side.DIAZ and _lie(before) != _lie(card):
            yield f"{capital(card.title)} now has {_state(new, card)}."
    if old.grudge != new.grudge:
        yield f"Make his Grudge Pile {spell(new.grudge)}."
    if old.regime is not new.regime and old.turn and new.turn:
        yield f"Set the Regime to {new.regime.label}."
    if old.topples != new.topples:
        yield f"That leaves {counted(new.topples, 'Topple')}."


def _state(table: Table, card: Card) -> str:
    parts = [spell(card.icons), f"{card.unrest or 'no'} Unrest"]
    if card.on:
        parts.append(f"its place on {table.cards[card.on].title}")
    elif card.kind is Kind.ENTERPRISE:
        parts.append(f"your Troop with {counted(card.cubes or 0, 'cube')}" if card.extorted else "no Troop of yours")
    return ", ".join(parts)
