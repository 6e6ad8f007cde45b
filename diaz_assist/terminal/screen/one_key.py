"""The keypad for --one-key, where a key answers at once. Only a card line, a list or a text waits for Enter."""

from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language import commands
from diaz_assist.language.choices import NONE_KEY, UNLISTED_KEY, Choices
from diaz_assist.language.commands import Command
from diaz_assist.language.completion import OffersAfter
from diaz_assist.language.numbers import Text, WholeNumber
from diaz_assist.language.refusals import NotHere
from diaz_assist.terminal.screen.dialogue import Reply
from diaz_assist.terminal.screen.keypad import Keypad
from diaz_assist.terminal.screen.keys import Key


class OneKeypad(Keypad):
    def __init__(self, prompt: Prompt, offers_after: OffersAfter, *, enter_skips: bool = False) -> None:
        super().__init__(prompt, offers_after, enter_skips=enter_skips)
        grammar = prompt.grammar
        self._opens = grammar.opens if isinstance(grammar, Choices) else {}
        self._wants_enter = isinstance(grammar, WholeNumber) and not grammar.is_small

    @property
    def takes_line(self) -> bool:
        return not isinstance(self.prompt.grammar, Choices | WholeNumber) or self.typed[:1] in self._opens

    def press(self, key: Key | str) -> Reply | None:
        self.refusal = None
        if key in (Key.LEFT, Key.RIGHT) and not (self.takes_line and self.typed):
            return Command.BACK if key is Key.LEFT else Command.REDO
        # A name or a note can start with any key, so there a command waits for Enter.
        is_empty = (
            not self.takes_line
            or self.typed in self._opens
            or not (self.typed or isinstance(self.prompt.grammar, Text))
        )
        if is_empty and isinstance(key, str) and (command := commands.by_key(self.prompt.grammar, key)):
            return command
        if self.takes_line:
            return None if key in (Key.UP, Key.DOWN) else super().press(key)
        if key is Key.BACKSPACE:
            return self._rub_out()
        if key is Key.ENTER:
            return " ".join(self.marked) or (self.typed if self._wants_enter else "") or None
        return self._choose(key.lower()) if isinstance(key, str) and key not in " ," else None

    def _choose(self, key: str) -> Reply | None:
        grammar = self.prompt.grammar
        if key in self._opens:
            self._replace(0, len(self.typed), key)
        elif not isinstance(grammar, WholeNumber):
            return self._tick(self.typed + key)
        elif key == "+":
            self._wants_enter = True
        elif key in "0123456789" and self._wants_enter:
            self.insert(key)
        elif key in "0123456789" or (key == NONE_KEY and grammar.can_be_none and not self.typed):
            return key
        else:
            self.refusal = NotHere.saying("whole-number")
        return None

    def _rub_out(self) -> Command | None:
        if self.typed:
            self._edit(Key.BACKSPACE)
        elif self.marked:
            self.marked.pop()
        else:
            return Command.BACK
        return None

    def _tick(self, keys: str) -> str | None:
        options = self.prompt.options
        option = next((option for option in options if option.key == keys), None)
        self._replace(0, len(self.typed))
        if option is None and any(each.key.startswith(keys) for each in options):
            self.insert(keys)
        elif option is None:
            self.refusal = NotHere.saying("not-shown", word=keys)
        elif option.alone or not self.prompt.takes_several:
            return keys
        elif keys in self.marked and keys != UNLISTED_KEY:
            self.marked.remove(keys)
        else:
            self.marked.append(keys)
        return None
