"""Key presses, without a terminal."""

import pytest
from prompt_toolkit.keys import Keys

from diaz_assist.answerers.guided_cards import HisCardsName
from diaz_assist.answerers.prompts import LineQuestion, Option, Prompt, numbered
from diaz_assist.model.questions import AnyOf, Number, OneOf, SmallNumber
from diaz_assist.present.commands import Command
from diaz_assist.terminal.keypad import BACKSPACE, CLEAR, DELETE, ENTER, LEFT, TAB, Keypad
from diaz_assist.terminal.keys import KeyReader

LIST = (*numbered([("a", 1), ("b", 2)]), Option("+", "new", 3), Option("n", "none", (), alone=True))


@pytest.mark.parametrize(
    ("kind", "options", "keys", "expected"),
    [
        (OneOf, LIST, f"{ENTER}zé2", "2"),
        (OneOf, LIST, "N", "n"),
        (OneOf, LIST, BACKSPACE, Command.BACK),
        (OneOf, numbered([(str(n), n) for n in range(12)]), "911", "11"),
        (AnyOf, LIST, f"{ENTER}2 1{ENTER}", "2 1"),
        (AnyOf, LIST, f"121++{ENTER}", "2 + +"),
        (AnyOf, LIST, f"12{BACKSPACE}{ENTER}", "1"),
        (AnyOf, LIST, "1n", "n"),
        (SmallNumber, (), f"{ENTER}x²3", "3"),
        (SmallNumber, (), f"+{ENTER}12{ENTER}", "12"),
        (Number, (), f"{ENTER}1xn2{ENTER}", "12"),
        (Number, (), "1?", Command.HELP),
        (LineQuestion, (), f"{ENTER}e{BACKSPACE * 3}p o{ENTER}", "p o"),
        (LineQuestion, (), ["e", "c", LEFT, "l", ENTER], "elc"),
        (LineQuestion, (), ["e", "l", "c", LEFT, LEFT, DELETE, ENTER], "ec"),
        (LineQuestion, (), ["e", CLEAR, "<"], Command.BACK),
        (HisCardsName, (), f"{ENTER}{ENTER}#4{ENTER}", "#4"),
        (HisCardsName, (), f"!{ENTER}", Command.QUIT),
        (HisCardsName, (), f"{ENTER}{TAB}", ""),
    ],
)
def test_the_keypad_answers_only_at_the_last_key(kind, options, keys, expected):
    keypad = Keypad(Prompt(kind(), "?", "buy", tuple(options)))
    assert [keypad.press(key) for key in keys] == [None] * (len(keys) - 1) + [expected]


@pytest.mark.parametrize("rest", ["b", "[1;3P", "[99~", "O5P", "[[E", "]11;rgb:0/0/0\a", "[<0;3;4M"])
def test_an_unknown_sequence_is_swallowed_whole_and_no_more(rest):
    reader = KeyReader()
    keys = [Keys.Escape, *(Keys.ControlG if key == "\a" else key for key in rest), "d"]
    assert "".join(reader.read(key, more_waiting=key != "d") for key in keys) == "d"
