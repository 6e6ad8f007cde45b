"""The keys that answer no question."""

from collections.abc import Iterable
from enum import Enum

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.answerers.quick_menu import QuickMenu
from diaz_assist.engine.steps import Menu
from diaz_assist.model.questions import Words


class Command(Enum):
    """Its key at any question, its label, and its letter at the menu."""

    BACK = "<", "back", ""
    REDO = ">", "redo", ""
    UNDO = "*", "undo", "u"
    TABLE = "#", "table", "s"
    LOG = "@", "log", "l"
    ODDS = "%", "odds", "o"
    PACE = "", "pace", "p"
    HELP = "?", "help", ""
    QUIT = "!", "quit", "q"

    def __init__(self, key: str, label: str, menu_key: str) -> None:
        self.key, self.label, self.menu_key = key, label, menu_key


def is_menu(prompt: Prompt) -> bool:
    return isinstance(prompt.question, Menu | QuickMenu)


def command_for(prompt: Prompt, keys: str, commands: Iterable[Command] = Command) -> Command | None:
    for command in commands:
        if command is Command.LOG and isinstance(prompt.question, Words):
            continue  # a piped name or note of "@" has always been text
        if keys and (keys == command.key or (keys.lower() == command.menu_key and is_menu(prompt))):
            return command
    return None
