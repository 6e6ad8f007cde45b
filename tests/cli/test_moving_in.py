"""Where games and the deck are kept, and how they come along from an earlier folder. Every card is made up."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from diaz_assist.files import data_folder
from tests.support.full_disk import fill_disk
from tests.support.saved_games import games, note
from tests.support.script import WIN

STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/LocalCache/Local"
# The system, XDG_DATA_HOME, what platformdirs gives, and where the files were and will be.
MOVES = {
    "a Store Python": ("win32", "", "~/AppData/Local", STORE, "Saved Games"),
    "another Python on Windows": ("win32", "", "~/AppData/Local", "AppData/Local", "Saved Games"),
    "a Mac with XDG": ("darwin", "~/xdg", "~/xdg", "Library/Application Support", "xdg"),
    "relative, and an old platformdirs": ("linux", "data", "data", "data", ".local/share"),
    "relative, and a new platformdirs": ("linux", "data", "~/.local/share", "data", ".local/share"),
    "relative on a Mac": ("darwin", "data", "data", "data", "Library/Application Support"),
}


@pytest.fixture
def move(request, diaz, tmp_path, monkeypatch):
    system, xdg, given, old, new = MOVES[getattr(request, "param", "a Store Python")]
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DIAZ_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", xdg.replace("~", str(tmp_path)))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(data_folder, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: Path(given.replace("~", str(tmp_path)), name))

    def run_in(folder):
        def run(*arguments, **answers):
            with monkeypatch.context() as patch:
                patch.setenv("DIAZ_HOME", str(folder))
                assert diaz(*arguments, **answers).status == 0

        return run

    old, new = tmp_path / old / "diaz-assist", tmp_path / new / "diaz-assist"
    return SimpleNamespace(old=old, new=new, in_old=run_in(old), in_new=run_in(new))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("[!.]*")}


def kinds(diaz):
    return {card["number"]: card["kind"] for card in json.loads(diaz("cards", "--json").out)["cards"]}


@pytest.mark.parametrize("move", MOVES, indirect=True)
def test_everything_comes_along_and_outlives_the_old_folder(diaz, move, tmp_path):
    move.in_old(script=WIN)
    move.in_old("play", tmp_path / "elsewhere.toml", script=note("far"))
    move.in_old("play", move.old / "kept" / "inside.toml", script=note("near"))
    move.in_old("cards", "add", 41, "mine")
    (move.old / "my notes.txt").write_text("mine")
    before = {file: file.read_bytes() for file in move.old.rglob("*") if file.is_file()}
    assert f"now kept in {move.new}." in diaz("games").err
    assert diaz("games").err == ""
    assert {file: file.read_bytes() for file in move.old.rglob("*") if file.is_file()} == before
    shutil.rmtree(move.old)
    assert sorted(game["result"] for game in games(diaz)) == ["unfinished", "unfinished", "won"]
    assert (kinds(diaz), (move.new / "my notes.txt").read_text()) == ({41: "enterprise"}, "mine")


@pytest.mark.parametrize("move", MOVES, indirect=True)
def test_a_first_game_is_saved_in_the_lasting_folder(diaz, move):
    assert diaz(script=note("first")).err == ""
    assert (len(list(move.new.glob("*.toml"))), move.old.exists()) == (1, False)


def test_two_games_of_one_name_both_stay_each_with_its_backup(diaz, move):
    move.in_old("play", move.old / "a.toml", script=note("old"))
    move.in_new("play", move.new / "a.toml", script=note("new"))
    (move.new / "a.toml.bak").unlink()
    old, new = contents(move.old), contents(move.new)
    assert len(games(diaz)) == 2
    assert contents(move.new) == new | {"a (2).toml": old["a.toml"], "a (2).toml.bak": old["a.toml.bak"]}


def test_two_decks_are_merged_and_a_card_that_differs_is_pointed_out(diaz, move):
    move.in_old("cards", "add", 1, "mine")
    move.in_new("cards", "add", 2, "troop")
    assert kinds(diaz) == {1: "enterprise", 2: "troop"}
    assert list(contents(move.new)) == ["deck.toml"]
    move.in_old("cards", "add", 2, "partner")
    assert 'diaz cards import "deck (2).toml"' in diaz("cards").err
    assert kinds(diaz) == {1: "enterprise", 2: "troop"}


def test_a_deleted_game_stays_deleted_and_one_played_on_in_the_old_folder_follows(diaz, move):
    for name in ("a.toml", "b.toml"):
        move.in_old("play", move.old / name, script=note("one"))
    diaz("games")
    (move.new / "a.toml").unlink()
    move.in_old("play", move.old / "b.toml", script=note("two"))
    assert [(game["file"], game["copies"]) for game in games(diaz)] == [(str(move.new / "b.toml"), [])]
    assert "Note: two" in diaz("log").text


def test_a_game_played_on_in_both_folders_loses_neither_way(diaz, move):
    move.in_old("play", move.old / "a.toml", script=note("one"))
    diaz(script=note("here"))
    move.in_old("play", move.old / "a.toml", script=note("there"))
    assert "Note: here" in diaz("log", move.new / "a.toml").text
    assert "Note: there" in diaz("log", move.new / "a (2).toml").text


def test_undo_still_takes_a_lesson_back(diaz, move):
    move.in_old("--seed", 1, script=["Your turn > done", "Top card > 41 partner only"])
    assert kinds(diaz) == {41: "partner"}
    diaz(keys="undo")
    assert kinds(diaz) == {}


def test_a_full_disk_is_reported_and_the_next_start_tries_again(diaz, move, monkeypatch):
    move.in_old(script=WIN)
    move.in_old("cards", "add", 1, "mine")
    fill_disk(monkeypatch, iter([True]))
    assert "could not be copied" in diaz("games").err
    assert list(contents(move.new)) == ["deck.toml"]
    assert [game["result"] for game in games(diaz)] == ["won"]


def test_nothing_is_brought_into_a_folder_that_the_player_chose(diaz, move, tmp_path, monkeypatch):
    move.in_old(script=WIN)
    monkeypatch.setenv("DIAZ_HOME", str(tmp_path / "chosen"))
    assert games(diaz) == []
