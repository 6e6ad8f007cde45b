"""The live screen or plain mode: which one a terminal can have, and holding a conversation in it."""

import io
import os
import sys
from typing import TextIO

from diaz_assist.session.conversation import Conversation, Response
from diaz_assist.terminal import plain
from diaz_assist.terminal.capabilities import shows_pictures
from diaz_assist.terminal.printing import Screen

NO_MOUSE = "DIAZ_NO_MOUSE"


def is_live(plain: bool, stream: TextIO) -> bool:
    """Whether keys can be read one by one, with a screen drawn on `stream`."""
    if plain or not (sys.stdin.isatty() and shows_pictures(stream)):
        return False
    # On Windows, prompt_toolkit draws on stdout whichever stream it is given.
    return sys.platform != "win32" or all(map(_is_windows_console, (sys.stdin, stream, sys.stdout)))


def _is_windows_console(stream: TextIO) -> bool:
    """NUL also claims to be a terminal, but Python opens it as a file, as it does a pipe."""
    return not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)


def run(conversation: Conversation, screen: Screen, *, live: bool, opening: Response, mouse: bool = True) -> None:
    if not live:
        plain.run(conversation, screen, opening)
    elif conversation.prompt:
        from diaz_assist.terminal.live import Live  # prompt_toolkit is slow to import

        Live(conversation, screen, opening.blocks, mouse=mouse and not os.environ.get(NO_MOUSE)).run()
    else:
        screen.show(*opening.blocks)
