"""The game file: saving, locking, damage and old releases."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from diaz_assist.errors import BadInput
from diaz_assist.game import game_file, toml_format
from tests.support.kill_rounds import kill_round
from tests.support.program import DIAZ, FIXTURES
from tests.support.script import IN_MID_TURN


@pytest.fixture
def saved(diaz, tmp_path):
    path = tmp_path / "game.toml"
    diaz("play", path, "--seed", 1, script=IN_MID_TURN)
    return path


def test_resumes_at_the_same_question_with_the_same_dice(diaz):
    for run in (diaz("--seed", 1, script=["Your turn > done", "Top card > troop"]), diaz()):
        assert run.status == 0
        assert "Top row: 5+4 = 9, cost 2. Bottom row: 1+4 = 5, cost 2." in run.text
        assert "? Where can it go?" in run.text


def test_answers_from_other_questions_cost_only_their_step(diaz, saved):
    saved.write_bytes(saved.read_bytes().replace(b"WhereItGoes", b"Reworded"))
    assert "starts over" in diaz("play", saved).text
    assert "Note: hello" in diaz("log", saved).text


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_no_acknowledged_answer(tmp_path, seed):
    acknowledged, kept = kill_round(tmp_path, seed)
    assert acknowledged <= kept <= acknowledged + 1


def test_every_truncation_is_refused_or_loses_nothing(saved):
    data = saved.read_bytes()
    whole, opened = toml_format.load(saved, data), []
    for size in range(len(data)):
        try:
            assert toml_format.load(saved, data[:size]) == whole
            opened.append(size)
        except BadInput:
            pass
    assert opened == [len(data) - 1]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[: data.index(b"[resume]")], "cut short"),
        (lambda data: b'title = "shopping"', "not a diaz-assist game"),
        (lambda data: data.replace(b'"pax-porfiriana"', b'"pax"'), '"pax"'),
        (lambda data: data.replace(b"hello", b"h\xe9llo"), "UTF-8"),
        (lambda data: data.replace(b'    { event = "note", text = "hello" },\n', b""), "damaged"),
        (lambda data: data.replace(b'"note", text = "hello"', b'"loss", card = 9'), "card 9"),
    ],
)
def test_a_bad_file_is_refused_kept_and_its_backup_named(diaz, saved, damage, cause):
    saved.write_bytes(data := damage(saved.read_bytes()))
    run = diaz("play", saved, keys="none")
    assert (run.status, saved.read_bytes()) == (2, data)
    assert cause in run.err
    assert f"{saved}.bak" in run.err
    Path(f"{saved}.bak").replace(saved)
    assert "? Bottom card" in diaz("play", saved).text


@pytest.mark.parametrize("command", ["play", "log", "stats", "games", "games concede game.toml"])
def test_the_only_advice_for_a_game_in_a_newer_format_is_to_upgrade(diaz, home, command):
    diaz("play", path := home / "game.toml", script=IN_MID_TURN)
    behind = shutil.copy(f"{path}.bak", home / "game (conflicted copy).toml")
    path.write_bytes(data := path.read_bytes().replace(b"format = 5", b"format = 99\nnew_key = 1"))
    run = diaz(*command.split())
    assert run.err == f"diaz: {path}: is in format 99, from a newer diaz-assist; upgrade to open it\n"
    assert "Resuming" not in run.text
    assert (path.read_bytes(), behind.read_bytes()) == (data, Path(f"{path}.bak").read_bytes())


@pytest.mark.parametrize("command", ["cards", "cards add 1 topple", "cards forget 1", "cards export -"])
def test_the_only_advice_for_a_deck_in_a_newer_format_is_to_upgrade(diaz, home, command):
    home.mkdir()
    (path := home / "deck.toml").write_text("deck_format = 99\nnew_key = 1\n")
    run = diaz(*command.split())
    assert run.err == f"diaz: {path}: is in format 99, from a newer diaz-assist; upgrade to open it\n"
    assert (run.status, path.read_text()) == (2, "deck_format = 99\nnew_key = 1\n")


def test_a_game_that_cannot_be_read_just_now_is_not_called_damaged(diaz, saved, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", refuse)
    assert diaz("log", saved).err == f"diaz: {saved}: cannot be read: Permission denied\n"


def test_a_hand_edited_file_with_bom_and_crlf_loads(diaz, saved):
    saved.write_bytes(b"\xef\xbb\xbf" + saved.read_bytes().replace(b"hello", "¡hola!".encode()).replace(b"\n", b"\r\n"))
    assert "Note: ¡hola!" in diaz("log", saved).text
    assert diaz("play", saved, script="Prestige icon > none").status == 0


def test_a_second_process_is_refused(saved):
    file, _ = game_file.open_game(saved)
    second = subprocess.run([*DIAZ, "play", saved], input="", capture_output=True, text=True)
    file.close()
    assert second.returncode == 1
    assert "open in another diaz" in second.stderr


def test_new_never_replaces_a_game(diaz, saved, home):
    assert diaz("play", saved, "--new").status == 2
    diaz("--new", script="Your turn > note hello")
    diaz("--new", script="Your turn > regime martial law")
    assert len(list(home.glob("*.toml"))) == 2


@pytest.mark.parametrize("flag", ["--seed=2", "--own-dice"])
def test_a_flag_never_silently_changes_or_misses_a_game_under_way(diaz, saved, flag):
    assert diaz("play", saved, flag).status == 2
    assert diaz("play", saved, "--seed=1").status == 0


def test_one_bad_file_hides_no_other(diaz, home):
    diaz(script="Your turn > regime martial law")
    (home / "zz.toml").write_text("[")
    resumed, stats = diaz(), diaz("stats")
    assert "Martial Law" in resumed.text
    assert "unfinished" in stats.text
    assert "zz.toml" in resumed.err
    assert "zz.toml" in stats.err


def test_a_damaged_latest_game_is_not_silently_replaced_by_a_new_one(diaz, home):
    home.mkdir()
    (home / "game.toml").write_text("[")
    assert (diaz().status, diaz("--new").status) == (2, 0)


def test_format_1_finished_game_opens(diaz, home):
    home.mkdir()
    path = shutil.copy(FIXTURES / "format-1-finished.toml", home)
    (game,) = json.loads(diaz("stats", "--json").out)["games"]
    assert (game["result"], game["turns"], game["regime"], game["house_rules"]) == ("won", 3, "martial-law", True)
    assert "Díaz 3 + Corral 2 + discarding Command General (turn 1) 2 + Grudge Pile 1." in diaz("log", "--full").text
    assert "Turn 3, Martial Law, 3 Topples left" in diaz("play", path, keys="undo").text


def test_format_1_mid_question_game_opens(diaz, tmp_path):
    path = shutil.copy(FIXTURES / "format-1-mid-question.toml", tmp_path)
    assert "Troop: 1 Command, on your Mine #41" in diaz("play", path, script="Your turn > table").text
