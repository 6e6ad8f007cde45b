"""What to move on the real table after back, undo or redo."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from diaz_assist.game.game import Game, Step
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.descriptions import describe
from diaz_assist.model.events import Action, Ordered, Revealed, Rolled
from diaz_assist.model.table import Table
from diaz_assist.rulebook.terms import Kind, Side, icons_in_words
from diaz_assist.sequences import shared_start
from diaz_assist.text import capital, counted


class Deed(NamedTuple):
    """Something done on the table that is not tracked: how to reverse it, and how to do it again."""

    reverse: str
    repeat: str


class Position(NamedTuple):
    """All that we know of the real table at one moment."""

    table: Table
    deeds: list[Deed]

    @classmethod
    def of(cls, game: Game) -> "Position":
        return cls(game.table, [deed for _, step in game.chapters() for deed in _deeds(step)])


def _deeds(step: Step) -> Iterator[Deed]:
    slots, card = [], ""
    for event in step.events:
        match event:
            case Rolled(cost=int(cost)):
                slots.append(f"{event.purpose} row at cost {cost}")
            case Revealed():
                card = f" (the {event.kind.label} card from {source_of(event)})"
            case Ordered():
                if deed := _deed(event, card, slots):
                    yield deed
                card = ""


def _deed(order: Ordered, card: str, slots: list[str]) -> Deed | None:
    """Every action is listed, so that mypy notices a new one that undo would miss."""
    quoted = Deed(f'Reverse "{order.text}"{card}', order.text + card)
    match order.action:
        case Action.BUY:
            return Deed(
                f"Put his cards back in the Market, and repay any speculation gold: {', '.join(slots)}.", order.text
            )
        case Action.RESTORE:
            return Deed(
                "Put the Market back as it was before it was restored, and return any income taken then.", order.text
            )
        case Action.TOPPLING:
            return quoted if order.cards else None
        case Action.DISCARD | Action.EVENT | Action.HEADLINE | Action.EXTORT | Action.DISLODGE:
            return quoted
        case Action.UPKEEP | Action.ATTACK | Action.STRAWMAN | Action.TAKE | Action.BY_HAND:
            return quoted
        case Action.SETUP | Action.REMIND | Action.NOTHING | Action.PICK | Action.FIRST_LEGAL:  # nothing moved
            return None
        case Action.TABLEAU | Action.DEPLOY | Action.STRIFE | Action.REMOVE | Action.GRUDGE | Action.UNREST:
            return None  # comparing the two tables finds these, and the next
        case Action.CUBE | Action.NATIONALIZE | Action.WITHDRAW | Action.REVOLT | Action.RETREAT:
            return None
    assert_never(order.action)


def source_of(card: Revealed) -> str:
    return "his hand" if card.source == "hand" else f"the {card.source} row"


def moves(old: Position, new: Position, *, forward: bool) -> list[str]:
    shared = shared_start(old.deeds, new.deeds)
    reverse = [deed.reverse for deed in reversed(old.deeds[shared:])]
    repeat = [deed.repeat for deed in new.deeds[shared:]]
    return [*repeat, *_differences(old.table, new.table, forward), *dict.fromkeys(reverse)]


def _pieces_on(card: CardInPlay) -> tuple[object, ...]:
    return card.kind, card.icons, card.unrest, card.on, card.extorted, card.cubes or 0


def _differences(old: Table, new: Table, forward: bool) -> Iterator[str]:
    # Listing one of your cards moved nothing, so neither does taking that back or doing it again.
    for card in old.cards.values():
        if card.id not in new.cards and (card.side is Side.DIAZ or forward):
            yield f"Take {card.title} out of the tableau."
    for card in new.cards.values():
        before = old.cards.get(card.id)
        if before is None and card.side is Side.DIAZ:
            yield f"Put in his tableau: {describe(new, card)}."
        elif before is None and not forward:
            yield f"Put {card.title} back, if this took it out of play."
        elif before and card.side is Side.YOU and before.unrest != card.unrest:
            yield f"Check that {card.title} has {card.unrest or 'no'} Unrest."
        elif before and card.side is Side.DIAZ and _pieces_on(before) != _pieces_on(card):
            yield f"{capital(card.title)} now has {_state(new, card)}."
    if old.grudge != new.grudge:
        yield f"Make his Grudge Pile {icons_in_words(new.grudge)}."
    if old.regime is not new.regime and old.turn and new.turn:
        yield f"Set the Regime to {new.regime.label}."
    if new.pile.depression is not None and old.pile.depression is not new.pile.depression and old.turn:
        yield "A Depression is on." if new.pile.depression else "There is no Depression."
    if old.topples != new.topples:
        yield f"That leaves {counted(new.topples, 'Topple')}."


def _state(table: Table, card: CardInPlay) -> str:
    parts = [icons_in_words(card.icons), f"{card.unrest or 'no'} Unrest"]
    if card.on:
        parts.append(f"its place on {table.cards[card.on].title}")
    elif card.kind is Kind.ENTERPRISE:
        parts.append(f"your Troop with {counted(card.cubes or 0, 'cube')}" if card.extorted else "no Troop of yours")
    return ", ".join(parts)
