"""`--pace` on the command line. Every card is made up."""

import pytest

from diaz_assist.game import game_file

BARE_KIND = "Your turn > done", "Top card > enterprise"


@pytest.mark.parametrize(
    ("flags", "then"), [([], "Prestige"), (["--pace", "guided"], "Prestige"), (["--pace", "QUICK"], "Bottom card")]
)
def test_only_the_quick_pace_takes_silence_for_none(diaz, flags, then):
    assert then in diaz(*flags, script=BARE_KIND).out.rpartition("\n? ")[2]


@pytest.mark.parametrize(("tty", "then"), [(True, "Bottom card"), (False, "Prestige")])
def test_a_game_keeps_its_pace_for_a_person_but_not_for_a_pipe(diaz, tty, then):
    diaz("--pace", "quick", script="Your turn > note hello")
    assert then in diaz(script=BARE_KIND, tty=tty).out.rpartition("\n? ")[2]


def test_a_switch_of_pace_holds_at_once_and_is_saved(diaz, tmp_path):
    run = diaz("play", path := tmp_path / "game.toml", script=["Your turn > pace", *BARE_KIND])
    assert "? Bottom card" in run.out
    assert game_file.read(path)[0].chosen_pace == "quick"


def test_a_wrong_line_on_a_pipe_names_its_number_and_the_question(diaz):
    run = diaz(script=["Your turn > done", "Top card > zebra"])
    assert run.status == 2
    assert all(words in run.err for words in ("Line 2", "Top card", "zebra"))
