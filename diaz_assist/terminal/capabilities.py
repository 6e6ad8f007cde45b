"""What the terminal can show. Apart from the drawing code, so that `diaz roll` need not load that."""

import os
from typing import TextIO


def is_dumb() -> bool:
    """Whether the terminal cannot move its cursor. Screen readers are often used with such a one."""
    return os.environ.get("TERM") in ("dumb", "unknown")


def shows_pictures(stream: TextIO) -> bool:
    """A pipe or a dumb terminal gets sentences in place of grids and bars."""
    return stream.isatty() and not is_dumb()
