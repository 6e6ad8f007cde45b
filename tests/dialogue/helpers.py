"""Short ways to look at a game. Every card in these tests is made up."""

import pytest

from diaz_assist.core.model.events import Action
from diaz_assist.core.model.known_cards import learn
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.typed import whole_card
from diaz_assist.language.refusals import Refusal
from tests.support.script import orders, say

ROUTINE = Action.SETUP, Action.RESTORE, Action.BUY, Action.UPKEEP
HIS_TWO_CARDS = """
    Your turn   > done
    Top card    > Orchard: ranch, 1 loyalty, only
    Bottom card > Bugle: partner, 1 outrage, only
"""


def actions(game):
    """Those of the orders that are not part of every turn."""
    return [order.action.value for order in orders(game) if order.action not in ROUTINE]


def outcome(game):
    """All that the player has been told to do, and all that is on record."""
    return [(order.action, order.text, order.cards) for order in orders(game)], game.table


def offers(game):
    return [offer.word for offer in game.prompt.offers]


def deck_of(*lines):
    """Each line starts with its card's number."""
    faces = (whole_card(f"{card}, #{number}", standard()) for number, card in (line.split(" ", 1) for line in lines))
    return {face.number: face for face in faces}


def taught(game, deck=()):
    """The deck after the lessons of `game`."""
    deck = dict(deck)
    assert all(learn(deck, lesson) for lesson in game.lessons())
    return deck


def refused(game, line, deck=None):
    """The refusal of a line, which must change nothing."""
    before = game.snapshot()
    with pytest.raises(Refusal) as refusal:
        say(game, line, deck)
    assert (game, game.table, game.prompt.text) == (before, before.table, before.prompt.text)
    return refusal.value
