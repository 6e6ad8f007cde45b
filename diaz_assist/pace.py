"""The two paces. Quick differs only in reading every line as if it ended with `only`."""

from enum import StrEnum, auto


class Pace(StrEnum):
    GUIDED = auto()
    QUICK = auto()
