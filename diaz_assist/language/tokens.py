"""A line as words, numbers and marks, each with its place."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from diaz_assist.language.refusals import words
from diaz_assist.text import folded

TokenKind = Literal["quoted", "key", "sum", "number", "word", "mark"]
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_PATTERNS = {
    "quoted": r""""(?:[^"]|"")*"|\u201c[^\u201d]*\u201d|(?<!\w)'[^']+'(?!\w)""",
    "key": r"(?<![^\s,])(?:KEYS)(?![^\s,])",
    "sum": r"[0-9]+(?:[-+*/.x][0-9]+)+",
    "ordinal": r"[0-9]{1,3}(?:st|nd|rd|th)\b",
    "number": r"[-+\u2212#]?[0-9]+",
    "word": rf"u\.s(?:\.a)?\b\.?|{_LETTERS}(?:['\u2019]{_LETTERS})*",
    "joint": r"(?<=\w)-(?=[^\W\d])",  # as in two-sided, where it is only a space
    "mark": r"->|\S",
}
_TOKEN = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items())


class Token(NamedTuple):
    """`text` has no case or accents, and a number word is its digits. Quoted text is as it was typed."""

    kind: TokenKind
    text: str
    start: int
    end: int


def tokens(line: str, keys: str = "(?!)") -> list[Token]:
    """`keys` is a pattern for the keys of more than one character, such as l/o."""
    found, numbers = [], words()["numbers"]
    for match in re.finditer(_TOKEN.replace("KEYS", keys), line, re.IGNORECASE):
        kind, text = match.lastgroup, match[0]
        if kind == "quoted":
            text = text[1:-1].replace('""', '"')
        elif kind == "word" and text == "g" and line[: match.start()][-1:].isdecimal():  # 3g
            text = "gold"
        elif kind in ("word", "ordinal"):
            kind = "word"
            text = folded(text) or text
            if text in numbers:
                kind, text = "number", str(numbers[text])
        else:
            text = text.lower().replace("\N{MINUS SIGN}", "-")
        if kind != "joint":
            found.append(Token(cast(TokenKind, kind), text, *match.span()))
    return found


@lru_cache(maxsize=4096)
def plain_words(text: str) -> tuple[str, ...]:
    """The words and numbers of a label or a name, as they would be typed."""
    return tuple(token.text for token in tokens(text.replace('"', " ")) if token.kind not in ("mark", "quoted"))


def blanked(line: str, start: int, end: int) -> str:
    """`line` without one stretch, and with every other word still in its place."""
    return line[:start] + " " * (end - start) + line[end:]


def squeezed(line: str) -> str:
    """A line of keys without its spaces, commas or capitals, none of which mean anything there."""
    return re.sub(r"[\s,]", "", line.lower())
