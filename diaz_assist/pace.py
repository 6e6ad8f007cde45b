"""The two paces: one fact a question, or one line a card. Both run the same rules."""

from enum import StrEnum, auto


class Pace(StrEnum):
    GUIDED = auto()
    QUICK = auto()
