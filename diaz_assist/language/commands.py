"""The words that answer no question, such as back and help. They are never cut short."""

from collections.abc import Iterable
from enum import StrEnum, auto

from diaz_assist.language.forms import Form, Number, own_slots
from diaz_assist.language.vocabulary import phrases


class Command(StrEnum):
    BACK = auto()
    UNDO = auto()
    REDO = auto()
    WHY = auto()
    TABLE = auto()
    LOG = auto()
    ODDS = auto()
    PACE = auto()
    HELP = auto()
    QUIT = auto()


IN_TEXT = (Command.BACK, Command.UNDO, Command.REDO, Command.HELP, Command.QUIT)
"""Where a note or a path is asked, the others are just text. A name that is any command takes quotes."""
_HOLES = own_slots(steps=Number(range(1, 10_000)), turn=Number(range(1, 10_000)))


def command_forms(commands: Iterable[Command], *, at_menu: bool = False) -> list[Form]:
    """At the menu, some also have a letter."""
    return [Form(each, _HOLES, [*phrases(each), *(phrases(f"{each}-at-menu") if at_menu else ())]) for each in commands]
