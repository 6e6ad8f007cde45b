"""The product says what it knows, and no stray key decides anything."""

import pytest

from tests.support.script import GUIDED_START


def test_cientificos_is_never_offered_a_slot_that_he_emptied(diaz):
    run = diaz(
        "--seed",
        11,
        script=[
            *GUIDED_START,
            "Top card > black",
            "What can it hit > a special card",
            "Which is it > científicos",
            "lets him take > none",
            "lets him take > b",
        ],
    )
    assert run.status == 2
    assert "at cost 8" in run.err


def test_only_the_winning_figure_is_said_to_be_needed(diaz):
    text = diaz(
        script=[
            "Which Regime > pax",
            "Your turn > regime anarchy",
            "Your turn > done",
            "Still Anarchy > yes",
            "Top card > partner",
            "Prestige icon > loyalty",
            "Anything else > none",
        ]
    ).text
    assert "need 5 Revolution" in text
    assert "need 6" not in text


def test_a_strife_that_misses_says_which_colour_he_lacks(diaz):
    run = diaz(
        "--seed",
        1,
        script=[
            *GUIDED_START,
            "Top card > partner",
            "Prestige icon > loyalty",
            "Anything else > none",
            "Bottom card > partner",
            "Prestige icon > command",
            "Anything else > none",
            "at cost 0 > no",
            "Your turn > headline",
            "Regime > none",
            "Strife > blue",
            "Faction colour > blue",
            "Faction colour > blue",
        ],
    )
    assert "no white, red or green cards" in run.text


def test_a_faction_question_says_that_the_subject_has_changed(diaz):
    run = diaz(
        "--seed",
        1,
        script=[
            *GUIDED_START,
            "Top card > partner",
            "Prestige icon > loyalty",
            "Anything else > none",
            "Bottom card > partner",
            "Prestige icon > command",
            "Anything else > none",
            "at cost 0 > no",
            "Your turn > headline",
            "Regime > none",
            "Strife > white",
        ],
    )
    assert "Which Faction colour is his Loyalty Partner" in run.text


@pytest.mark.parametrize(
    ("script", "title"),
    [
        (["Which Regime > pax", "Your turn > hit", "What did you do > help"], "Hitting him"),
        (["Which Regime > pax", "Your turn > fix", "want to fix > help"], "Fixing the record"),
    ],
)
def test_help_is_for_the_question_in_hand(diaz, script, title):
    assert title in diaz(script=script).text


def test_mormon_lumber_names_the_connection_cube_and_no_gold(diaz):
    text = diaz(
        script=[
            *GUIDED_START,
            "Top card > orange",
            "What can it hit > a special card",
            "Which is it > mormon lumber",
            "What can it hit > enterprise",
            "How many > 1",
            "A name > Mine",
        ]
    ).text
    assert "Play it on the connection cube of your Mine." in text
    assert "stolen gold" not in text.lower()


def test_his_topple_is_marked_as_our_ruling(diaz):
    run = diaz(script=[*GUIDED_START, "Top card > topple"])
    assert "Bull-Bear pile. †" in run.text
    assert "[topple-card; our ruling]" in diaz("log", "--full").text


@pytest.mark.parametrize(
    "script",
    [
        [
            "Which Regime > pax",
            "Your turn > topple",
            "start the Toppling > yes",
            "as shown > yes",
            "own points > no",
            "Your Loyalty > n",
        ],
        ["Which Regime > pax", "Your turn > fix", "want to fix > turn number", "Which turn is it > n"],
    ],
)
def test_n_is_not_a_number(diaz, script):
    run = diaz(script=script)
    assert run.status == 2
    assert '"n" is not an answer here' in run.err


@pytest.mark.parametrize(
    "entry",
    [
        ["Your turn > regime", "Which Regime > pax"],
        ["Your turn > hit", "What did you do > grudge pile prestige", "What Prestige > none"],
        ["Your turn > fix", "want to fix > regime", "Which Regime > pax"],
    ],
)
@pytest.mark.parametrize("command", ["undo", "back"])
def test_undo_and_back_take_back_an_entry_that_changed_nothing(diaz, entry, command):
    turn = """
        Top card      > enterprise
        Prestige icon > loyalty
        Anything else > none
        Bottom card   > enterprise
        Prestige icon > outrage
        Anything else > none
        at cost 0     > no
    """
    diaz("--seed", 1, script=[*GUIDED_START, turn, *entry])
    assert "Nothing moves" in diaz(script=f"Your turn > {command}").text
    assert "Outrage Enterprise" in diaz(keys="table").text
