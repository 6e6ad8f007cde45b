"""The real program on a pseudo-terminal, and each way out of it. Every card is made up."""

import os
import shlex
import signal
import sys

import pytest

if os.name != "posix":
    pytest.skip("needs a POSIX terminal", allow_module_level=True)

import termios

from diaz_assist.game import game_file
from tests.support.program import DIAZ
from tests.support.terminal import LEAVES_THE_SCREEN, LEFT, RIGHT, Terminal

CRASH = """
from diaz_assist.cli import main
from diaz_assist.session.at_the_table import Session
from diaz_assist.terminal.table_view import TableView
{method} = lambda *_: 1 / 0
main()
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def play(path, **options):
    return Terminal("play", path, "--seed", 1, **options).see("Your turn.")


def is_restored(terminal):
    output = terminal.output
    return not terminal.is_reporting_the_mouse and all(
        output.rfind(f"\x1b[?{mode}l") > output.rfind(f"\x1b[?{mode}h") for mode in (1049, 2004)
    )


@pytest.mark.parametrize(("keys", "status"), [("quit\r", 0), ("\x04", 0), ("\x03", 130), ("?\x03", 130)])
def test_leaving_restores_the_terminal_and_keeps_every_answer_even_typed_ahead(path, keys, status):
    terminal = play(path)
    assert terminal.is_reporting_the_mouse
    terminal.child.send(f"done\renterprise only\r{keys}")
    assert (terminal.finish(), is_restored(terminal)) == (status, True)
    assert all(text in terminal.scrollback for text in ("Discard it.", "Go on with"))
    assert game_file.read(path)[0].prompt.text == "Bottom card?"


def test_sigterm_restores_the_terminal_at_any_size(path):
    terminal = play(path).press("done\rtroop", "> troop")
    terminal.resize(40, 20).see("Top card", "> troop").resize(1, 1).see()
    terminal.resize(24, 80)
    assert not termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
    terminal.child.kill(signal.SIGTERM)
    terminal.child.expect("Go on with")
    terminal.output += terminal.child.before
    assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
    assert (terminal.finish(), is_restored(terminal)) == (128 + signal.SIGTERM, True)


@pytest.mark.parametrize(
    ("method", "keys"), [("TableView._rows", ""), ("Session.preview", "done"), ("Session.take", "?")]
)
def test_a_crash_restores_the_terminal_before_it_is_reported(method, keys):
    terminal = Terminal(command=[sys.executable, "-c", CRASH.format(method=method)])
    if keys:
        terminal.see("Your turn.").child.send(keys)
    assert (terminal.finish(), is_restored(terminal)) == (1, True)
    assert "ZeroDivisionError" in terminal.scrollback


def test_ctrl_z_restores_the_terminal_and_fg_takes_it_back(path):
    shell = Terminal(command=["bash", "--norc", "-i"], PS1="ready ").see("ready")
    shell.press(f"{shlex.join([*DIAZ, 'play', str(path)])}\r", "Your turn.").press("note hello", "> note hello")
    assert not shell.press("\x1a", "Stopped").is_reporting_the_mouse
    assert shell.press("clear; fg\r", "Your turn.", "> note hello").is_reporting_the_mouse
    shell.press("\r", "Note: hello").click("done", "Top card").child.close(force=True)


def test_a_stop_from_outside_restores_the_terminal_too(path):
    shell = Terminal(command=["bash", "--norc", "-i"], PS1="ready ").see("ready")
    shell.press(f"{shlex.join([*DIAZ, 'play', str(path)])}\r", "Your turn.")
    os.kill(os.tcgetpgrp(shell.child.child_fd), signal.SIGTSTP)
    assert (shell.see("Stopped").is_reporting_the_mouse, shell.output.count(LEAVES_THE_SCREEN)) == (False, 1)
    shell.press("clear; fg\r", "Your turn.").click("done", "Top card").child.close(force=True)


def test_motion_is_never_reported(path):
    terminal = play(path)
    assert (terminal.is_reporting_the_mouse, "?1003h" in terminal.output) == (True, False)
    terminal.child.close(force=True)


@pytest.mark.parametrize(("flags", "environment"), [(["--no-mouse"], {}), ([], {"DIAZ_NO_MOUSE": "1"})])
def test_the_mouse_can_be_turned_off(flags, environment):
    terminal = Terminal(*flags, **environment).see("Your turn.").press(f"{RIGHT}\r", "Top card")
    assert not terminal.is_reporting_the_mouse
    terminal.child.close(force=True)


def test_resolve_is_picked_without_colour_and_leaves_its_ruling_behind():
    terminal = Terminal("resolve", NO_COLOR="1").see("What did he buy").click("enterprise", "✓enterprise")
    terminal.press(LEFT * 3, "[nothing else]").child.send("\r")
    assert (terminal.finish(), is_restored(terminal)) == (0, True)
    assert "Discard it." in terminal.scrollback
    assert "38;5" not in terminal.output


def test_a_dumb_terminal_gets_plain_lines(path):
    terminal = Terminal("play", path, TERM="dumb")
    terminal.child.send("done\nquit\n")
    assert terminal.finish() == 0
    assert "Top card" in terminal.output
    assert "\x1b" not in terminal.output
