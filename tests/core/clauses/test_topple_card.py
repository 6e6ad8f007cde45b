import pytest

from diaz_assist.core.clauses.topple_card import DiscardTopple
from diaz_assist.core.engine.your_turn import StartsToppling
from tests.support.named_facts import bought, cites, his_turn, step


def test_he_discards_a_topple_and_it_is_spent():
    scene = bought("topple", {})
    assert scene.order(DiscardTopple).how == "his"
    assert cites(scene.order(DiscardTopple))[0] == "topple-card"
    assert (scene.table.topples, scene.table.winner) == (3, None)


def test_the_fourth_ends_the_game_before_his_second_card():
    scene = his_turn(["topple"], {}, topples=1)
    assert (scene.table.topples, scene.table.winner) == (0, "diaz")


@pytest.mark.parametrize(("topples", "winner"), [(4, None), (2, None), (1, "diaz")])
def test_one_that_you_decline_is_spent(topples, winner):
    scene = step("topple", {StartsToppling: False}, topples=topples)
    assert scene.order(DiscardTopple).how == "declined"
    assert (scene.table.topples, scene.table.winner) == (topples - 1, winner)
