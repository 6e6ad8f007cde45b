"""Turns key presses into an answer to one prompt: a line that is edited as in a shell, and that Enter ends."""

import re

from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language import commands
from diaz_assist.language.choices import Choices, Option, Several
from diaz_assist.language.commands import Command
from diaz_assist.language.completion import OffersAfter, completed
from diaz_assist.language.numbers import Text
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import Refusal
from diaz_assist.terminal.screen.dialogue import Reply
from diaz_assist.terminal.screen.keys import Key
from diaz_assist.text import LONGEST_LINE

_ARROWS = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1}


class Keypad:
    """`press` gives a whole line or a command, or None while it waits for more."""

    def __init__(self, prompt: Prompt, offers_after: OffersAfter, *, enter_skips: bool = False) -> None:
        self.prompt, self._offers_after, self.enter_skips = prompt, offers_after, enter_skips
        self.typed, self.cursor = "", 0
        self.marked: list[str] = []  # the keys of the options that stand out
        self.refusal: Refusal | None = None  # why Enter was refused, until the next key
        self._cut, self._before_the_pick = "", ""

    @property
    def takes_line(self) -> bool:
        return True

    def press(self, key: Key | str) -> Reply | None:
        self.refusal = None
        if key in _ARROWS and (self.marked or not self.typed.strip() or self._awaits_another):
            assert isinstance(key, Key)
            self._pick(_ARROWS[key])
            return None
        self.marked = []
        if key is Key.ENTER:
            is_skip = self.enter_skips and self.prompt.is_optional
            return self.reply() if self.typed.strip() or is_skip else None  # a stray Enter answers nothing
        if key is Key.TAB and self.prompt.is_optional and not self.typed:
            return ""
        if (
            key == Command.HELP.key
            and not (isinstance(self.prompt.grammar, Text) and self.typed)
            and not self._is_in_text
        ):
            return Command.HELP
        self._edit(key)
        return None

    def reply(self) -> Reply:
        """What Enter would send."""
        return commands.command_in(self.prompt.grammar, self.typed) or self.typed

    def insert(self, text: str) -> None:
        """A line can run just past its limit, so that it is refused rather than silently cut."""
        self._replace(self.cursor, self.cursor, text[: max(0, LONGEST_LINE + 20 - len(self.typed))])

    @property
    def _is_in_text(self) -> bool:
        """A note after the menu's word, or a name in quotes, can hold a question mark."""
        return bool(
            self.typed.count('"') % 2
            or (self.prompt.is_menu and " " in self.typed.strip() and not self._offers_after(self.typed))
        )

    @property
    def _awaits_another(self) -> bool:
        return (
            isinstance(self.prompt.grammar, Several)
            and self.typed.rstrip().endswith(",")
            and self.cursor == len(self.typed)
        )

    def _replace(self, start: int, end: int, text: str = "") -> None:
        self.typed, self.cursor = self.typed[:start] + text + self.typed[end:], start + len(text)

    def _edit(self, key: Key | str) -> None:
        typed, at = self.typed, self.cursor
        word_start = len(re.sub(r"\S*\s*$", "", typed[:at], count=1))
        word_end = len(typed) - len(re.sub(r"^\s*\S*", "", typed[at:], count=1))
        moves = {
            Key.LEFT: at - 1,
            Key.RIGHT: at + 1,
            Key.WORD_LEFT: word_start,
            Key.WORD_RIGHT: word_end,
            Key.HOME: 0,
            Key.END: len(typed),
        }
        cuts = {
            Key.CUT_WORD_BEFORE: (word_start, at),
            Key.CUT_WORD_AFTER: (at, word_end),
            Key.CUT_TO_START: (0, at),
            Key.CUT_TO_END: (at, len(typed)),
        }
        if isinstance(key, str):
            self.insert(key)
        elif key in moves:
            self.cursor = max(0, min(moves[key], len(typed)))
        elif key in cuts:
            self._cut = typed[slice(*cuts[key])] or self._cut
            self._replace(*cuts[key])
        elif key is Key.BACKSPACE:
            self._replace(max(0, at - 1), at)
        elif key is Key.DELETE:
            self._replace(at, at + 1)
        elif key is Key.PASTE_CUT:
            self.insert(self._cut)
        elif key is Key.TAB:
            self._replace(0, at, completed(self._offers_after, typed[:at]))

    def _pick(self, step: int) -> None:
        """Move along a list, and put the words for that option on the line."""
        options = list({each.key: each for each in reversed(self.prompt.options) if each.is_likely}.values())[::-1]
        if not options:
            return
        if not self.marked:
            self._before_the_pick = self.typed.strip() and self.typed.rstrip() + " "
        place = next((nth for nth, each in enumerate(options) if each.key in self.marked), -1 if step > 0 else 0)
        option = options[(place + step) % len(options)]
        self.marked = [option.key]
        self._replace(0, len(self.typed), self._before_the_pick + self._words_for(option))

    def _words_for(self, option: Option) -> str:
        """What to put on the line for an option: its words, or its key if the words could mean something else."""
        grammar, words = self.prompt.grammar, option.word or option.label
        assert isinstance(grammar, Choices)
        if option.key in grammar.opens:
            return f"{words} "
        try:
            is_clear = (
                grammar.read(Line(words)) == grammar.read(Line(option.key))._replace(ahead=None) or self.prompt.is_menu
            )
        except Refusal:
            is_clear = False
        return words if is_clear and not commands.command_in(grammar, words) else option.key
