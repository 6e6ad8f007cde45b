"""The standard streams: errors go to stderr, and JSON to stdout."""

import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from diaz_assist.errors import Failure
from diaz_assist.text import printable

LONGEST_COMPLAINT = 1000


def prepare_streams() -> None:
    """Python gives None for a stream that was closed, and a code page for one that is redirected on Windows."""
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # With whole lines sent at once, a write fails while we can still report it, and not at exit.
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # a line ends at a lone CR too, or a note would swallow the next ones
    if not sys.stdout:
        raise Failure("Cannot write: the output is closed")


def drop_unwritten() -> None:
    """Discard output that cannot be written. Python would try again at exit, complain, and exit with 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                stream.close()


def complain(error: Exception | str) -> None:
    message = printable(str(error))
    if len(message) > LONGEST_COMPLAINT:  # a huge value is quoted, so keep both ends: the cause may be last
        message = f"{message[: LONGEST_COMPLAINT // 2]} ... {message[-LONGEST_COMPLAINT // 2 :]}"
    with suppress(OSError):  # if stderr is broken too, only the exit status is left
        print(f"diaz: {message}", file=sys.stderr)


def tell(*notices: str) -> None:
    """On stderr, so that they never end up in a report."""
    for notice in notices:
        print(printable(notice), file=sys.stderr)


def print_json(value: object, default: Callable[[object], object] | None = None) -> None:
    print(json.dumps(value, default=default))
