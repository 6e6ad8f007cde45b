"""Nothing that the player wrote in a game file, or set on it, is lost by a save."""

import errno
import os
import shutil
import stat
from pathlib import Path

import pytest

from diaz_assist.files import safe_writing
from diaz_assist.game import game_file
from tests.support.program import FIXTURES, posix_only
from tests.support.script import play

NOTE = ["Your turn > note one", "Your turn > note two"]


@pytest.fixture
def saved(diaz, home):
    diaz("play", home / "game.toml", "--seed", 1, script=["Your turn > note hello"])
    return home / "game.toml"


def add_comment(path, comment=b"# mine\n"):
    path.write_bytes(data := path.read_bytes() + comment)
    return data


def kept(path):
    return [copy.read_bytes() for copy in sorted(path.parent.glob(f"{path.name}.kept-*"))]


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def add_note(opened, text):
    play(opened.game, f"Your turn > note {text}")
    return opened.file.save(opened.game)


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data + b"# mine\n",
        lambda data: data.replace(b"\n", b" (the rainy Sunday)\n", 1),
        lambda data: data.replace(b"seed = 1", b"seed   = 1"),
    ],
    ids=["comment", "heading", "spacing"],
)
def test_a_file_edited_by_hand_is_kept_and_named_once(diaz, saved, edit):
    saved.write_bytes(edited := edit(saved.read_bytes()))
    assert diaz("play", saved, script=NOTE).text.count("kept beside it as game.toml.kept-1") == 1
    assert "kept" not in diaz("play", saved, script=NOTE).text.partition("Saved.")[0]
    assert kept(saved) == [edited]
    assert list(saved.parent.glob("*.toml")) == [saved]


def test_a_kept_file_is_never_replaced(diaz, saved):
    originals = []
    for comment in (b"# first\n", b"# second\n"):
        originals.append(add_comment(saved, comment))
        diaz("play", saved, script=NOTE)
    assert kept(saved) == originals


def test_an_older_format_is_kept(diaz, tmp_path):
    old = FIXTURES / "format-1-mid-question.toml"
    path = Path(shutil.copy(old, tmp_path / "game.toml"))
    assert "game.toml.kept-1" in diaz("play", path, script="Your turn > note one").text
    assert kept(path) == [old.read_bytes()]


@pytest.mark.parametrize("edit", [b"# mine\n", b"not even TOML"])
def test_an_edit_while_the_game_is_open_is_kept_and_the_backup_stays_good(saved, edit):
    opened = game_file.open_game(saved)
    assert add_note(opened, "one") is None
    edited = add_comment(saved, edit)
    assert add_note(opened, "two").read_bytes() == edited
    opened.file.close()
    game_file.read(game_file.backup_of(saved))


@pytest.mark.parametrize("commands", [[], ["help", "table", "log", "odds", "quit"]])
def test_opening_and_quitting_rewrites_nothing(diaz, saved, commands):
    add_comment(saved)
    before = {path: path.read_bytes() for path in saved.parent.iterdir()}
    assert diaz("play", saved, script=[f"Your turn > {each}" for each in commands]).status == 0
    assert {path: path.read_bytes() for path in saved.parent.iterdir()} == before


GUIDED_GAME = [
    "Your turn > note",
    "Your note > Łódź",
    "Your turn > done",
    "Top card > troop",
    "Where can it go > add Mine 2 cubes, yes",
    "Its Prestige > command",
    "Anything else > no",
    "Bottom card > back",
    "Anything else > undo",
    "Your turn > redo",
]
QUICK_GAME = [
    "Your turn > done",
    "Top card > enterprise, 1 loyalty",
    "Bottom card > partner, 1 outrage",
    "Your turn > undo",
    "Your turn > redo",
    "Your turn > back",
]


@pytest.mark.parametrize(("pace", "script"), [("guided", GUIDED_GAME), ("quick", QUICK_GAME)])
def test_our_own_file_is_never_kept_wherever_play_stopped(diaz, home, pace, script):
    for line in script:
        assert diaz("--seed", 1, "--pace", pace, script=line).status == 0
    assert not list(home.glob("*.kept-*"))


def test_a_retried_save_keeps_one_copy_and_still_says_so(diaz, saved, monkeypatch):
    edited, real, failures = add_comment(saved), game_file.replace, iter([True])

    def replace(*arguments, **named):
        if next(failures, False):
            raise OSError(errno.ENOSPC, "No space")
        real(*arguments, **named)

    monkeypatch.setattr(game_file, "replace", replace)
    assert "game.toml.kept-1" in diaz("play", saved, script=["Your turn > note", "What now > retry"], tty=True).text
    assert kept(saved) == [edited]


def test_a_file_that_cannot_be_kept_is_not_rewritten(diaz, saved):
    edited = add_comment(saved)
    (saved.parent / ".game.toml.kept-1.tmp").mkdir()
    assert diaz("play", saved, script=NOTE[:1]).status == 1
    assert saved.read_bytes() == edited


@posix_only
@pytest.mark.parametrize("wanted", [0o600, 0o640, 0o666, 0o400], ids=oct)
def test_permissions_survive_and_cover_every_copy(diaz, saved, wanted):
    add_comment(saved)
    saved.chmod(wanted)
    diaz("play", saved, script=NOTE)
    assert [mode(path) for path in saved.parent.glob("game.toml*")] == [wanted] * 3


@posix_only
def test_a_file_deleted_in_play_comes_back_as_private(saved):
    saved.chmod(0o600)
    opened = game_file.open_game(saved)
    saved.unlink()
    add_note(opened, "one")
    opened.file.close()
    assert mode(saved) == mode(game_file.backup_of(saved)) == 0o600


@posix_only
def test_any_replaced_file_keeps_its_permissions_even_past_a_stale_draft(tmp_path, monkeypatch):
    (path := tmp_path / "deck.toml").touch(0o600)
    (tmp_path / ".deck.toml.tmp").touch(0o644)
    modes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: modes.append(stat.S_IMODE(os.fstat(descriptor).st_mode)))
    safe_writing.replace(path, b"new")
    assert (modes, mode(path), path.read_bytes()) == ([0o600], 0o600, b"new")


@posix_only
def test_a_linked_game_stays_a_link(diaz, saved, tmp_path):
    (link := tmp_path / "link.toml").symlink_to(saved)
    diaz("play", link, script=NOTE)
    assert link.is_symlink()
    assert "Note: two" in diaz("log", saved).text
