"""The race to topple him. Every card is made up."""

import pytest

from diaz_assist.core.model.events import YourPrestigeSet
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
        (["Your turn > me 3 loyalty, only"], "You 3 0 0 0 You need 2 more."),
        (["Your turn > me 4 loyalty, only"], "You 4 0 0 0 You need 1 more."),
        (["Your turn > me 5 loyalty, only"], "You 5 0 0 0 You have enough."),
        (
            ["Your turn > me 5 loyalty, 1 outrage, only", "Your turn > regime intervention"],
            "You 5 1 0 0 You need 6 more.",
        ),
    ],
)
def test_it_says_how_many_more_you_need_of_the_type_that_counts(script, row):
    assert lines(new_game(*script))[-1] == row


@pytest.mark.parametrize(
    ("points", "sure", "row"),
    [({"loyalty": 3}, False, "You (not sure) 3 ? ? ?"), ({"command": 3}, True, "You (not sure) ? ? 3 ?")],
)
def test_it_counts_nothing_from_a_total_that_is_stale_or_unknown(points, sure, row):
    game = new_game()
    game.progress.game.record(YourPrestigeSet(points=points, sure=sure))
    assert lines(game)[-1] == row


def test_a_narrow_window_has_it_on_a_row_of_its_own():
    game = new_game("Your turn > me 3 loyalty, only")
    assert lines(game, 39) == ["[Loy] Out Com Rev", "To topple him 5 7 5 5", "You 3 0 0 0", "You need 2 more."]


def test_in_a_toppling_the_need_includes_the_topple_cards_change():
    game = new_game("Your turn > topple", "start the Toppling > yes", "own points > -1")
    assert lines(game)[1] == "To topple him 4 7 5 5"
