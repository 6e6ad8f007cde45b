"""Chooses between the live screen and plain lines."""

import os
import sys
from typing import TextIO


def is_live(plain: bool, stream: TextIO) -> bool:
    """Whether keys can be read one by one, with a screen drawn on `stream`."""
    return not plain and sys.stdin.isatty() and stream.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
