"""Chooses between the live screen and plain lines."""

import io
import os
import sys
from typing import TextIO


def is_live(plain: bool, stream: TextIO) -> bool:
    """Whether keys can be read one by one, with a screen drawn on `stream`."""
    if plain or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    if sys.platform == "win32":  # there prompt_toolkit draws on stdout, whichever stream it is given
        return all(map(_is_windows_console, (sys.stdin, stream, sys.stdout)))
    return sys.stdin.isatty() and stream.isatty()


def _is_windows_console(stream: TextIO) -> bool:
    """NUL also claims to be a terminal, but Python opens it as a file."""
    return stream.isatty() and not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)
