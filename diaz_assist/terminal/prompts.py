"""How a question looks, the keys that work at every one, and the plain line reader."""

import sys
from collections.abc import Sequence
from enum import Enum
from typing import Protocol

from rich.text import Text

from diaz_assist.answerers.prompts import Form, Prompt, WrongKeys
from diaz_assist.engine.steps import Menu
from diaz_assist.errors import BadInput
from diaz_assist.terminal.screen import KEY, LOUD, QUIET, Block, Line, Row, Screen, styled


class Command(Enum):
    BACK = "<", "back", ""
    REDO = ">", "redo", ""
    UNDO = "*", "undo", "u"
    TABLE = "#", "show table", "s"
    ODDS = "%", "odds", "o"
    HELP = "?", "help", ""
    QUIT = "!", "quit", "q"

    def __init__(self, key: str, label: str, menu_key: str) -> None:
        self.key, self.label, self.menu_key = key, label, menu_key


class Prompter(Protocol):
    interactive: bool

    def ask(self, prompt: Prompt, status: Sequence[Block] = ()) -> str | Command:
        """Keys that `question.read` accepts, or a command. The end of input is QUIT."""


def command_for(prompt: Prompt, keys: str) -> Command | None:
    for command in Command:
        if keys == command.key or (keys and keys.lower() == command.menu_key and prompt.topic == Menu.topic):
            return command
    return None


def key_label(key: str, label: str, mark: str = "") -> Text:
    return Text.assemble(mark, (key, KEY), " ", styled(label))


def draw(prompt: Prompt, ticked: list[str] | None = None) -> list[Block]:
    """`ticked` holds the keys pressed so far, or is None where answers are typed as lines."""
    blocks: list[Block] = [Line(prompt.text, "", "? ", KEY)]
    blocks += [Line(fact, lead="  - ") for fact in prompt.reminders]
    if prompt.hint:
        blocks.append(Line(prompt.hint, QUIET, "  "))
    pieces = [key_label(option.key, option.label) for option in prompt.options]
    for option, piece in zip(prompt.options, pieces, strict=True):
        if ticked and option.key in ticked:
            piece.stylize("reverse")
    if prompt.form is Form.COUNT:
        pieces = [key_label("0-9", "that many")]
        if ticked is not None:
            pieces.append(key_label("+", "10 or more"))
    if prompt.form is Form.NUMBER:
        pieces.insert(0, key_label("0-9", "a number, then Enter"))
    if prompt.topic == Menu.topic:
        pieces += [key_label(each.menu_key or each.key, each.label) for each in Command]
    if pieces:
        blocks.append(Row(pieces, "  "))
    if prompt.takes_several:
        blocks.append(Line("Give each that applies, then Enter.", QUIET, "  "))
    return blocks


def complaint(keys: str, error: WrongKeys) -> str:
    return f'"{keys[:40]}" is not an answer here: {error}'


class PlainPrompter:
    """One answer a line, with no cursor movement."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._line_number = 0
        self.interactive = sys.stdin.isatty()

    def ask(self, prompt: Prompt, status: Sequence[Block] = ()) -> str | Command:
        # Lines cannot be erased here, so the status would bury the orders if it came with every question.
        self._screen.show(*(status if prompt.topic == Menu.topic else ()), *draw(prompt))
        while True:
            if self.interactive:
                print("> ", end="", file=self._screen.stream, flush=True)
            if not (line := sys.stdin.readline()):
                return Command.QUIT
            self._line_number += 1
            keys = line.strip()
            if command := command_for(prompt, keys):
                return command
            if not keys and not prompt.optional:
                continue
            try:
                return prompt.read(keys).keys
            except WrongKeys as error:
                if not self.interactive:
                    place = f'Line {self._line_number}, at "{prompt.text}"'
                    raise BadInput(f"{place}: {complaint(keys, error)}") from error
                self._screen.show(Line(f"{complaint(keys, error)}.", LOUD))
