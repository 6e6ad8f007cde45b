"""Picking with the arrows, outside a game. Only for a terminal: on a pipe, questionary picks something silently."""

from collections.abc import Sequence
from typing import Any

import questionary
from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings

from diaz_assist.text import printable

MOST_SHORTCUTS = 9


def ask(question: questionary.Question) -> Any:
    """The answer, or None after Esc. Ctrl-C stays an interrupt."""
    application, escape = question.application, KeyBindings()
    escape.add("escape")(lambda event: event.app.exit())
    application.key_bindings = merge_key_bindings([application.key_bindings or KeyBindings(), escape])
    application.erase_when_done, application.timeoutlen, application.ttimeoutlen = True, 0.2, 0.3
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
        default=choices[at],
        use_shortcuts=has_digits,
        use_jk_keys=False,
        instruction="(arrows, Enter; Esc leaves)",
    )
    place: int | None = ask(question)
    return place
