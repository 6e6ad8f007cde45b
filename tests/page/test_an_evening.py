"""What the page's addresses do, with no browser."""

import subprocess
from contextlib import closing

import pytest

from diaz_assist.game import game_file
from diaz_assist.session.opening import WhichGame
from tests.support.browser import A_TURN
from tests.support.program import DIAZ
from tests.support.visitor import Visitor


def in_the_terminal(path, *lines):
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run([*DIAZ, "play", path], input=typed, capture_output=True, encoding="utf-8")


@pytest.fixture
def full_disk(monkeypatch):
    """Call it with True or False."""
    real = game_file.replace

    def fail(*_, **__):
        raise OSError(28, "No space left on device")

    return lambda is_full: monkeypatch.setattr(game_file, "replace", fail if is_full else real)


def test_a_game_passes_to_the_terminal_and_back_in_the_middle_of_his_turn(visitor, path):
    visitor.tap("End my turn", "Enterprise", "Nothing else")
    assert "is open in another diaz" in in_the_terminal(path).stderr
    assert "saved and closed" in visitor.tap("More", "Save and close").text
    assert "Add it to his tableau" in in_the_terminal(path, "partner 1 loyalty, only", "done").stdout
    visitor.visit("/")
    screen = visitor.tap("Turn 2 · Pax Porfiriana")
    assert "Top card" in screen.text


def test_a_game_that_is_open_in_a_terminal_is_not_taken(visitor, path):
    visitor.tap(*A_TURN, "More", "Save and close")
    with subprocess.Popen([*DIAZ, "play", path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as terminal:
        terminal.stdout.readline()
        assert "is open in another diaz; quit that one first" in visitor.tap("Turn 2 · Pax Porfiriana").text
        terminal.communicate()
    assert "End my turn" in visitor.tap("Turn 2 · Pax Porfiriana").names


def test_opening_the_open_game_again_keeps_it_locked(visitor, path):
    visitor.tap(*A_TURN)
    visitor.visit("/")
    visitor.tap("Turn 2 · Pax Porfiriana")
    assert "is open in another diaz" in in_the_terminal(path).stderr


@pytest.mark.parametrize(("level", "needed"), [("easier", 3), ("standard", 5), ("harder", 6)])
def test_a_game_starts_at_its_level(newcomer, level, needed):
    assert f"To topple him {needed} Loyalty" in newcomer.tap("Start a game", level=level).text


def test_an_abandoned_game_can_be_taken_up_again(visitor, path):
    assert "It has no result" in visitor.tap(*A_TURN, "More", "Concede…", "Abandon").text
    assert game_file.read(path)[0].put_aside == "abandoned"
    assert "End my turn" in visitor.tap("Turn 2 · Pax Porfiriana").names
    assert game_file.read(path)[0].put_aside is None


def test_a_tap_for_a_game_that_has_been_closed_says_so(visitor):
    old = visitor.screen
    visitor.tap("More", "Save and close")
    visitor.screen = old
    assert "no longer open here" in visitor.tap("End my turn").text


class TestAFailedSave:
    def test_it_is_shown_and_can_be_tried_again(self, visitor, path, full_disk):
        full_disk(True)
        screen = visitor.tap("End my turn")
        assert "No space left on device" in screen.text
        assert "Take top" not in screen.text  # an order is shown only once it is saved
        assert screen.names == ["Retry", "Quit without saving", "Help"]
        full_disk(False)
        assert "Take top" in visitor.tap("Retry").text
        assert game_file.read(path)[0].answers

    def test_no_path_can_be_given(self, visitor, full_disk):
        full_disk(True)
        visitor.tap("End my turn")
        assert visitor.post("/game", line="elsewhere").status == 400

    def test_the_game_is_not_closed_by_starting_another(self, visitor, full_disk):
        full_disk(True)
        visitor.tap("End my turn")
        visitor.visit("/")
        assert "Retry" in visitor.tap("Start a game", level="standard").names

    def test_it_can_be_given_up(self, visitor, full_disk):
        full_disk(True)
        assert "Your last answer was not saved" in visitor.tap("End my turn", "Quit without saving").text

    def test_a_concession_that_is_not_saved_did_not_happen(self, visitor, path, full_disk):
        visitor.tap(*A_TURN, "More", "Concede…")
        full_disk(True)
        visitor.tap("Concede")
        full_disk(False)
        assert "End my turn" in visitor.tap("Retry").names
        assert game_file.read(path)[0].put_aside is None


def test_a_wrong_number_is_refused_and_stays_in_its_field(visitor):
    visitor.tap("End my turn", "Number")
    screen = visitor.tap("OK", text="4x")
    assert screen.status == 422
    assert "whole number" in screen.text
    assert 'value="4x"' in screen.html


def test_the_players_text_stays_text(visitor):
    name = "<b onclick=x>{{7*7}}</b>"
    visitor.tap("End my turn", "Partner", "Name…", "Name")
    visitor.tap("OK", text=name)
    screens = [visitor.screen, visitor.tap("Nothing else"), visitor.visit("/game/table"), visitor.visit("/game/log")]
    for screen in screens:
        assert name in screen.text
        assert "<b onclick" not in screen.html


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        (["Why"], "He keeps every Partner"),
        (["Table"], "His tableau Partner Loyalty"),
        (["Help"], "tell him only what reaches him"),
        (["End my turn", "Help"], "A second tap takes a tick off"),
        (["More", "The game so far"], "He kept a Partner (1 Loyalty)"),
        (["More", "The odds"], "cost 0 16.7%"),
        (["More", "The rules"], "Our ruling:"),
        (["More", "Your record"], "Unfinished"),
    ],
)
def test_each_page_can_be_read_and_closed(visitor, taps, words):
    assert words in visitor.tap(*A_TURN, *taps).text
    assert visitor.tap("Close").path == "/game"


def test_one_roll_survives_a_refresh(newcomer):
    assert newcomer.client.get("/roll").location.startswith("/roll?seed=")
    assert "⚄⚃ Top row: the card at cost 2. ⚀⚃ Bottom row: the card at cost 2." in newcomer.visit("/roll?seed=1").text


def test_one_ruling_needs_no_game(newcomer, home):
    newcomer.tap("One ruling")
    assert "Discard it" in newcomer.tap("Enterprise", "Nothing else").text
    assert "Discard it" not in newcomer.tap("Another ruling").text
    assert not list(home.glob("*game*"))


def test_a_damaged_game_is_named_on_the_home_screen(home):
    with closing(Visitor(WhichGame(new=True))) as visitor:
        visitor.tap(*A_TURN, "More", "Save and close")
        (saved,) = home.glob("*game-1.toml")
        saved.write_bytes(saved.read_bytes()[:700] + b"[[")
        assert saved.name in visitor.visit("/").text
