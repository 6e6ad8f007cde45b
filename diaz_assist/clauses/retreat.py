"""Clause `retreat`: a Troop of his that must retreat is discarded."""

from collections.abc import Iterable
from typing import Literal

from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.context import Context
from diaz_assist.model.events import Action
from diaz_assist.model.orders import Order
from diaz_assist.rulebook.terms import Kind

Cause = Literal["stranded", "displaced", "beaten", "driven-off"]


class DiscardRetreating(Order, action=Action.RETREAT, varies_by="cause"):
    target: CardInPlay
    cause: Cause


class RetreatYours(Order, action=Action.DISLODGE):
    card: CardInPlay


def discard(game: Context, troop: CardInPlay, cause: Cause) -> None:
    game.give(DiscardRetreating(troop, cause))
    game.drop(troop)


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
