"""A line about a card is taken whole or refused at that line, and never leaves a question with no way on."""

import pytest

from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.typed import whole_card
from tests.dialogue.helpers import offers, refused, taught
from tests.support.script import new_game, play

DONE = "Your turn > done"


def test_unrest_needs_a_card_although_the_same_card_steals_gold():
    game = new_game(DONE, "Top card > 7 orange, 2 unrest, only on mine, steals 2 gold, only")
    assert game.prompt.text == "What does its text hit?"
    assert "hits" in taught(game)[7].unknown


def test_a_whole_card_that_goes_only_on_a_mine_hits_an_enterprise():
    face = whole_card("orange, 2 unrest, only on mine, steals 2 gold", standard())
    assert (face.hits, face.adds_unrest, face.steals, face.gold) == (("enterprise",), 2, True, 2)


@pytest.mark.parametrize("facts", ["loyalty, slave revolt", "slave revolt, loyalty"])
def test_an_icon_beside_a_slave_revolt_is_asked_about_in_either_order(facts):
    assert new_game(DONE, f"Top card > enterprise, {facts}, only").prompt.topic == "WhoseIcon"


def test_a_contradiction_at_a_follow_up_is_refused_there():
    game = new_game(DONE, "Top card > enterprise 1 loyalty, pax", "Anything else > second icon")
    assert "Pax Porfiriana" in refused(game, "anarchy").message
    play(game, "further icon > command", "Anything else > no")
    assert game.table.his()[0].icons == {"loyalty": 1, "command": 1}


def test_a_contradiction_beside_a_fact_that_is_only_named_is_refused_at_once():
    game = new_game(DONE, "Top card > orange, us intervention")
    assert "U.S. Intervention" in refused(game, "special anarchy").message


def test_naming_a_fact_that_the_card_is_known_to_lack_is_refused_at_once():
    game = new_game(DONE, "Top card > partner, 1 loyalty, nothing during toppling")
    assert "during Toppling" in refused(game, "during toppling").message


def test_a_special_card_that_contradicts_what_it_hits_is_not_offered():
    game = new_game(DONE, "Top card > orange steals gold, hits enterprise or troop", "? > yours")
    play(game, "What does its text do > special card")
    assert "creel's land law" in offers(game)
    assert "mormon lumber" not in offers(game)


def test_a_number_is_refused_after_an_answer_about_one_regime_of_a_topple():
    game = new_game("Your turn > topple start", "own points > -1", "Your Loyalty > 0")
    assert "number before it" in refused(game, "bull, #41").message


def test_a_number_is_never_taken_for_part_of_a_name():
    assert '"#86" is a card number' in refused(new_game(DONE), "Reyes #86: partner 1 command").message
