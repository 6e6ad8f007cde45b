"""What back, undo and redo say and take at the table. Every card is made up."""

import pytest

from diaz_assist.game import game_file
from tests.support.script import WIN


def hacendado_after(diaz, path, *lines):
    diaz("play", path, script=WIN, keys=list(lines))
    return game_file.read(path)[0].table.hacendado


def test_redo_at_a_name_redoes(diaz, tmp_path):
    assert hacendado_after(diaz, tmp_path / "game.toml", "Madero", "undo 2", "redo", "redo") == "Madero"


@pytest.mark.parametrize("command", ["redo", "why", "table", "log", "odds", "pace"])
def test_a_name_that_is_a_command_takes_quotes(diaz, tmp_path, command):
    assert hacendado_after(diaz, tmp_path / "game.toml", command, f'"{command}"') == command


def test_a_note_keeps_its_quotes_and_can_be_one_word(diaz):
    text = diaz(keys=["note", '"Viva"', "note", "table"]).text
    assert ('Note: "Viva"' in text, "Note: table" in text) == (True, True)


def test_undo_names_the_card_that_the_deck_forgets(diaz):
    diaz("cards", "add", 42, "partner 1 outrage")
    text = diaz("--seed", 1, keys=["done", "41 partner 1 loyalty only", "42", "undo"]).text
    assert "Your deck forgets #41." in text
    assert "refill to the draw pile" in text


def test_undo_says_when_the_deck_forgets_only_a_fact(diaz):
    script = "Your turn > done", "Top card > 41 partner", "Prestige > loyalty", "Anything else > back"
    assert "Your deck forgets what that added to #41." in diaz("--seed", 1, script=script).text
