"""A typed line, cut into words, numbers, commas, colons and quotations."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

COMMA, COLON = ",", ":"
_QUOTATION = r'"(?:[^"]|"")*"|“[^”]*”'
_HYPHEN = r"(?<=[^\W\d])-[^\W\d]"  # between two letters, it stands for a space
_PIECE = re.compile(rf'(?P<quoted>{_QUOTATION})|[,;·:="“]|(?:(?!{_HYPHEN})[^\s,;·:="“])+')
_NUMBER = re.compile(r"([#+\N{MINUS SIGN}-]?)([0-9]{1,9})")
_IGNORED = ".'\N{RIGHT SINGLE QUOTATION MARK}()"


class Token(NamedTuple):
    word: str  # as `plain` spells it; empty for a quotation
    start: int
    end: int
    number: int | None = None
    mark: str = ""  # the # or sign before a number
    quoted: str | None = None


def plain(word: str) -> str:
    """`word` without its case, accents, full stops, apostrophes and brackets."""
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(each for each in letters if each not in _IGNORED and not unicodedata.combining(each)) or word


def tokens_of(text: str) -> list[Token]:
    return list(map(_token, _PIECE.finditer(text)))


@lru_cache(maxsize=2048)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokens_of(text) if token.word not in ("", COMMA, COLON))


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _token(piece: re.Match[str]) -> Token:
    text, (start, end) = piece[0], piece.span()
    if piece["quoted"]:
        return Token("", start, end, quoted=text[1:-1].replace('""', '"').strip())
    if number := _NUMBER.fullmatch(text):
        mark = number[1].replace("\N{MINUS SIGN}", "-")
        return Token(text, start, end, -int(number[2]) if mark == "-" else int(number[2]), mark)
    return Token(COMMA if text in ";·" else plain(text), start, end)
