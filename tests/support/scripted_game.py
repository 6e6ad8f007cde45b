"""A game at the quick pace, played by typed lines."""

from diaz_assist.language.reader import Line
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
