"""The three ways in which a line can be spelt, and the keys that it takes on the real keypad."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from diaz_assist.core.model.questions import SmallNumber
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.choices import Choices
from diaz_assist.language.reader import Dialect
from diaz_assist.terminal.screen.keypad import Keypad
from diaz_assist.terminal.screen.keys import Key
from diaz_assist.terminal.screen.one_key import OneKeypad

ENTER, TAB = "\r", "\t"
NAMED = {ENTER: Key.ENTER, TAB: Key.TAB}


class Fact(NamedTuple):
    """One part of a line. `keys` is None if it has none, and empty if a line of keys leaves it out."""

    words: str
    keys: str | None = None
    short: str = ""  # its words cut down, for the shortest spelling


class Spelling(StrEnum):
    WORDS = "whole words"
    SHORTEST = "shortest"
    ONE_KEY = "--one-key"

    @property
    def dialect(self) -> Dialect:
        """How a terminal reads this spelling."""
        return Dialect.PIPE if self is Spelling.ONE_KEY else Dialect.TERMINAL

    def line(self, facts: Iterable[Fact]) -> str:
        """The keys come first, and then the facts that need words."""
        facts = list(facts)
        if self is Spelling.WORDS:
            return ", ".join(fact.words for fact in facts)
        keys = closed_up(" ".join(fact.keys for fact in facts if fact.keys))
        if self is Spelling.ONE_KEY and all(fact.keys is not None for fact in facts):
            return keys.replace(" ", "")
        words = (fact.short or fact.words for fact in facts if fact.short or fact.keys is None)
        return ",".join(filter(None, [keys, *words]))


def closed_up(keys: str) -> str:
    """`keys` without the spaces that a terminal does not need: before a sign, and after the menu's 0."""
    return re.sub(r" (?=[+-](?:[ ,]|$))|(?<=^0) (?=[a-z])", "", keys)


def presses(prompt: Prompt, answer: str, spelling: Spelling) -> str:
    """The keys to press for `answer`, with Enter where the keypad waits for it."""
    keypad = (OneKeypad if spelling is Spelling.ONE_KEY else Keypad)(prompt, lambda typed: ())
    if keypad.takes_line or (isinstance(prompt.grammar, Choices) and answer[:1] in prompt.grammar.opens):
        wanted = answer + ENTER if answer else TAB
    else:
        opener = "+" if isinstance(prompt.question, SmallNumber) and len(answer) > 1 else ""
        wanted = opener + answer.replace(" ", "") + ENTER
    for pressed, key in enumerate(wanted, 1):
        if (reply := keypad.press(NAMED.get(key, key))) is not None:
            if not isinstance(reply, str) or reply.split() != answer.split():
                break
            return wanted[:pressed]
    raise AssertionError(f"the keypad did not take {answer!r} at {prompt.text}")
