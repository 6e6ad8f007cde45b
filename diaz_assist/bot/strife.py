"""Clause `strife`."""

from diaz_assist.bot import dice, losses, printed, sketches
from diaz_assist.bot.play import Asking, Play, one, order
from diaz_assist.model.cards import NO_FACTION
from diaz_assist.model.events import Order
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.text import listed


def _missed(why: str) -> Order:
    return order("strife", "He loses nothing to the Strife.", why, "strife", ruling=True)


def _learn_factions(play: Play) -> Asking[set[str]]:
    for card in play.table.his():
        if not card.faction:
            play.change(card, faction=(yield from printed.faction(play, card)))
    return {card.faction for card in play.table.his()} - {NO_FACTION}


def can_be_hit(play: Play) -> bool:
    factions = [card.faction for card in play.table.his()]
    return len(set(factions) - {"", NO_FACTION}) + factions.count("") > 1


def decide(play: Play, first: str = "") -> Asking[Order]:
    options = printed.colour_options(play.rules.strife.factions)
    first = first or (yield from one("first-colour", "The Strife's first colour?", "strife", options))
    if play.knows_diaz:
        held = yield from _learn_factions(play)
        if first not in held or len(held) < 2:
            return _missed(f"He does not hold both {first} and another Faction.")
    others = [option for option in options if option.value != first]
    second = yield from one("second-colour", "The Strife's other colour?", "strife", others)
    colours = min(first, second), max(first, second)
    if not play.knows_diaz:
        yield from sketches.factions(play, colours)

    factions = [[card for card in play.table.his() if card.faction == colour] for colour in colours]
    if not all(factions):
        return _missed(f"He does not hold both {colours[0]} and {colours[1]} cards.")
    worth = [sum(sum(card.icons.values()) for card in faction) for faction in factions]
    if worth[0] == worth[1]:
        lost, roll = yield from dice.break_tie(play, "strife", *(f"discards {colour}" for colour in colours))
        why = f"Both Factions give him {worth[0]} Prestige, and {roll}."
    else:
        lost = worth.index(min(worth))
        why = f"He keeps {colours[1 - lost]}, which gives him {max(worth)} Prestige against {min(worth)}."
    names = f": {listed(card.label for card in factions[lost])}" if play.knows_diaz else ""
    return order("strife", f"Discard his {colours[lost]} cards{names}.", why, "strife", cards=factions[lost])


def check(play: Play) -> Asking[None]:
    """Follows every event that is played."""
    if not can_be_hit(play):
        return
    options = [*printed.colour_options(play.rules.strife.factions), Option(NONE_KEY, "no Strife", "")]
    if first := (yield from one("strife", "If it has a Strife, its first colour?", "strife", options)):
        ruling = yield from decide(play, first)
        play.record(ruling)
        losses.lose(play, [play.table.cards[card_id] for card_id in ruling.cards])
