"""Comparing two histories."""

from collections.abc import Iterable
from itertools import takewhile


def shared_start(one: Iterable[object], other: Iterable[object]) -> int:
    """How many items they have in common before they part."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
