"""The one-key prompts."""

import os

import pexpect
import pytest

from diaz_assist.answerers.prompts import Form, Option, Prompt, numbered
from diaz_assist.model.questions import Question
from diaz_assist.storage import game_file
from diaz_assist.terminal.keypad import BACKSPACE, ENTER, Keypad
from diaz_assist.terminal.prompts import Command
from tests.conftest import DIAZ

LIST = (*numbered([("a", 1), ("b", 2)]), Option("+", "new", 3), Option("n", "none", (), alone=True))


@pytest.mark.parametrize(
    ("form", "options", "keys", "expected"),
    [
        (Form.ONE, LIST, f"{ENTER}zé2", "2"),
        (Form.ONE, LIST, "N", "n"),
        (Form.ONE, LIST, BACKSPACE, Command.BACK),
        (Form.ONE, numbered([(str(n), n) for n in range(12)]), "911", "11"),
        (Form.MANY, LIST, f"{ENTER}2 1{ENTER}", "1 2"),
        (Form.MANY, LIST, f"121++{ENTER}", "2 + +"),
        (Form.MANY, LIST, f"12{BACKSPACE}{ENTER}", "1"),
        (Form.MANY, LIST, "1n", "n"),
        (Form.COUNT, (), f"{ENTER}x²3", "3"),
        (Form.COUNT, (), f"+{ENTER}12{ENTER}", "12"),
        (Form.NUMBER, (), f"{ENTER}1x2{ENTER}", "12"),
        (Form.NUMBER, (), "1?", Command.HELP),
    ],
)
def test_keypad_answers_only_at_the_last_key(form, options, keys, expected):
    keypad = Keypad(Prompt(Question(), "?", "buy", form, tuple(options)))
    assert [keypad.press(key) for key in keys] == [None] * (len(keys) - 1) + [expected]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def spawn(path, **environment):
    arguments = [*DIAZ[1:], "play", str(path), "--seed", "1"]
    environment = os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | environment
    return pexpect.spawn(DIAZ[0], arguments, env=environment, encoding="utf-8", dimensions=(40, 100), timeout=30)


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    assert "Traceback" not in child.before
    return child.exitstatus


def test_a_turn_through_the_real_prompts(path):
    child = spawn(path)
    for prompt, keys in [
        ("Which Regime?", "p"),
        ("Your turn.", "\rd"),
        ("Still Pax", "y"),
        ("Top card", "z"),
        ("is not one of the keys", "t"),
        ("could it extort?", "1\r"),
        ("A name for", "Mine\r"),
        ("icon?", "c"),
        ("change the Regime?", "m"),
        ("Anything else", "n"),
        ("Put it on your Mine", "o"),
        ("What can it hit?", "e"),
        ("could it hit?", "1\r"),
        ("Play it on your Mine", "n"),
        ("Topple at cost 0?", "n"),
        ("Turn 2", "q"),
    ]:
        child.expect_exact(prompt)
        child.send(keys)
    assert finish(child) == 0
    assert game_file.read(path)[0].table.regime == "martial-law"


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
@pytest.mark.parametrize(("typed", "prompt"), [("pdyt", "could it extort?"), ("pdyt1\r", "A name for")])
def test_ctrl_c_and_ctrl_d_keep_every_answer_even_typed_ahead(path, key, status, typed, prompt):
    child = spawn(path)
    child.expect_exact("Which Regime?")
    child.send(typed)
    child.expect_exact(prompt)
    child.send(key)
    assert finish(child) == status
    assert prompt in game_file.read(path)[0].prompt.text


def test_a_dumb_terminal_gets_plain_lines(path):
    child = spawn(path, TERM="dumb")
    child.send("p\nq\n")
    assert finish(child) == 0
    assert "Turn 1" in child.before
    assert "\x1b" not in child.before


def test_no_color(path):
    child = spawn(path, NO_COLOR="1")
    child.expect_exact("Which Regime?")
    child.send("pdy!")
    assert finish(child) == 0
    assert "Take the top card" in child.before
    assert "38;5" not in child.before
