"""Which card of the box to teach next."""

import pytest

from diaz_assist.deck.box import Box


@pytest.mark.parametrize(("after", "following"), [(0, 3), (3, 50), (49, 50), (200, 3), (220, 3)])
def test_the_gaps_come_in_order_and_then_start_again_at_the_lowest(after, following):
    assert Box(known=217, missing=[3, 50, 200], unfinished=[1, 210]).next_after(after) == following


@pytest.mark.parametrize(("unfinished", "following"), [([5, 9, 60], 60), ([5, 9], 5), ([], 0)])
def test_after_the_only_gap_come_the_unfinished_cards(unfinished, following):
    assert Box(known=219, missing=[50], unfinished=unfinished).next_after(50) == following
