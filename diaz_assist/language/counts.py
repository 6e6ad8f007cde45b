"""Which word each number of a line belongs to: 2 outrage, or outrage 2."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from diaz_assist.language.refusals import NotHere, TwoReadings
from diaz_assist.language.vocabulary import Symbol

MOST_PIECES = 99  # cubes or Unrest on one card
MOST_IN_DOUBT = 8  # numbers that stand between two words that could take them
_CUES = ("filler", "glue", "and")


@dataclass(eq=False)
class Item:
    """A word that says something, with what stood before it."""

    role: str
    value: Any
    start: int
    end: int
    clause: int = 0  # commas part the clauses
    is_apart: bool = False  # a number cannot reach across to the item before
    cues: tuple[str, ...] = ()  # the little words just before it, such as "in"
    later_cues: tuple[str, ...] = ()  # those just after it
    is_key: bool = False
    count: int | None = None
    is_signed: bool = False
    is_denied: bool = False

    def __bool__(self) -> bool:
        return self is not NO_ITEM


NO_ITEM = Item("", None, 0, 0)
"""What stands beside the first or last word of a clause."""


def items_of(symbols: Iterable[Symbol]) -> list[Item]:
    items, clause, is_apart, cues = list[Item](), 0, False, list[str]()
    for symbol in symbols:
        if symbol.role == "break":
            clause, is_apart, cues = clause + 1, True, []
        elif symbol.role in _CUES:
            is_apart = is_apart or symbol.role != "glue"
            cues.append("and" if symbol.role == "and" else symbol.value or symbol.role)
            if items and items[-1].clause == clause:
                items[-1].later_cues = tuple(cues)
        else:
            item = Item(*symbol[:4], clause, is_apart, tuple(cues), is_key=not (symbol.is_whole or symbol.rivals))
            if symbol.role == "number":
                item.count, item.is_signed = int(symbol.value.lstrip("#")[:12]), symbol.value[0] in "+-"
            items.append(item)
            is_apart, cues = False, []
    return items


def bind_numbers(
    line: str,
    items: Sequence[Item],
    either_side: Container[str],
    after: Container[str] = (),
    needy: Container[str] = (),
) -> list[Item]:
    """`items` with each number made the count of a word beside it. One that has no such word stays in the list.

    The roles in `either_side` can stand on either side of their number, and those in `after` only after it. Those in
    `needy` are seldom said without one, so they get it where there is a choice.
    """
    options: dict[Item, list[Item]] = {}
    for before, number, following in zip([NO_ITEM, *items], items, [*items[1:], NO_ITEM], strict=False):
        if number.role != "number" or str(number.value).startswith("#"):
            continue
        left = [before] if before.role in either_side and not number.is_apart else []
        fits = (following.role in either_side or following.role in after) and not following.is_apart
        right = [following] if fits else []
        if takers := [each for each in (right if right and number.is_signed else left + right) if each.count is None]:
            options[number] = takers
    in_doubt = [number for number, takers in options.items() if len(takers) > 1]
    if len(in_doubt) > MOST_IN_DOUBT:
        raise TwoReadings.saying("use-commas", in_doubt[0], word=line[in_doubt[0].start : in_doubt[0].end])
    ways = [dict(zip(way, options, strict=True)) for way in product(*options.values()) if len(set(way)) == len(way)]
    if not ways:
        last = list(options)[-1]
        raise NotHere.saying("stray-number", last, word=line[last.start : last.end][:20])
    most = max(sum(word.role in needy for word in way) for way in ways)
    ways = [way for way in ways if sum(word.role in needy for word in way) == most]
    for number in in_doubt:
        if len({_counts(options[number], way) for way in ways}) > 1:
            first, second = (line[word.start : word.end] for word in options[number])
            said = line[number.start : number.end][:20]
            raise TwoReadings.saying("whose-number", number, number=said, first=first, second=second)
    for word, number in ways[0].items():
        word.count, word.is_signed = number.count, number.is_signed
        if number.start < word.start:
            word.cues, word.is_apart = (*number.cues, *word.cues), number.is_apart
    return [item for item in items if item not in options]


def _counts(words: Sequence[Item], way: dict[Item, Item]) -> tuple[int | None, ...]:
    return tuple(way[word].count if word in way else 1 for word in words)
