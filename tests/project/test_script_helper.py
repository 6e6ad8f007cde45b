"""A script that is out of step with the game fails, rather than playing another game."""

import pytest

from tests.support.script import quick_game


@pytest.mark.parametrize("wrong", ["Bottom card > enterprise", "enterprise"])
def test_a_line_must_be_beside_its_own_question(diaz, wrong):
    with pytest.raises(AssertionError, match="question"):
        quick_game("Your turn > done", wrong)
    with pytest.raises(AssertionError, match="question"):
        diaz("--pace", "quick", script=["Your turn > done", wrong])


def test_every_line_must_be_asked_for(diaz):
    with pytest.raises(AssertionError, match="never asked"):
        diaz(script=["Your turn > quit", "Your turn > done"])
