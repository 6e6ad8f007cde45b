"""Chooses between the live screen and plain lines."""

import io
import os
import sys
from typing import TextIO


def is_live(plain: bool, stream: TextIO) -> bool:
    """Whether keys can be read one by one, with a screen drawn on `stream`."""
    if plain or not (sys.stdin.isatty() and stream.isatty()) or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    # On Windows, prompt_toolkit draws on stdout whichever stream it is given.
    return sys.platform != "win32" or all(map(_is_windows_console, (sys.stdin, stream, sys.stdout)))


def _is_windows_console(stream: TextIO) -> bool:
    """NUL also claims to be a terminal, but Python opens it as a file, as it does a pipe."""
    return not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)
