"""Why a line is not taken. It is refused whole, and nothing changes."""

from typing import Any, Protocol

from diaz_assist.core.rulebook.catalogue import page
from diaz_assist.text import capital


class Placed(Protocol):
    """A stretch of the typed line."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


def words() -> dict[str, Any]:
    """The vocabulary and the refusals. The first screen does not need them, so they are apart from the catalogue."""
    return page("text/en/words")


class Refusal(ValueError):
    """`span` is the part of the line to mark, if one part is to blame."""

    def __init__(self, message: str, at: Placed | None = None) -> None:
        super().__init__(message)
        self.span = (at.start, at.end) if at else None

    @property
    def sentence(self) -> str:
        """For a line of its own. One that starts with the player's word keeps that word as it was typed."""
        text = str(self)
        return (text if self.span else capital(text)) + "." * (text[-1].isalnum() and ":" not in text)

    @classmethod
    def saying(cls, name: str, at: Placed | None = None, /, **values: object) -> "Refusal":
        return cls(words()["refusals"][name].format(**values), at)


class NotAWord(Refusal): ...


class Misspelt(NotAWord):
    """It is close to a word that would fit."""


class NotHere(Refusal):
    """The words are known, but cannot be true here."""


class Unfinished(NotHere):
    """More words could still make it an answer."""


class TwoReadings(Refusal): ...
