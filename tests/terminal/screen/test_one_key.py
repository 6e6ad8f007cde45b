"""The keypad for --one-key, without a terminal."""

import pytest

from diaz_assist.core.model.questions import Question
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.card.whole_line import CardGrammar
from diaz_assist.language.choices import Choices, Option, Several, numbered
from diaz_assist.language.commands import Command
from diaz_assist.language.numbers import Text, WholeNumber
from diaz_assist.terminal.screen.keys import Key
from diaz_assist.terminal.screen.one_key import OneKeypad

LIST = (*numbered([Option("", "a", 1), Option("", "b", 2)]), Option("+", "new", 3), Option("n", "none", (), alone=True))
CARD, NAME = CardGrammar(MARKET_KINDS, standard()), Text(is_optional=True)
ENTER, TAB, BACKSPACE, DELETE, LEFT, CLEAR = "\r\t\b\x04\x02\x15"
NAMED = {
    ENTER: Key.ENTER,
    TAB: Key.TAB,
    BACKSPACE: Key.BACKSPACE,
    DELETE: Key.DELETE,
    LEFT: Key.LEFT,
    CLEAR: Key.CUT_TO_START,
}


@pytest.mark.parametrize(
    ("grammar", "keys", "expected"),
    [
        (Choices(LIST), f"{ENTER}zé2", "2"),
        (Choices(LIST), "N", "n"),
        (Choices(LIST), BACKSPACE, Command.BACK),
        (Choices(numbered(Option("", str(n), n) for n in range(12))), "911", "11"),
        (Several(LIST), f"{ENTER}2 1{ENTER}", "2 1"),
        (Several(LIST), f"121++{ENTER}", "2 + +"),
        (Several(LIST), f"12{BACKSPACE}{ENTER}", "1"),
        (Several(LIST), "1n", "n"),
        (WholeNumber("?", is_small=True), f"{ENTER}x²3", "3"),
        (WholeNumber("?", is_small=True), f"+{ENTER}12{ENTER}", "12"),
        (WholeNumber("?"), f"{ENTER}1xn2{ENTER}", "12"),
        (WholeNumber("?"), "1?", Command.HELP),
        (CARD, f"{ENTER}e{BACKSPACE * 3}p o{ENTER}", "p o"),
        (CARD, ["e", "c", LEFT, "l", ENTER], "elc"),
        (CARD, ["e", "l", "c", LEFT, LEFT, DELETE, ENTER], "ec"),
        (CARD, ["e", CLEAR, "<"], Command.BACK),
        (NAME, f"{ENTER}{ENTER}#4{ENTER}", "#4"),
        (NAME, f"!{ENTER}", Command.QUIT),
        (NAME, f"{ENTER}{TAB}", ""),
    ],
)
def test_it_answers_only_at_the_last_key(grammar, keys, expected):
    keypad = OneKeypad(Prompt(Question(), grammar, "buy"), lambda typed: ())
    assert [keypad.press(NAMED.get(key, key)) for key in keys] == [None] * (len(keys) - 1) + [expected]
