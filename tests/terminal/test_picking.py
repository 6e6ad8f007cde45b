"""Picking a game with the arrows, on a real pseudo-terminal."""

import pytest

pytest.importorskip("termios")
from tests.support.terminal import DOWN, UP, Terminal


def test_a_game_is_picked_by_an_arrow_or_its_number(diaz, home):
    diaz("play", home / "first.toml", script="Your turn > regime martial law")
    diaz("play", home / "second.toml", script="Your turn > regime anarchy")
    terminal = Terminal("games", PROMPT_TOOLKIT_NO_CPR="1").see("Play which?")
    terminal.press("2", "» 2)").press(UP, "» 1)").press(DOWN, "» 2)")
    rows = terminal.screen.buffer
    assert [terminal.screen.display[y].split()[1] for y in rows if any(c.reverse for c in rows[y].values())] == ["2)"]
    terminal.press("\r", "Turn 1 · Martial Law").child.terminate(force=True)
