"""Values as a person writes them: any case or spacing, and advice on a misspelling."""

import difflib
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from diaz_assist.text import folded, listed


class BadValue(ValueError):
    """A wrong value. `key` is relative to the place where it is raised."""

    def __init__(self, key: str, value: object, cause: str) -> None:
        super().__init__(cause)
        self.key, self.value, self.cause = key, value, cause


def advice(word: str, known: Iterable[str]) -> str:
    """The nearest valid spelling, or all of them."""
    by_spelling = {folded(each): each for each in known}
    nearest = difflib.get_close_matches(folded(word[:80]), by_spelling, n=1, cutoff=0.55)
    return f'did you mean "{by_spelling[nearest[0]]}"?' if nearest else f"use {listed(by_spelling.values(), 'or')}"


def match_word(value: object, known: Iterable[str], noun: str, key: str = "") -> str:
    """The one of `known` that `value` spells, whatever its case, accents or separators."""
    known = [str(each) for each in known]
    for word in known:
        if isinstance(value, str) and folded(word) == folded(value):
            return word
    raise BadValue(key, value, f"is not {noun}; {advice(value if isinstance(value, str) else '', known)}")


def word_from(known: Iterable[str], noun: str) -> BeforeValidator:
    """Makes a field take any spelling of one of `known`."""
    known = tuple(known)
    return BeforeValidator(lambda value: match_word(value, known, noun))


class HandWritten(BaseModel):
    """A table that a person typed."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: Any) -> Any:
        for key in table if isinstance(table, dict) else ():
            if key not in cls.model_fields:
                raise BadValue(key, table[key], f"is not a known key; {advice(key, cls.model_fields)}")
        return table
