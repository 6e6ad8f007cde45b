"""The real process, with streams that are closed, broken, full or in another encoding."""

import json
import os
import select
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.program import DIAZ, ROOT, posix_only

GAME, SITUATION = ROOT / "examples/game.toml", ROOT / "examples/situations/newspaper.toml"
# One for each way in which we write: print, rich, Typer, and text that does not end its last line itself.
WRITERS = [["roll"], ["rules"], ["--help"], ["log", GAME, "--markdown"], ["play"], ["cards", "export", "-"]]


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    """Unbuffered output would hide a write that fails only at exit."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def run(arguments, keys=b"", **faults):
    """`faults` says what is wrong with stdin, stdout or stderr."""
    streams, closed = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}, []
    with ExitStack() as stack:
        for name, fault in faults.items():
            if fault == "closed":
                closed.append(["stdin", "stdout", "stderr"].index(name))
            elif fault == "broken":
                reader, writer = os.pipe()
                os.close(reader)
                streams[name] = stack.enter_context(os.fdopen(writer, "wb"))
            elif Path("/dev/full").exists():
                streams[name] = stack.enter_context(Path("/dev/full").open("wb"))
            else:
                pytest.skip("needs /dev/full")
        if "stdin" not in streams:
            streams["input"] = keys
        close = (lambda: [os.close(each) for each in closed]) if closed else None
        return subprocess.run([*DIAZ, *arguments], preexec_fn=close, timeout=60, **streams)


@posix_only
@pytest.mark.parametrize("arguments", WRITERS, ids=lambda arguments: arguments[0])
@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("broken", b""),
        ("closed", b"diaz: Cannot write: the output is closed\n"),
        ("full", b"diaz: Cannot write: No space left on device\n"),
    ],
    ids=["broken", "closed", "full"],
)
def test_output_that_cannot_be_written_exits_1(arguments, fault, said):
    done = run(arguments, stdout=fault)
    assert (done.returncode, done.stderr) == (1, said)


@posix_only
@pytest.mark.parametrize("fault", ["broken", "closed", "full"])
@pytest.mark.parametrize("arguments", ["dance", "roll --dice 1 7"])
def test_a_complaint_that_cannot_be_written_keeps_its_status_and_stays_off_stdout(arguments, fault):
    done = run(arguments.split(), stderr=fault)
    assert (done.returncode, done.stdout) == (2, b"")


@posix_only
def test_results_still_come_after_a_complaint_that_cannot_be_written():
    done = run(["resolve", "--json", "missing.toml", SITUATION], stderr="broken")
    assert done.returncode == 2
    assert json.loads(done.stdout.splitlines()[1])["action"] == "tableau"


@posix_only
@pytest.mark.parametrize(("command", "status"), [("play", 0), ("resolve", 2)])
def test_closed_input_is_the_end_of_input(command, status):
    assert run([command], stdin="closed").returncode == status


@posix_only
@pytest.mark.parametrize("command", [["play"], ["cards", "add"]])
def test_input_that_cannot_be_read_is_one_line(command):
    done = run(command, stdin="broken")
    assert (done.returncode, done.stderr) == (1, b"diaz: Cannot read the answers: Bad file descriptor\n")


def hang_up(flags):
    """Answers once on a terminal of its own, which then goes away. Returns the status and stderr."""
    fcntl, termios = pytest.importorskip("fcntl"), pytest.importorskip("termios")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with subprocess.Popen(
        [*DIAZ, *flags],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    ) as child:
        os.close(theirs)
        for wanted, keys in ((b"turn", b"regime martial law\n"), (b"undo", b"")):
            shown = b""
            while wanted not in shown:
                assert select.select([ours], [], [], 15)[0] or child.kill(), shown
                shown += os.read(ours, 4096)
            os.write(ours, keys)
        os.close(ours)
        _, said = child.communicate(timeout=60)
    return child.returncode, said


@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["live", "plain"])
def test_a_terminal_that_hangs_up_ends_the_game_quietly_and_saved(diaz, flags):
    status, said = hang_up(flags)
    assert status in (129, -signal.SIGHUP)  # a shell reports both as 129
    assert said == b""
    assert "Turn 1, Martial Law" in diaz().text


def test_pipes_are_utf_8_whatever_the_system_prefers(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert run([], "note\nŁódź Científicos\n".encode()).returncode == 0
    assert "Note: Łódź Científicos" in run(["log", "--markdown"]).stdout.decode()
    assert "Łódź" in run(["rules", "Łódź"]).stderr.decode()


def test_piped_answers_may_have_a_bom_and_crlf():
    done = run([], "\ufeffregime anarchy\r\n\ufeffnote\r\nhello\r\n".encode())
    assert done.returncode == 0
    assert b"Note: hello" in done.stdout


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_piped_answers_can_have_any_systems_line_ends(diaz, end):
    subprocess.run(DIAZ, input=b"note one" + end + b"note two" + end, check=True, capture_output=True)
    assert diaz("log").text.endswith("- Note: one - Note: two")
