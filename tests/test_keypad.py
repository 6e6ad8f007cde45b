"""Key presses, without a terminal."""

import pytest
from prompt_toolkit.keys import Keys

from diaz_assist.answerers.prompts import Form, Option, Prompt, numbered
from diaz_assist.model.questions import Question
from diaz_assist.present.commands import Command
from diaz_assist.terminal.keypad import BACKSPACE, CLEAR, ENTER, LEFT, TAB, Keypad
from diaz_assist.terminal.keys import KeyReader

LIST = (*numbered([("a", 1), ("b", 2)]), Option("+", "new", 3), Option("n", "none", (), alone=True))


@pytest.mark.parametrize(
    ("form", "options", "keys", "expected"),
    [
        (Form.ONE, LIST, f"{ENTER}zé2", "2"),
        (Form.ONE, LIST, "N", "n"),
        (Form.ONE, LIST, BACKSPACE, Command.BACK),
        (Form.ONE, numbered([(str(n), n) for n in range(12)]), "911", "11"),
        (Form.MANY, LIST, f"{ENTER}2 1{ENTER}", "2 1"),
        (Form.MANY, LIST, f"121++{ENTER}", "2 + +"),
        (Form.MANY, LIST, f"12{BACKSPACE}{ENTER}", "1"),
        (Form.MANY, LIST, "1n", "n"),
        (Form.COUNT, (), f"{ENTER}x²3", "3"),
        (Form.COUNT, (), f"+{ENTER}12{ENTER}", "12"),
        (Form.NUMBER, (), f"{ENTER}1xn2{ENTER}", "12"),
        (Form.NUMBER, (), "1?", Command.HELP),
        (Form.LINE, (), f"{ENTER}e{BACKSPACE * 3}p o{ENTER}", "p o"),
        (Form.LINE, (), ["e", "c", LEFT, "l", ENTER], "elc"),
        (Form.LINE, (), ["e", CLEAR, "<"], Command.BACK),
        (Form.TEXT, (), f"{ENTER}{ENTER}#4{ENTER}", "#4"),
        (Form.TEXT, (), f"!{ENTER}", Command.QUIT),
        (Form.TEXT, (), f"{ENTER}{TAB}", ""),
    ],
)
def test_the_keypad_answers_only_at_the_last_key(form, options, keys, expected):
    keypad = Keypad(Prompt(Question(), "?", "buy", form, tuple(options), optional=form is Form.TEXT))
    assert [keypad.press(key) for key in keys] == [None] * (len(keys) - 1) + [expected]


@pytest.mark.parametrize("rest", ["b", "[1;3P", "[99~", "O5P", "[[E", "]11;rgb:0/0/0\a", "[<0;3;4M"])
def test_an_unknown_sequence_is_swallowed_whole_and_no_more(rest):
    reader = KeyReader()
    keys = [Keys.Escape, *(Keys.ControlG if key == "\a" else key for key in rest), "d"]
    assert "".join(reader.read(key, more_waiting=key != "d") for key in keys) == "d"
