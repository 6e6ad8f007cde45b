"""The two paces. They put the same rules to different answerers."""

from enum import StrEnum, auto


class Pace(StrEnum):
    GUIDED = auto()
    QUICK = auto()
