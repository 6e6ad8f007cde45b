"""The benchmark does this for a whole game by every player."""

from bench import page_games
from tests.support.program import posix_only

pytestmark = posix_only


def test_taps_give_the_same_file_as_in_the_terminal(browser, tmp_path, monkeypatch):
    taps = page_games.taps_of("Known deck by taps", 1)[:25]
    monkeypatch.setattr(page_games, "taps_of", lambda *_: taps)
    on_page, in_terminal = page_games.both_files("Known deck by taps", 1, tmp_path, browser)
    assert "turn = 3" in on_page
    assert on_page == in_terminal
