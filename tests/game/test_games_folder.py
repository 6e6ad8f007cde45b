"""Which game opens, copies of one game, and putting a game aside."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from diaz_assist.game import whereabouts
from tests.support.full_disk import fill_disk
from tests.support.program import DIAZ, FIXTURES, posix_only
from tests.support.saved_games import games, note, only_file
from tests.support.script import WIN


def forget_id(path):
    """Make it like a game from a release that gave none, started in the same second as any other."""
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith('id = "')]
    dated = ("started = 2026-01-01 19:00:00+00:00" if line.startswith("started") else line for line in lines)
    path.write_text("\n".join(dated), "utf-8")


def test_the_game_played_last_is_found_wherever_its_file_is(diaz, tmp_path):
    diaz(script=note("at home"))
    diaz("play", tmp_path / "mine.toml", script=note("elsewhere"))
    assert "Resuming: mine.toml" in diaz().text
    assert "Note: elsewhere" in diaz("log").text
    assert len(games(diaz)) == 2


def test_opening_a_game_makes_it_the_last_played_but_reading_it_does_not(diaz, tmp_path):
    diaz("play", tmp_path / "old.toml", script="Your turn > note hello")
    diaz("--new", script=note("newer"))
    diaz("log", tmp_path / "old.toml")
    diaz("log", FIXTURES / "format-1-finished.toml")
    assert "Note: newer" in diaz("log").text
    assert len(games(diaz)) == 2
    diaz("play", tmp_path / "old.toml")
    assert "Resuming: old.toml" in diaz().text


def test_syncing_a_file_does_not_make_it_the_last_played(diaz, home):
    diaz(script=note("old"))
    path = only_file(home)
    diaz("--new", script=note("new"))
    path.write_bytes(path.read_bytes().replace(b"last_played = 20", b"last_played = 19"))
    assert "Note: new" in diaz("log").text


def test_a_game_saved_elsewhere_is_followed_and_counts_once(diaz, home, tmp_path, monkeypatch):
    diaz(script="Your turn > note hello")
    fill_disk(monkeypatch, iter([True]))
    diaz(script=["Your turn > note", "What now > save elsewhere", f"new file > {tmp_path / 'moved.toml'}"], tty=True)
    resumed = diaz()
    assert "Resuming: moved.toml" in resumed.text
    assert "is a copy of the same game" in resumed.text
    assert [game["copies"] for game in games(diaz)] == [[str(only_file(home))]]


def test_a_game_elsewhere_is_remembered_before_a_kill(diaz, tmp_path):
    diaz(script=note("at home"))
    command = [*DIAZ, "play", shutil.copy(FIXTURES / "format-1-finished.toml", tmp_path)]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"PYTHONUNBUFFERED": "1"}}
    with subprocess.Popen(command, **options) as process:
        process.stdin.write(b"skip\nnote afterthought\n")
        process.stdin.flush()
        assert any(b"Note: afterthought" in line for line in process.stdout)
        process.kill()
    assert "Note: afterthought" in diaz("log").text


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"elsewhere": 3}', b"\xff", None])
def test_a_bad_memory_never_stops_play(diaz, home, tmp_path, damage):
    home.mkdir()
    memory = home / whereabouts.NAME
    memory.mkdir() if damage is None else memory.write_bytes(damage)
    run = diaz("play", tmp_path / "mine.toml", script="Your turn > note hello")
    assert (run.status, diaz().status, diaz("stats").status) == (0, 0, 0)
    assert ("give this file's name" in run.text) == (damage is None)


def test_a_game_with_its_own_file_needs_no_games_folder(diaz, home, tmp_path):
    home.write_text("a file, not a folder")
    for script in (note("one"), note("two")):
        assert diaz("play", tmp_path / "mine.toml", script=script).status == 0


def test_a_last_game_whose_file_has_gone_is_mentioned(diaz, tmp_path):
    diaz(script="Your turn > note hello")
    diaz("play", tmp_path / "stick.toml", script="Your turn > note hello")
    (tmp_path / "stick.toml").unlink()
    assert "is no longer at" in diaz().text
    assert len(games(diaz)) == 1


@pytest.mark.parametrize("arguments", [[], ["--pace", "quick"]])
def test_a_bare_diaz_that_is_never_touched_leaves_no_game(diaz, home, arguments):
    assert "no game is kept" in diaz(*arguments, keys="help").text
    assert not home.exists()


def test_a_game_that_was_asked_for_waits_untouched_but_hides_nothing(diaz, tmp_path):
    diaz(script=WIN)
    diaz("play", tmp_path / "new.toml", "--rules", "harder")
    assert "Resuming: new.toml" in diaz().text
    assert "you won" in diaz("log").text
    assert len(games(diaz)) == 1


def test_an_old_untouched_file_is_passed_over(diaz, home):
    diaz(script=note("real"))
    diaz("play", home / "untouched.toml")
    (home / whereabouts.NAME).unlink()
    assert "untouched.toml" not in diaz().text + diaz("games").text


def test_two_bare_starts_do_not_share_a_file(diaz, home):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"PYTHONUNBUFFERED": "1"}}
    with subprocess.Popen(DIAZ, **options) as first:
        first.stdout.readline()
        diaz(script="Your turn > regime martial law")
        first.communicate(b"note hello\n")
    assert (first.returncode, len(games(diaz))) == (0, 2)


@pytest.mark.parametrize(
    "text",
    ["[tripartite]\ndiaz = 3", "[tripartite]\ndiaz = ", "# nothing yet", 'format = "A4"\npages = 2', "deck_format = 1"],
)
def test_another_kind_of_file_is_not_a_damaged_game(diaz, home, text):
    diaz(script="Your turn > note hello")
    (home / "other.toml").write_text(text)
    assert [(run.status, run.err) for run in (diaz(), diaz("log"), diaz("stats"), diaz("games"))] == [(0, "")] * 4


@pytest.mark.parametrize("name", ["a (conflicted copy).toml", "z.sync-conflict-1.toml", "game.toml.conflict1"])
@pytest.mark.parametrize("copy_is_further", [True, False])
@pytest.mark.parametrize("has_id", [True, False])
def test_the_copy_that_has_got_further_is_used(diaz, home, name, copy_is_further, has_id):
    diaz(script=note("shared"))
    original = only_file(home)
    if not has_id:
        forget_id(original)
    copy = shutil.copy(original, home / name)
    further, behind = (copy, original) if copy_is_further else (original, copy)
    diaz("play", further, script=["Your turn > note further"])
    assert "This file is a copy" in diaz("play", behind).text
    log = diaz("log")
    assert "Note: further" in log.text
    assert behind.name in log.err
    assert f"Using {further.name}" in diaz().text
    assert [game["file"] for game in games(diaz)] == [str(further)]


def test_copies_that_were_both_played_on_count_once(diaz, home):
    diaz(script="Your turn > note hello")
    original = only_file(home)
    copy = shutil.copy(original, home / "copy.toml")
    diaz("play", original, script=["Your turn > note one", "Your turn > note two"])
    diaz("play", copy, script=["Your turn > note other"])
    assert [game["file"] for game in games(diaz)] == [str(original)]


def test_every_copy_of_a_game_is_named(diaz, home):
    diaz(script="Your turn > note hello")
    original = only_file(home)
    copies = [str(shutil.copy(original, home / f"{original.stem} ({nth}).toml")) for nth in (1, 2)]
    assert [sorted(game["copies"]) for game in games(diaz)] == [copies]


def test_the_copy_that_is_further_wins_over_the_one_played_later(diaz, home):
    diaz(script="Your turn > note hello")
    original = only_file(home)
    behind = Path(shutil.copy(original, home / "b.toml"))
    diaz("play", original, script=["Your turn > note one", "Your turn > note two"])
    original.write_bytes(original.read_bytes().replace(b"last_played = 20", b"last_played = 19"))
    assert f"Resuming: {original.name}" in diaz().text
    assert [game["copies"] for game in games(diaz)] == [[str(behind)]]


def test_undo_does_not_hand_the_game_to_an_old_copy(diaz, home):
    diaz(script=["Your turn > note one"])
    original = only_file(home)
    shutil.copy(original, home / f"{original.stem} (1).toml")
    diaz(script=["Your turn > note two", "Your turn > undo", "Your turn > undo"])
    assert f"Resuming: {original.name}" in diaz().text


@pytest.mark.parametrize("has_id", [True, False])
def test_two_games_of_one_second_and_one_seed_are_two(diaz, home, has_id):
    for name in ("one", "two"):
        diaz("play", path := home / f"{name}.toml", "--seed", 1, script=note("same" if has_id else name))
        if not has_id:
            forget_id(path)
    assert len(games(diaz)) == 2


@pytest.mark.parametrize("suffix", [".bak", "~", ".kept-1"])
def test_a_backup_is_not_a_copy(diaz, home, suffix):
    diaz(script="Your turn > note hello")
    shutil.copy(only_file(home), f"{only_file(home)}{suffix}")
    assert [game["copies"] for game in games(diaz)] == [[]]


def test_a_new_game_leaves_the_backup_of_a_deleted_game_alone(diaz, home):
    diaz(script=[*note("deleted"), *note("by mistake")])
    (backup,) = home.glob("*.bak")
    before = backup.read_bytes()
    only_file(home).unlink()
    diaz(script=[*note("new"), *note("only a second save makes a backup")])
    assert backup.read_bytes() == before


@posix_only
def test_a_link_to_a_game_is_not_a_copy(diaz, home, tmp_path):
    diaz("play", tmp_path / "mine.toml", script="Your turn > note hello")
    (home / "link.toml").symlink_to(tmp_path / "mine.toml")
    assert [game["copies"] for game in games(diaz)] == [[]]


def test_a_file_wins_over_a_level_and_a_folder_does_not(diaz, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "easier").write_text("[tripartite]\ndiaz = 9")
    (tmp_path / "harder").mkdir()
    for level in ("easier", "harder"):
        diaz("--new", "--rules", level, script="Your turn > note hello")
    assert {game["level"] for game in games(diaz)} == {"tripartite.diaz = 9", "harder"}
    assert "easier and harder" in diaz("--new", "--rules", "hard").err


def test_a_result_edited_into_an_unfinished_game_hides_it_nowhere(diaz, home):
    diaz("play", path := home / "first.toml", script="Your turn > note hello")
    diaz("play", home / "second.toml", script="Your turn > note hello")
    diaz("games", "abandon")
    path.write_bytes(path.read_bytes().replace(b'result = "unfinished"', b'result = "won"'))
    assert {game["result"] for game in games(diaz)} == {"unfinished"}
    assert "first.toml" in diaz("games").text
    assert "Resuming: first.toml" in diaz().text
