"""The record loads only the games that have changed, and never shows a stale figure."""

import json
import os
import shutil

import pytest

from diaz_assist.game import games_folder, known_outlines, toml_format
from tests.support.saved_games import games
from tests.support.script import LOSS, WIN


@pytest.fixture
def loaded(diaz, home, monkeypatch):
    """The names of the files that are loaded, after a won and a lost game have been counted once."""
    diaz("play", home / "lost.toml", script=LOSS)
    diaz("play", home / "won.toml", script=WIN)
    names, real = [], toml_format.load
    monkeypatch.setattr(toml_format, "load", lambda path, data: names.append(path.name) or real(path, data))
    return names


def test_a_game_that_has_been_counted_is_not_loaded_again(diaz, loaded):
    assert [(game["result"], game["best_margin"]) for game in games(diaz)] == [("lost", None), ("won", 5)]
    assert loaded == []


def test_the_winning_answer_loads_no_other_game(diaz, home, loaded):
    assert "won 2 of 3" in diaz("play", home / "z.toml", script=WIN).text
    assert loaded == ["z.toml"]


def test_an_edit_counts_even_if_it_keeps_the_files_size_and_time(diaz, home, loaded):
    before = (path := home / "won.toml").stat()
    path.write_bytes(path.read_bytes().replace(b"yours = 9", b"yours = 7"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [game["best_margin"] for game in games(diaz)] == [None, 3]
    assert loaded == ["won.toml"]


def test_a_game_that_is_damaged_later_is_reported_every_time(diaz, home, loaded):
    (home / "won.toml").write_bytes((home / "won.toml").read_bytes().replace(b"yours = 9", b"yours = 1"))
    for _ in range(2):
        record = json.loads(diaz("stats", "--json").out)
        assert (record["wins"], [each["file"] for each in record["errors"]]) == (0, [str(home / "won.toml")])


def test_a_copied_renamed_undone_or_deleted_game_counts_as_it_now_is(diaz, home, loaded):
    shutil.copy(home / "won.toml", home / "won again.toml")
    assert [game["copies"] for game in games(diaz)] == [[], [str(home / "won again.toml")]]
    (home / "won again.toml").replace(home / "lost.toml")
    (home / "won.toml").unlink()
    assert [(game["file"], game["result"]) for game in games(diaz)] == [(str(home / "lost.toml"), "won")]
    diaz("play", home / "lost.toml", keys="undo")
    assert games_folder.results() == {"unfinished": 1}


def test_what_another_release_worked_out_is_not_trusted(diaz, loaded, monkeypatch):
    monkeypatch.setattr(known_outlines, "__version__", "99.0")
    games(diaz)
    assert sorted(loaded) == ["lost.toml", "won.toml"]


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"release": 3}', b"\xff", None])
def test_the_record_is_right_without_the_file_of_outlines(home, loaded, damage):
    (file := home / known_outlines.NAME).unlink()
    file.mkdir() if damage is None else file.write_bytes(damage)
    assert games_folder.results() == {"won": 1, "lost": 1}


def test_an_empty_record_makes_no_folder(diaz, home):
    assert (games(diaz), home.exists()) == ([], False)
