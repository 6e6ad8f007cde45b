"""Troops on the other side's Enterprises. Your actions can end these without our seeing it."""

from diaz_assist.bot import losses
from diaz_assist.bot.play import Asking, Play, many, yes
from diaz_assist.model.cards import Card
from diaz_assist.model.questions import numbered
from diaz_assist.model.terms import Side
from diaz_assist.text import listed


def enterprises(play: Play) -> list[Card]:
    """Yours that his Troops stand on, then his that yours stand on."""
    return [*play.table.extorted(Side.YOU), *play.table.extorted(Side.DIAZ)]


def claim(card: Card) -> str:
    return f"{'his' if card.side is Side.YOU else 'your'} Troop is on {card.title}"


def check(play: Play, cards: list[Card]) -> Asking[None]:
    if not cards:
        return
    text = f"After that, is it still true that {listed(map(claim, cards))}?"
    if not (yield from yes("standoffs", text, "retreat", about=tuple(cards))):
        yield from end_some(play, cards)


def end_some(play: Play, cards: list[Card]) -> Asking[None]:
    if len(cards) > 1:
        options = numbered((claim(card), card) for card in cards)
        cards = list((yield from many("ended-standoffs", "Which is no longer true?", "retreat", options)))
    for card in cards:
        if card.side is Side.DIAZ:
            losses.end_extortion(play, card)
        elif (yield from yes("still-yours", f"Is {card.title} still in play?", "retreat", about=(card,))):
            for troop in play.table.troops_on(card):
                losses.retreat(play, troop, "It was driven off")
        else:
            losses.lose(play, [card])
