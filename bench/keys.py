"""The keys that an answer takes, found by pressing them on the real keypad."""

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.model.questions import SmallNumber
from diaz_assist.terminal.keypad import ENTER, TAB, Keypad


def presses(prompt: Prompt, answer: str) -> str:
    """Enter included, where the keypad waits for it."""
    keypad = Keypad(prompt)
    if keypad.takes_line or answer[:1] in prompt.lines:
        wanted = answer + ENTER if answer else TAB
    else:
        opener = "+" if isinstance(prompt.question, SmallNumber) and len(answer) > 1 else ""
        wanted = opener + answer.replace(" ", "") + ENTER
    for pressed, key in enumerate(wanted, 1):
        if isinstance(reply := keypad.press(key), str) and (
            reply == answer or prompt.read(reply) == prompt.read(answer)
        ):
            return wanted[:pressed]
    raise AssertionError(f"the keypad did not take {answer!r} at {prompt.text}")
