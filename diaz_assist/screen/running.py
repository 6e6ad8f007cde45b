"""Runs a dialogue on the live screen, or as plain lines."""

import sys
from collections.abc import Sequence

from diaz_assist.language.reader import Dialect
from diaz_assist.screen import plain
from diaz_assist.screen.dialogue import Dialogue
from diaz_assist.screen.printing import Screen
from diaz_assist.views.blocks import Block


def dialect(*, one_key: bool = False) -> Dialect:
    """Only a person must put spaces between keys, and not one who has asked for one-key answers."""
    return Dialect.TERMINAL if sys.stdin.isatty() and not one_key else Dialect.PIPE


def run(
    dialogue: Dialogue,
    screen: Screen,
    *,
    live: bool,
    notice: Sequence[Block] = (),
    full_screen: bool = False,
    one_key: bool = False,
    enter_skips: bool = False,
) -> None:
    if live:
        from diaz_assist.screen.live import Live  # prompt_toolkit is slow to import

        Live(dialogue, screen, notice, full_screen=full_screen, one_key=one_key, enter_skips=enter_skips).run()
    else:
        screen.show(*notice)
        plain.run(dialogue, screen)
