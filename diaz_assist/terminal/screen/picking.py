"""Picking with the arrows, outside a game. Only for a terminal: on a pipe, questionary picks something silently."""

import re
from collections.abc import Sequence
from typing import Any

import questionary
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.keys import Keys
from questionary.prompts.common import InquirerControl

from diaz_assist.text import printable

MOST_SHORTCUTS = 9
ONE_ROW_LIT = questionary.Style([("highlighted", "reverse"), ("selected", "noreverse")])


def ask(question: questionary.Question) -> Any:
    """The answer, or None after Esc, or Ctrl-D on an empty line. Ctrl-C stays an interrupt."""
    application, keys = question.application, KeyBindings()
    keys.add(Keys.Escape)(_leave)
    keys.add(Keys.Escape, Keys.Escape)(_leave)
    keys.add(Keys.ControlD, filter=Condition(lambda: not application.current_buffer.text))(_leave)
    keys.add(Keys.Escape, Keys.Any)(_skip_unknown_key)
    keys.add(Keys.ControlZ)(lambda _: application.suspend_to_background())
    application.key_bindings = merge_key_bindings([application.key_bindings or KeyBindings(), keys])
    application.erase_when_done, application.timeoutlen, application.ttimeoutlen = True, 0.05, 0.3
    return question.unsafe_ask()


def _leave(event: KeyPressEvent) -> None:
    event.app.exit()


def _skip_unknown_key(event: KeyPressEvent) -> None:
    """A key with Alt, or one that prompt_toolkit does not know, comes as Esc and then one character at a time."""
    waiting, sequence = event.app.key_processor.input_queue, event.data
    while waiting and re.fullmatch(r"[\[O][ -?]*", sequence):
        sequence += waiting.popleft().data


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
