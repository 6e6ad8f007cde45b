"""Why a line is not taken. It is refused whole, and nothing changes."""

from diaz_assist.language.vocabulary import words
from diaz_assist.text import capital

Span = tuple[int, int]


class Refusal(ValueError):
    """`span` is the part of the line to mark, if one part is to blame. `advice` shows a line that works."""

    def __init__(self, message: str, span: Span | None = None, advice: str = "") -> None:
        super().__init__(f"{message}. {advice}" if advice else message)
        self.message, self.span, self.advice = message, span, advice

    @property
    def sentence(self) -> str:
        return f"{capital(self.message)}. {self.advice}".rstrip()

    @classmethod
    def saying(cls, name: str, span: Span | None = None, /, **values: object) -> "Refusal":
        return cls(words()["refusals"][name].format(**values), span)
