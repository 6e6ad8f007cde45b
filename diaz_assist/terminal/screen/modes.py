"""The live screen or plain mode: which one a terminal can have, and running a dialogue in it."""

import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

from diaz_assist.language.reader import Dialect
from diaz_assist.terminal.screen import plain
from diaz_assist.terminal.screen.dialogue import Dialogue
from diaz_assist.terminal.screen.printing import Screen
from diaz_assist.terminal.views.blocks import Block


def is_live(plain: bool, stream: TextIO) -> bool:
    """Whether keys can be read one by one, with a screen drawn on `stream`."""
    if plain or not (sys.stdin.isatty() and stream.isatty()) or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    # On Windows, prompt_toolkit draws on stdout whichever stream it is given.
    return sys.platform != "win32" or all(map(_is_windows_console, (sys.stdin, stream, sys.stdout)))


def _is_windows_console(stream: TextIO) -> bool:
    """NUL also claims to be a terminal, but Python opens it as a file, as it does a pipe."""
    return not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)


def dialect(*, one_key: bool = False) -> Dialect:
    """At a terminal, short keys need spaces between them. From a pipe, or with --one-key, they can run together."""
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
        from diaz_assist.terminal.screen.live import Live  # prompt_toolkit is slow to import

        Live(dialogue, screen, notice, full_screen=full_screen, one_key=one_key, enter_skips=enter_skips).run()
    else:
        screen.show(*notice)
        plain.run(dialogue, screen)
