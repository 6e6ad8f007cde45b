"""The time, as a game file holds it."""

from datetime import datetime


def now() -> datetime:
    """Local time with its offset, to the second."""
    return datetime.now().astimezone().replace(microsecond=0)
