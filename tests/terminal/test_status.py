"""The race to topple him. Every card is made up."""

import pytest

from diaz_assist.terminal import layout, standing
from diaz_assist.views.status import race
from tests.support.script import new_game
from tests.terminal.games import rows


def lines(game, width=79):
    return [" ".join(layout.bare(row).split()) for row in rows([standing.race(race(game), width)], width)]


def test_your_row_waits_until_anything_is_known():
    assert lines(new_game()) == ["[Loyalty] Outrage Command Revolution", "To topple him 5 7 5 5"]


@pytest.mark.parametrize(
    ("script", "row"),
    [
        (["Your turn > me 3 loyalty, only"], "You (turn 1) 3 0 0 0 Was 2 short."),
        (["Your turn > me 4 loyalty, only"], "You (turn 1) 4 0 0 0 Was 1 short."),
        (["Your turn > me 5 loyalty, only"], "You (turn 1) 5 0 0 0 Was enough."),
        (
            ["Your turn > me 5 loyalty, 1 outrage, only", "Your turn > regime intervention"],
            "You (turn 1) 5 1 0 0 Was 6 short.",
        ),
    ],
)
def test_it_says_how_many_more_you_need_of_the_type_that_counts(script, row):
    assert lines(new_game(*script))[-1] == row


def test_it_counts_nothing_from_a_total_that_is_unknown():
    assert lines(new_game("Your turn > me 3 command"))[-1] == "You (turn 1) ? ? 3 ?"


@pytest.mark.parametrize(("line", "turn"), [("me 2 outrage", 1), ("me +1 loyalty", 1), ("me 3 loyalty, 1 outrage", 2)])
def test_your_row_is_as_old_as_its_oldest_count(line, turn):
    game = new_game("Your turn > me 3 loyalty, 1 outrage, done", "Top > empty", "Bottom > empty", f"Your turn > {line}")
    assert lines(game)[-1].startswith(f"You (turn {turn})")


def test_a_narrow_window_has_it_on_a_row_of_its_own():
    game = new_game("Your turn > me 3 loyalty, only")
    assert lines(game, 39) == ["[Loy] Out Com Rev", "To topple him 5 7 5 5", "You (turn 1) 3 0 0 0", "Was 2 short."]


def test_in_a_toppling_the_need_includes_the_topple_cards_change():
    game = new_game("Your turn > topple", "start the Toppling > yes", "own points > -1")
    assert lines(game)[1] == "To topple him 4 7 5 5"
