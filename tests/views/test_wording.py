"""The product says what it knows, and no stray key decides anything."""

import pytest


def test_cientificos_is_never_offered_a_slot_that_he_emptied(diaz):
    run = diaz("--seed", 11, keys="p d y b s 1 n b")
    assert run.status == 2
    assert "at cost 8" in run.err


def test_only_the_winning_figure_is_said_to_be_needed(diaz):
    text = diaz(keys="p r a d y p l n").text
    assert "need 5 Revolution" in text
    assert "need 6" not in text


def test_a_strife_that_misses_says_which_colour_he_lacks(diaz):
    assert "no white, red or green cards" in diaz("--seed", 1, keys="p d y p l n p c n n h n b b b").text


def test_a_faction_question_says_that_the_subject_has_changed(diaz):
    assert "Which Faction colour is his Loyalty Partner" in diaz("--seed", 1, keys="p d y p l n p c n n h n w").text


@pytest.mark.parametrize(("keys", "title"), [("p a ?", "Hitting him"), ("p f ?", "Fixing the record")])
def test_help_is_for_the_question_in_hand(diaz, keys, title):
    assert title in diaz(keys=keys).text


def test_mormon_lumber_names_the_connection_cube_and_no_gold(diaz):
    text = diaz(keys="p d y o s 2 e 1 Mine").text
    assert "Play it on the connection cube of your Mine." in text
    assert "stolen gold" not in text.lower()


def test_his_topple_is_marked_as_our_ruling(diaz):
    assert "Bull-Bear pile. †" in diaz(keys="p d y x").text
    assert "[topple-card; our ruling]" in diaz("log", "--full").text


@pytest.mark.parametrize("keys", ["p x y y n n", "p f t n"])
def test_n_is_not_a_number(diaz, keys):
    run = diaz(keys=keys)
    assert run.status == 2
    assert '"n" is not an answer here' in run.err


@pytest.mark.parametrize("entry", ["r p", "a g n", "f r p"])
@pytest.mark.parametrize("key", ["u", "<"])
def test_undo_and_back_take_back_an_entry_that_changed_nothing(diaz, entry, key):
    diaz("--seed", 1, keys=f"p d y e l n e o n n {entry}")
    assert "Nothing moves" in diaz(keys=key).text
    assert "Outrage Enterprise" in diaz(keys="#").text
