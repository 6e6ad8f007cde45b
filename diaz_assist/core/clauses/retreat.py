"""Clause `retreat`: a Troop of his that must retreat is discarded."""

from collections.abc import Iterable, Sequence
from typing import Literal

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Kind, Side, phrase

SECTION = "retreat"
Cause = Literal["stranded", "beaten", "driven-off"]
Occasion = Literal["toppling", "strife", "partner", "revolt"]


class HisTroopIsThere(YesNo, varies_by="occasion"):
    troop: CardInPlay
    enterprise: CardInPlay
    occasion: Occasion

    @property
    def place(self) -> str:
        return place_in_words(self.enterprise)


class DiscardRetreating(Order, action=Action.RETREAT, varies_by="cause"):
    target: CardInPlay
    cause: Cause
    then: Sequence[Message] = ()


class RetreatYours(Order, action=Action.DISLODGE, varies_by="card.cubes"):
    card: CardInPlay


class TakeOffWhiteCube(Message):
    enterprise: CardInPlay


class TakeOffUnrest(Message):
    card: CardInPlay


def place_in_words(enterprise: CardInPlay) -> str:
    """One that was found by eye may well be a listed card, so a question must not call it unlisted."""
    return phrase("one-of-yours") if enterprise.is_unlisted else enterprise.title


def pieces_left_by(table: Table, *cards: CardInPlay) -> list[Message]:
    """What to clear away when these cards of his go: the white cube of a Troop that extorts you, and any Unrest."""
    stood_on = [table.cards[card.on] for card in cards if card.on]
    return [
        *(TakeOffWhiteCube(enterprise) for enterprise in stood_on if enterprise.side is Side.YOU),
        *(TakeOffUnrest(card) for card in cards if card.unrest),
    ]


def discard(game: Context, troop: CardInPlay, cause: Cause) -> None:
    game.give(DiscardRetreating(troop, cause, pieces_left_by(game.table, troop)))
    game.drop(troop)


def confirm_his_troops(game: Context, cards: Iterable[CardInPlay], occasion: Occasion) -> Asking[None]:
    """Before these cards of his are counted: a Troop on your side may have lost its Enterprise unseen."""
    for troop in cards:
        under = game.table.cards.get(troop.on)
        if under and under.side is Side.YOU and not (yield from HisTroopIsThere(troop, under, occasion).ask()):
            discard(game, troop, "stranded")


def clear_troops(game: Context, enterprise: CardInPlay) -> None:
    """Every Troop leaves an Enterprise that is going."""
    for troop in game.table.troops_on(enterprise):
        discard(game, troop, "stranded")
    if enterprise.extorted:
        game.give(RetreatYours(enterprise))


def lose(game: Context, cards: Iterable[CardInPlay]) -> None:
    """Take cards out of play, along with any Troop that this leaves without an Enterprise."""
    # Troops go first, so that one which is itself lost is not also told to retreat.
    for card in sorted(game.current(cards), key=lambda card: card.kind is not Kind.TROOP):
        clear_troops(game, card)
        game.drop(card)
