"""Cards leaving play, and clause `retreat`."""

from collections.abc import Iterable

from diaz_assist.bot.play import Play, order
from diaz_assist.model.cards import Card
from diaz_assist.model.terms import Kind


def retreat(play: Play, troop: Card, cause: str, *, ruling: bool = False) -> None:
    why = f"{cause}, and he has no Private Army to retreat to."
    play.record(order("retreat", f"Discard {troop.title}.", why, "retreat", ruling=ruling, cards=[troop]))
    play.drop(troop)


def clear_troops(play: Play, enterprise: Card) -> None:
    for troop in play.table.troops_on(enterprise):
        retreat(play, troop, "The Enterprise under it is gone", ruling=True)
    if enterprise.extorted:
        text = f"Retreat your Troop from {enterprise.title} by the base rules."
        play.record(order("dislodge", text, "It has no Enterprise left to extort.", "extorting-diaz"))
        play.confirmed.clear()


def lose(play: Play, cards: Iterable[Card]) -> None:
    """Take cards out of play, along with any Troop that this leaves without an Enterprise."""
    # Troops go first, so that one which is itself lost is not also told to retreat.
    for card in sorted(play.current(cards), key=lambda card: card.kind is not Kind.TROOP):
        clear_troops(play, card)
        play.drop(card)


def end_extortion(play: Play, card: Card) -> None:
    play.change(card, extorted=False, cubes=0)
