"""An order or a question says what we know, and no stray key decides anything. Every card is made up."""

import pytest

from diaz_assist.language.refusals import Refusal
from diaz_assist.terminal import layout
from diaz_assist.views import transcript
from tests.support.script import new_game, orders, play, say
from tests.terminal.games import rows

A_STRIFE = """
    Your turn   > done
    Top card    > partner, 1 loyalty, only
    Bottom card > partner, 1 command, only
    Your turn   > headline bull, strife red blue, only
"""


def last_order(game):
    return layout.bare(*rows(transcript.decision(orders(game)[-1:]), 500))


def test_a_faction_question_names_the_card_that_it_is_about():
    game = new_game(A_STRIFE)
    assert game.prompt.text == "Which Faction is his Loyalty Partner?"
    assert play(game, "Which Faction > green").prompt.text == "Which Faction is his Command Partner?"


def test_a_strife_that_misses_says_which_colours_he_lacks():
    game = new_game(A_STRIFE, "Which Faction > green", "Which Faction > white")
    assert last_order(game) == "➜ He loses nothing to the Strife.  no red or blue cards † our ruling"


def test_mormon_lumber_names_the_connection_cube_and_no_gold():
    game = new_game("Your turn > add Mine 1 cube", "Your turn > done", "Top card > orange, mormon lumber, only")
    assert last_order(play(game, "Is your Mine > yes")) == (
        "➜ Play it on the connection cube of your Mine. Do what it says to that Enterprise's connection cube. "
        "Afterwards, discard the played card.  most cubes"
    )


@pytest.mark.parametrize(
    "script",
    [
        ["Your turn > topple", "start the Toppling > yes", "own points > no change"],
        ["Your turn > fix", "want to fix > turn"],
    ],
)
def test_n_is_not_a_number(script):
    game = new_game(*script)
    with pytest.raises(Refusal, match='"n" is not understood'):
        say(game, "n")
