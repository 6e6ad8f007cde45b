"""What the lists and the record keep of a game."""

from diaz_assist.game.outline import outline_of
from tests.support.script import new_game, play


def test_the_margin_is_that_of_the_best_toppling_so_far():
    game, margins = new_game("Your turn > regime martial law"), []
    for total in (1, 3, 2):  # against his 4
        play(game, "Your turn > topple", "start the Toppling > yes", "own points > no")
        play(game, f"Your Command > {total}", "Bull or Bear > not sure")
        margins.append(outline_of(game).best_margin)
    assert margins == [-3, -1, -1]
