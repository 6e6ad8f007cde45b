"""Helpers for the words that we print and the words that the player types."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile

LONGEST_LINE = 500  # characters that the player can type or put in a cell
_CONTROLS = "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
_SURROGATES = "[\ud800-\udfff]"


def printable(text: str) -> str:
    """One line that cannot steer a terminal or fail to encode."""
    if text.isprintable():  # the usual case, which need not wait for the patterns to compile
        return text
    text = re.sub(_SURROGATES, "\ufffd", re.sub("[\t\r\n]+", " ", text))
    return re.sub(_CONTROLS, lambda match: ascii(match[0])[1:-1], text)


def folded(text: str) -> str:
    """`text` without its case, accents and separators."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def slug(text: str) -> str:
    """`text` as a file spells a term, such as gun-store."""
    return "-".join(filter(None, map(folded, text.replace("-", " ").split())))


def shared_start(one: Iterable[object], other: Iterable[object]) -> int:
    """How many letters two words have in common before they first differ. It works for any two sequences."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = words
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
