"""Windows, network shares, and games folders that cannot be used."""

import errno
import json
import os
import shlex
import stat
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from fasteners import InterProcessLock

from diaz_assist.files import safe_writing
from diaz_assist.shell import command_line, for_windows
from tests.support.program import ROOT, posix_only

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


def refuse(code):
    def refused(*_):
        raise OSError(code, os.strerror(code))

    return refused


@pytest.mark.parametrize(("blocks", "status"), [(len(safe_writing.PAUSES), 0), (len(safe_writing.PAUSES) + 1, 1)])
def test_a_blocked_save_is_retried_but_not_for_ever(diaz, monkeypatch, blocks, status):
    attempts, real = iter([refuse(errno.EACCES)] * blocks), Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: next(attempts, real)(*paths))
    assert diaz(script="Your turn > regime martial law").status == status


@windows_only
def test_a_save_outwaits_a_program_that_has_the_file_open(tmp_path):
    (path := tmp_path / "game.toml").touch()
    threading.Timer(0.1, path.open("rb").close).start()
    safe_writing.replace(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_folder_without_locks_can_be_played_in(diaz, monkeypatch, code):
    monkeypatch.setattr(InterProcessLock, "trylock", refuse(code))
    assert diaz(script="Your turn > regime martial law").status == 0
    assert "Martial Law" in diaz().text


def test_any_other_refusal_of_a_lock_means_that_it_is_taken(diaz, monkeypatch):
    monkeypatch.setattr(InterProcessLock, "trylock", refuse(errno.EDEADLK))
    assert "open in another diaz" in diaz(script="Your turn > regime martial law").err


def test_a_folder_that_refuses_a_flush_or_permissions_can_be_played_in(diaz, monkeypatch):
    real = os.fsync
    monkeypatch.setattr(
        os, "fsync", lambda file: (refuse(errno.EINVAL) if stat.S_ISDIR(os.fstat(file).st_mode) else real)(file)
    )
    for name in ("fchmod", "fchown"):
        monkeypatch.setattr(os, name, refuse(errno.EPERM), raising=False)
    assert diaz(script="Your turn > regime martial law").status == 0
    assert "Martial Law" in diaz().text


@pytest.fixture(params=["a file", "unreadable", *(pytest.param(each, marks=posix_only) for each in ("loop", "nobody"))])
def bad_home(request, home, monkeypatch):
    match request.param:
        case "a file":
            home.touch()
        case "unreadable":  # no permissions would stop root
            real = os.scandir
            monkeypatch.setattr(
                os, "scandir", lambda path: (refuse(errno.EACCES) if str(home) in str(path) else real)(path)
            )
        case "loop":
            home.symlink_to(home)
        case "nobody":
            monkeypatch.setenv("DIAZ_HOME", "~nobody-here/x")


@pytest.mark.parametrize("arguments", ["play", "play --new", "log", "stats"])
def test_a_games_folder_that_cannot_be_used_is_one_line(diaz, bad_home, arguments):
    run = diaz(*arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert "set DIAZ_HOME" in run.err


def test_a_game_kept_elsewhere_needs_no_games_folder(diaz, bad_home, tmp_path):
    run = diaz(
        "play",
        tmp_path / "mine.toml",
        "--pace",
        "quick",
        "--seed",
        1,
        script=["Your turn > done", "Top card > 41 Mine: enterprise, 1 loyalty", "Bottom card > partner, 1 outrage"],
    )
    assert run.status == 0
    assert "play goes on without it" in run.text
    assert "Turn 2" in run.text


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["diaz", "play", r"C:\Users\María\a-1.toml"], r"diaz play C:\Users\María\a-1.toml"),
        (["diaz", "play", r"C:\My games\a.toml"], r'diaz play "C:\My games\a.toml"'),
        (["diaz", "log", r"C:\O'Neil&(co)\a.toml"], 'diaz log "C:\\O\'Neil&(co)\\a.toml"'),
        ([r"C:\x\.venv\Scripts\diaz", "play", r"C:\a.toml"], r"C:\x\.venv\Scripts\diaz play C:\a.toml"),
        ([r"C:\x y\diaz", "play", r"C:\a b.toml"], r'cmd /c call "C:\x y\diaz" play "C:\a b.toml"'),
    ],
)
def test_a_command_for_cmd_and_powershell(words, line):
    assert for_windows(words) == line


@pytest.mark.parametrize(
    ("shell", "line"),
    [("pwsh", r"& 'diaz' 'play' 'C:\$a`b''s %OS%.toml'"), ("cmd", r'''diaz play "C:\$a`b's "^%"OS"^%".toml"''')],
)
def test_a_path_that_a_shell_would_expand_is_quoted_for_that_shell(monkeypatch, shell, line):
    monkeypatch.setattr("shellingham.detect_shell", lambda: (shell, shell))
    assert for_windows(["diaz", "play", r"C:\$a`b's %OS%.toml"]) == line


@posix_only
@pytest.mark.parametrize(
    ("installed", "on_the_path", "program"),
    [
        (["venv", "bin"], "bin", "diaz"),  # as by pipx
        (["venv"], "venv", "{venv}/diaz"),  # as under uvx
        (["venv"], "bin", "{venv}/diaz"),
        ([], "bin", "{python} -m diaz_assist"),
    ],
)
def test_a_command_to_paste_counts_only_on_a_path_that_lasts(tmp_path, monkeypatch, installed, on_the_path, program):
    for folder in installed:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "diaz").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / on_the_path))
    monkeypatch.setattr(sys, "base_prefix", "/elsewhere")
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(tmp_path / "venv"))
    program = program.format(venv=tmp_path / "venv", python=shlex.quote(sys.executable))
    assert command_line("play", Path("a.toml")) == f"{program} play a.toml"


def test_the_resume_command_runs_in_this_systems_shell(diaz, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "get_exec_path", lambda env=None: [])  # another diaz may be on the PATH
    command = (
        diaz("play", tmp_path / "Ana's games" / "a b.toml", script="Your turn > regime martial law")
        .out.partition("Go on with: ")[2]
        .strip()
    )
    done = subprocess.run(command, shell=True, input="", capture_output=True, encoding="utf-8")
    assert "Resuming: a b.toml" in done.stdout


@windows_only
def test_wildcards_are_expanded_where_the_shell_does_not(diaz):
    folder = ROOT / "examples/situations"
    lines = diaz("resolve", "--json", folder / "*.toml").out.splitlines()
    assert {Path(json.loads(line)["file"]) for line in lines} == set(folder.iterdir())
