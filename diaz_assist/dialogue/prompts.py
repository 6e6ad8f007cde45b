"""A question as the player meets it, and an answer as a game keeps it."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, OwnWords, Question
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.record import Record
from diaz_assist.language.descriptions import describe
from diaz_assist.language.forms import Form, Told

T = TypeVar("T")


class Offer(NamedTuple):
    """A whole answer that can be picked."""

    line: str
    label: str
    note: str = ""


def offered(lines: Iterable[str]) -> list[Offer]:
    return [Offer(line, line) for line in lines]


class Answer(Record):
    """What a line meant. It holds the deck's cards that it spoke of, so that a game replays without the deck."""

    question: str
    told: Told
    known: tuple[CardFace, ...] = ()


class Prompt:
    """Its forms are made only when they are needed, since every keystroke replays the earlier prompts of a step."""

    def __init__(
        self,
        question: Message,
        forms: Callable[[], Sequence[Form]],
        offers: Sequence[Offer] = (),
        *,
        about: Sequence[int] = (),
        is_menu: bool = False,
    ) -> None:
        self.question, self._forms, self.offers, self.is_menu = question, forms, offers, is_menu
        self.about = about  # the numbers of the cards in play whose facts the deck may learn

    @cached_property
    def forms(self) -> Sequence[Form]:
        return self._forms()

    @property
    def topic(self) -> str:
        return type(self.question).__name__

    @property
    def text(self) -> str:
        return str(self.question)

    @property
    def hint(self) -> str:
        return self.question.part("hint").strip()

    @property
    def reminders(self) -> list[str]:
        return list(map(str, self.question.reminders())) if isinstance(self.question, Question) else []

    @property
    def is_text(self) -> bool:
        return isinstance(self.question, OwnWords)

    @property
    def is_optional(self) -> bool:
        return isinstance(self.question, OwnWords) and self.question.optional

    def reading(self, answer: Answer) -> str:
        """The answer in words, made from what is saved. A card that is given by its number alone is spelt out."""
        said = describe(self.forms, answer.told) or say("answers", "skipped")
        known = [] if self.about or "kind" in answer.told else answer.known
        cards = "; ".join(describe_face(face, brief=True) for face in known)
        return say("answers", "from-deck", said=said, cards=cards) if cards else said

    def ask(self) -> Asking[Told]:
        return ToThePlayer(self).ask()


class ToThePlayer(Question[Told]):
    """How a dialogue puts a prompt among the rules' own questions."""

    prompt: Prompt


Prompting = Generator[Prompt, Answer, T]
"""A procedure that asks only the player."""
