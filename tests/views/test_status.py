"""How the game stands, whichever screen shows it."""

from diaz_assist.views.status import race
from tests.support.script import new_game, play


def test_your_prestige_is_dated_by_its_oldest_count():
    game = new_game("Your turn > me 3 loyalty, 1 outrage, done", "Top > empty", "Bottom > empty")
    assert race(play(game, "Your turn > me 2 outrage")).yours.label == "You (turn 1)"
    assert race(play(game, "Your turn > me 4 loyalty")).yours.label == "You (turn 2)"
