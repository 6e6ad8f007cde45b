"""A progress bar that appears only once the wait is long enough to notice."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
PATIENCE_SECONDS = 1.0


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    rest, deadline, done = iter(items), time.monotonic() + PATIENCE_SECONDS, 0
    for item in rest:
        yield item
        done += 1
        if time.monotonic() > deadline and sys.stderr.isatty():
            break
    else:
        return
    from rich.console import Console  # slow to import, and seldom needed
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(rest, total, completed=done, description=label)
