"""`--pace` on the command line."""

import shutil

import pytest

from diaz_assist.game import game_file
from tests.support.program import FIXTURES

QUICK = "--plain", "--pace", "quick"


@pytest.mark.parametrize("lines", [["d", "e l", "p o"], ["d", "el", "po"]])
def test_a_first_turn_in_plain_mode(diaz, lines):
    run = diaz(*QUICK, keys=lines)
    assert run.status == 0
    assert "Turn 2 · Pax Porfiriana" in run.text
    assert "[Loyalty] Outrage Command Revolution To topple him 6 8 5 5" in run.text


def test_plain_mode_is_guided_whatever_was_chosen_before(diaz):
    diaz(*QUICK, script=["Your turn > done", "Top card > enterprise, 1 loyalty", "Bottom card > partner, 1 outrage"])
    assert "? Still Pax" in diaz("--plain", script="Your turn > done").text


def test_a_command_switches_pace(diaz):
    assert "Top card" in diaz("--plain", script=["Which Regime > pax", "Your turn > pace", "Your turn > done"]).text


def test_a_switch_of_pace_is_saved_even_if_nothing_follows_it(diaz, tmp_path):
    diaz("play", path := tmp_path / "game.toml", script=["Which Regime > pax", "Your turn > pace"])
    assert game_file.read(path)[0].chosen_pace == "quick"


def test_a_wrong_line_on_a_pipe_names_its_cause(diaz):
    run = diaz(*QUICK, script=["Your turn > done", "Top card > e z"])
    assert run.status == 2
    assert "Line 2" in run.err


def test_help_at_a_card_line_lists_every_key(diaz):
    text = diaz(*QUICK, script=["Your turn > done", "Top card > help"]).text
    assert all(word in text for word in ("slave revolt (s)", "científicos (s1)", "bear (-)"))


def test_a_format_1_game_goes_on_at_the_quick_pace(diaz, tmp_path):
    path = shutil.copy(FIXTURES / "format-1-mid-question.toml", tmp_path)
    run = diaz(
        "play",
        path,
        *QUICK,
        script=[
            "Player cubes > 2",
            "What else > none",
            "Bottom card > none",
            "at cost 0 > no",
            "Your turn > done",
            "The totals > 7 7",
            "Top card > partner, 1 loyalty",
            "Bottom card > empty",
        ],
    )
    assert run.status == 0
    assert game_file.read(tmp_path / "format-1-mid-question.toml")[0].table.turn == 4
