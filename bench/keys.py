"""The keys that an answer takes, found by pressing them on the real keypad."""

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.language.choices import Choices
from diaz_assist.model.questions import SmallNumber
from diaz_assist.terminal.keys import Key
from diaz_assist.terminal.one_key import OneKeypad

NAMED = {"\r": Key.ENTER, "\t": Key.TAB}


def presses(prompt: Prompt, answer: str) -> str:
    """Enter included, where the keypad waits for it."""
    keypad = OneKeypad(prompt, lambda typed: ())
    if keypad.takes_line or (isinstance(prompt.grammar, Choices) and answer[:1] in prompt.grammar.opens):
        wanted = answer + "\r" if answer else "\t"
    else:
        opener = "+" if isinstance(prompt.question, SmallNumber) and len(answer) > 1 else ""
        wanted = opener + answer.replace(" ", "") + "\r"
    for pressed, key in enumerate(wanted, 1):
        if keypad.press(NAMED.get(key, key)) == answer:
            return wanted[:pressed]
    raise AssertionError(f"the keypad did not take {answer!r} at {prompt.text}")
