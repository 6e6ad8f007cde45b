"""The three ways in which a line can be spelt, and the keys that it takes on the real keypad."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.language.choices import Choices
from diaz_assist.language.reader import Dialect
from diaz_assist.model.questions import SmallNumber
from diaz_assist.screen.keypad import Keypad
from diaz_assist.screen.keys import Key
from diaz_assist.screen.one_key import OneKeypad

ENTER, TAB = "\r", "\t"
NAMED = {ENTER: Key.ENTER, TAB: Key.TAB}


class Fact(NamedTuple):
    """One part of a line. Not every fact has keys."""

    words: str
    keys: str | None = None


class Spelling(StrEnum):
    WORDS = "whole words"
    SHORTEST = "shortest"
    ONE_KEY = "--one-key"

    @property
    def dialect(self) -> Dialect:
        """The one in which a terminal reads it."""
        return Dialect.PIPE if self is Spelling.ONE_KEY else Dialect.TERMINAL

    def line(self, facts: Iterable[Fact]) -> str:
        """Whatever has no keys follows them in words."""
        facts, in_words = list(facts), self is Spelling.WORDS
        keys = "" if in_words else " ".join(fact.keys for fact in facts if fact.keys)
        words = [fact.words for fact in facts if in_words or fact.keys is None]
        runs_together = self is Spelling.ONE_KEY and not words
        return keys.replace(" ", "") if runs_together else ", ".join(filter(None, [keys, *words]))


def presses(prompt: Prompt, answer: str, spelling: Spelling) -> str:
    """Enter included, where the keypad waits for it."""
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
