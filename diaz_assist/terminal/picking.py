"""Picking with the arrows, outside a game. Only for a terminal: on a pipe, questionary picks something silently."""

from collections.abc import Sequence
from typing import Any

import questionary
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings
from questionary.prompts.common import InquirerControl

from diaz_assist.terminal.keys import ESCAPE_ALONE, keyboard
from diaz_assist.text import printable

MOST_SHORTCUTS = 9
ONE_ROW_LIT = questionary.Style([("highlighted", "reverse"), ("selected", "noreverse")])


def ask(question: questionary.Question) -> Any:
    """The answer, or None after Esc, or Ctrl-D on an empty line. Ctrl-C stays an interrupt."""
    application, keys = question.application, KeyBindings()
    is_empty = Condition(lambda: not application.current_buffer.text)
    keys.add(ESCAPE_ALONE)(lambda _: application.exit())
    keys.add("c-d", filter=is_empty)(lambda _: application.exit())
    keys.add("c-z")(lambda _: application.suspend_to_background())
    application.key_bindings = merge_key_bindings([application.key_bindings or KeyBindings(), keys])
    application.input, application.erase_when_done, application.ttimeoutlen = keyboard(), True, 0.1
    return question.unsafe_ask()


def pick(message: str, titles: Sequence[str], *, at: int = 0, by_number: bool = False) -> int | None:
    """The place of the title that was picked. With `by_number`, a digit also moves to one."""
    has_digits = by_number and len(titles) <= MOST_SHORTCUTS
    if by_number and not has_digits:
        titles = [f"{number}) {title}" for number, title in enumerate(titles, 1)]
    choices = [questionary.Choice(printable(title), place) for place, title in enumerate(titles)]
    question = questionary.select(
        printable(message),
        choices,
        style=ONE_ROW_LIT,
        use_shortcuts=has_digits,
        use_jk_keys=False,
        instruction="(arrows, Enter; Esc leaves)",
    )
    for control in question.application.layout.find_all_controls():
        if isinstance(control, InquirerControl):
            control.pointed_at = at  # a row given as the `default` would stay lit wherever the pointer went
    place: int | None = ask(question)
    return place
