"""Why a line is not taken. It is refused whole, and nothing changes."""

from diaz_assist.language.vocabulary import words
from diaz_assist.text import capital

Span = tuple[int, int]


class Refusal(ValueError):
    """`span` is the part of the line to mark, if one part is to blame. `advice` shows a line that works.

    `cause` is the name of its sentence in words.toml, if the reader refused the line.
    If it `wants_another_answer`, no edit of this line would do, so a screen clears it.
    """

    def __init__(
        self,
        message: str,
        span: Span | None = None,
        advice: str = "",
        *,
        cause: str = "",
        wants_another_answer: bool = False,
    ) -> None:
        super().__init__(f"{message}. {advice}" if advice else message)
        self.message, self.span, self.advice = message, span, advice
        self.cause, self.wants_another_answer = cause, wants_another_answer

    @property
    def sentence(self) -> str:
        return f"{capital(self.message)}. {self.advice}".rstrip()

    @classmethod
    def saying(cls, cause: str, span: Span | None = None, /, **values: object) -> "Refusal":
        return cls(words()["refusals"][cause].format(**values), span, cause=cause)

    def advising(self, advice: str) -> "Refusal":
        """The same refusal, with a line that works."""
        return Refusal(
            self.message, self.span, advice, cause=self.cause, wants_another_answer=self.wants_another_answer
        )
