"""Turns key presses into an answer to one prompt."""

from diaz_assist.answerers.prompts import LONGEST_TEXT, UNLISTED_KEY, LineQuestion, Prompt
from diaz_assist.model.questions import Number, SmallNumber, Words
from diaz_assist.present.commands import Command, command_for
from diaz_assist.present.prompt_view import Typing

ENTER, BACKSPACE, TAB = "\r", "\b", "\t"
LEFT, RIGHT, HOME, END, DELETE, CLEAR = "left", "right", "home", "end", "delete", "clear"
Reply = str | Command | None


class Keypad:
    """`press` gives the keys of a whole answer, or a command, or None while it waits for more."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.typed = ""
        self.cursor = 0  # in a typed line
        self.ticked: list[str] = []
        self.notice = ""
        self._wants_enter = isinstance(prompt.question, Number)

    @property
    def takes_line(self) -> bool:
        return isinstance(self.prompt.question, LineQuestion | Words) or self.typed[:1] in self.prompt.lines

    @property
    def typing(self) -> Typing:
        return Typing(self.typed, self.ticked, self._wants_enter)

    def press(self, key: str) -> Reply:
        self.notice = ""
        if key in (LEFT, RIGHT) and not (self.takes_line and self.typed):
            return Command.BACK if key == LEFT else Command.REDO
        return self._edit_line(key) if self.takes_line else self._choose(key)

    def insert(self, text: str) -> None:
        """Put text into a typed line."""
        text = text[: LONGEST_TEXT - len(self.typed)]
        self.typed = self.typed[: self.cursor] + text + self.typed[self.cursor :]
        self.cursor += len(text)

    def _edit_line(self, key: str) -> Reply:
        typed, at = self.typed, self.cursor
        if key == ENTER:  # a spare one decides nothing
            return (command_for(self.prompt, typed.strip()) or typed) if typed.strip() else None
        if key == TAB:
            return "" if self.prompt.optional and not typed else None
        # A name or a note can start with any key, so there a command waits for Enter.
        is_empty = typed in self.prompt.lines or (not typed and isinstance(self.prompt.question, LineQuestion))
        if is_empty and (command := command_for(self.prompt, key)):
            return command
        if (
            key == BACKSPACE and at and not (self.prompt.lines and at == 1 and typed[1:])
        ):  # never back: it is often held down to clear the line
            self.typed, self.cursor = typed[: at - 1] + typed[at:], at - 1
        elif key == DELETE:
            self.typed = typed[:at] + typed[at + 1 :]
        elif key == CLEAR:
            self.typed, self.cursor = "", 0
        elif key in (LEFT, RIGHT, HOME, END):
            start = 1 if self.prompt.lines else 0  # after the key that began the line
            self.cursor = {LEFT: max(start, at - 1), RIGHT: min(len(typed), at + 1), HOME: start, END: len(typed)}[key]
        elif len(key) == 1 and key != BACKSPACE:
            self.insert(key)
        return None

    def _choose(self, key: str) -> Reply:
        question = self.prompt.question
        if key == BACKSPACE:
            return self._rub_out()
        if key == ENTER:
            return " ".join(self.ticked) or (self.typed if self._wants_enter else "") or None
        if command := command_for(self.prompt, key):
            return command
        if len(key) > 1 or key in (" ", ",", TAB):
            return None
        if key in self.prompt.lines:
            self.typed, self.cursor = key, 1
        elif isinstance(question, SmallNumber) and key == "+":
            self._wants_enter = True
        elif isinstance(question, SmallNumber | Number) and key in "0123456789":
            if not self._wants_enter:
                return key
            self.typed += key
        elif self._wants_enter and self.typed:
            self.notice = "Type digits, then Enter."
        else:
            return self._pick(self.typed + key.lower())
        return None

    def _rub_out(self) -> Command | None:
        if self.typed:
            self.typed = self.typed[:-1]
        elif self.ticked:
            self.ticked.pop()
        else:
            return Command.BACK
        return None

    def _pick(self, keys: str) -> str | None:
        options = self.prompt.options
        option = next((option for option in options if option.key == keys), None)
        self.typed = ""
        if option is None:
            if any(each.key.startswith(keys) for each in options):
                self.typed = keys
            else:
                self.notice = f'"{keys}" is not one of the keys above.'
        elif option.alone or not self.prompt.takes_several:
            return keys
        elif keys in self.ticked and keys != UNLISTED_KEY:
            self.ticked.remove(keys)
        else:
            self.ticked.append(keys)
        return None
