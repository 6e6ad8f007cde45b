"""`diaz games`: listing and picking games, and putting one aside."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import tomli

from diaz_assist.game import game_file
from tests.support.program import FIXTURES
from tests.support.saved_games import games, only_file
from tests.support.script import IN_MID_TURN, WIN


@pytest.fixture
def three(diaz, home):
    diaz(script=WIN)
    for name in ("first", "second"):
        diaz("play", home / f"{name}.toml", script=IN_MID_TURN)


def test_unfinished_games_are_listed_and_picked_by_number_or_name(diaz, three):
    rows = [line.split() for line in diaz("games").out.splitlines() if ".toml" in line]
    assert [(row[0], row[-1]) for row in rows] == [("1", "second.toml"), ("2", "first.toml")]
    assert "Resuming: first.toml" in diaz("games", 2).text
    assert "Resuming: second.toml" in diaz("games", "play", "second.toml").text


def test_a_terminal_that_cannot_move_its_cursor_gets_the_numbered_list(diaz, three, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    text = diaz("games", keys="2", tty=True).text
    assert ("first.toml diaz games N plays one" in text, "Resuming" in text) == (True, False)


@pytest.mark.parametrize(
    ("verb", "result", "ending"), [("concede", "lost", "conceded"), ("abandon", "unfinished", "abandoned")]
)
def test_a_game_put_aside_is_passed_over_and_can_be_taken_up_whole(diaz, home, three, verb, result, ending):
    path = home / "second.toml"
    before = game_file.read(path)[0]
    assert diaz("games", verb).status == 0
    assert tomli.loads(path.read_text("utf-8"))["result"] == result
    assert [(game["result"], game["ending"]) for game in games(diaz) if game["file"] == str(path)] == [(result, ending)]
    assert f"You {ending} the game" in diaz("log").text
    assert "Resuming: first.toml" in diaz().text
    refusal, _, way_back = diaz("play", path).err.partition(". To take it up again: ")
    assert refusal.endswith(f"you {ending} this game")
    words = shlex.split(way_back.replace("\\", "/"))  # on Windows, the program can take several words
    assert "Resuming: second.toml" in diaz(*words[words.index("games") :]).text
    after = game_file.read(path)[0]
    assert (after.steps, after.answers, after.ending) == (before.steps, before.answers, None)


def test_a_game_put_aside_is_listed_last_with_the_number_that_reopens_it(diaz, three):
    diaz("games", "abandon", "second.toml")
    rows = [line.split() for line in diaz("games").out.splitlines() if ".toml" in line]
    assert [(row[0], row[-1]) for row in rows] == [("1", "first.toml"), ("2", "second.toml")]
    assert "Resuming: second.toml" in diaz("games", "reopen", 2).text


def test_conceding_an_old_format_1_game_keeps_it_whole_and_old(diaz, tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1-mid-question.toml", tmp_path))
    os.utime(path, (10**9, 10**9))
    diaz(script="Your turn > note latest")
    diaz("games", "concede", path)
    assert "Note: latest" in diaz("log").text
    assert sorted(game["result"] for game in games(diaz)) == ["lost", "unfinished"]
    assert "Turn 2, Pax" in diaz("games", "reopen", path).text


@pytest.mark.parametrize("arguments", ["0", "9", "concede 9", "abandon no.toml", "reopen", "conced"])
def test_a_game_that_is_not_there_exits_2(diaz, three, arguments):
    assert diaz("games", *arguments.split()).status == 2


def test_only_an_unfinished_game_can_be_put_aside(diaz, home):
    diaz(script=WIN)
    assert (diaz("games", "concede").status, diaz("games", "abandon", only_file(home)).status) == (1, 2)
