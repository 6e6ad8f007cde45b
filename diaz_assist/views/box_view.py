"""How far the teaching of the box has got, in sentences."""

from collections.abc import Iterator
from functools import partial

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.deck.box import BOX, Box, runs
from diaz_assist.views.blocks import LOUD, QUIET, Paragraph

_say = partial(say, "card-stack")
MOST_RUNS = 6


def box_lines(box: Box) -> Iterator[Paragraph]:
    yield Paragraph(_say("known-of", count=box.known, box=BOX), LOUD)
    for name, numbers in (("missing", box.missing), ("unfinished", box.unfinished)):
        if numbers:
            yield Paragraph(_say(name, numbers=_in_runs(numbers)), QUIET)


def _in_runs(numbers: list[int]) -> str:
    each = [str(first) if first == last else f"{first}-{last}" for first, last in runs(numbers)]
    return ", ".join([*each[:MOST_RUNS], "…"] if each[MOST_RUNS:] else each)
