"""A game at the quick pace, played by typed lines."""

from diaz_assist.language.reader import Line
from diaz_assist.model.events import Ordered
from diaz_assist.pace import Pace
from tests.support.random_player import blank_game


def quick(*lines, deck=None, **settings):
    game = blank_game(**settings)
    game.set_pace(Pace.QUICK)
    return go_on(game, *lines, deck=deck)


def go_on(game, *lines, deck=None):
    for line in lines:
        game.answer(Line(line, deck=lambda: deck or {}))
    return game


def orders(game, action):
    events = [event for _, step in game.chapters() for event in step.events]
    return [event for event in events if isinstance(event, Ordered) and event.action == action]


def named(game, name):
    return next(card for card in game.table.cards.values() if card.face.name == name)


def listed(game):
    """The names of the cards in the list on the screen."""
    return [card.face.name or card.label for card in game.prompt.question.cards]
