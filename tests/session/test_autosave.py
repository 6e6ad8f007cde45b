"""What the player is offered when a save fails."""

import pytest

from diaz_assist.game import game_file
from tests.support.full_disk import fill_disk
from tests.support.script import IN_MID_TURN


@pytest.fixture
def saved(diaz, tmp_path):
    path = tmp_path / "game.toml"
    diaz("play", path, "--seed", 1, script=IN_MID_TURN)
    return path


@pytest.mark.parametrize("failures", [[True], [False, True]], ids=["backup", "game"])
def test_a_full_disk_on_a_pipe_stops_and_keeps_the_last_save(diaz, saved, monkeypatch, failures):
    before = saved.read_bytes()
    fill_disk(monkeypatch, iter(failures))
    run = diaz("play", saved, script="Prestige icon > none")
    assert (run.status, saved.read_bytes()) == (1, before)
    assert "No space left" in run.err
    assert not list(saved.parent.glob(".*.tmp"))


def test_a_failed_save_can_be_retried(diaz, saved, monkeypatch):
    fill_disk(monkeypatch, iter([True, True]))
    run = diaz("play", saved, script=["Prestige icon > none", "What now > retry", "What now > retry"], tty=True)
    assert run.text.count("Cannot save") == 2
    assert game_file.read(saved)[0].prompt.topic == "Menu"


def test_a_failed_save_can_go_elsewhere_but_not_over_a_file(diaz, saved, monkeypatch, tmp_path):
    taken, free = tmp_path / "taken", tmp_path / "free.toml"
    taken.write_text("mine")
    fill_disk(monkeypatch, iter([True]))
    diaz(
        "play",
        saved,
        script=[
            "Prestige icon > none",
            "What now > save elsewhere",
            f"new file > {taken}",
            "What now > save elsewhere",
            f"new file > {free}",
        ],
        tty=True,
    )
    assert (taken.read_text(), game_file.read(free)[0].table.turn) == ("mine", 2)


def test_a_tilde_in_the_new_files_name_is_the_home_folder(diaz, saved, monkeypatch, tmp_path):
    (folder := tmp_path / "player").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.chdir(tmp_path)
    fill_disk(monkeypatch, iter([True]))
    script = "Prestige icon > none", "What now > save elsewhere", "new file > ~/moved.toml"
    diaz("play", saved, script=script, tty=True)
    assert game_file.read(folder / "moved.toml")[0].prompt.topic == "Menu"


@pytest.mark.parametrize("command", ["back", "help", "undo"])
def test_no_command_but_quit_gets_past_a_failed_save(diaz, saved, monkeypatch, command):
    fill_disk(monkeypatch, iter([True]))
    run = diaz("play", saved, script=["Prestige icon > none", f"What now > {command}", "What now > quit"], tty=True)
    assert f'"{command}" is not understood here' in run.text
    assert (run.status, run.err) == (1, "diaz: Your last answer was not saved\n")
