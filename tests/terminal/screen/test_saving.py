"""What the live screen says about saving."""

import pytest

pytest.importorskip("termios")

from diaz_assist.game import game_file
from tests.support.terminal import Terminal


def test_a_failed_save_offers_only_what_works(tmp_path):
    path, elsewhere = tmp_path / "game.toml", tmp_path / "other.toml"
    terminal = Terminal("play", path, "--pace", "guided").see("Which Regime?")
    (tmp_path / ".game.toml.tmp").mkdir()
    terminal.press("martial law\r", "Cannot save", "retry", "save elsewhere", "quit without saving")
    assert not any(offer in terminal.text for offer in ("back", "help", "undo"))
    terminal.press("?", "Help does not work until the game is saved")
    terminal.press("save elsewhere\r", "Path of a new file").press("<\r", "What now?").press(
        "save elsewhere\r", "Path of a new file"
    )
    terminal.press(f"{elsewhere}\r", "From now on").child.send("!\r")
    assert terminal.finish() == 0
    assert game_file.read(elsewhere)[0].table.regime == "martial-law"


def test_a_kept_original_is_named(tmp_path):
    path = tmp_path / "game.toml"
    terminal = Terminal("play", path, "--pace", "guided", size=(40, 20)).see("Which Regime?")
    path.write_bytes(path.read_bytes() + b"# mine\n")
    terminal.press("martial law\r", "game.toml.kept-1").child.send("!\r")
    assert terminal.finish() == 0
