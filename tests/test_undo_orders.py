"""What undo says to put back. Every card is made up."""

from diaz_assist.present.undo import Position, moves
from tests.quick_game import quick


def test_the_last_thing_done_is_the_first_put_back():
    game = quick("d", "e l", "e")
    before = Position.of(game)
    game.undo()
    lines = moves(before, Position.of(game), forward=False)
    marks = "out of the tableau", "restored", "discard", "back in the Market"
    assert [mark for line in lines for mark in marks if mark.lower() in line.lower()] == list(marks)
