"""What the dialogue remembers during one step."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any, TypeVar

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.questions import Question
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.language.told import Told

if TYPE_CHECKING:
    from diaz_assist.dialogue.card_in_hand import CardInHand

T = TypeVar("T")


class Ahead:
    """Answers that a line has given before their questions came. Each has the type that its question asks for."""

    def __init__(self) -> None:
        self._waiting: defaultdict[type, list[Any]] = defaultdict(list)

    def put(self, question: type[Question[T]], *answers: T) -> None:
        self._waiting[question] += answers

    def has(self, question: Question[T]) -> bool:
        return bool(self._waiting[type(question)])

    def take(self, question: Question[T]) -> T:
        answer: T = self._waiting[type(question)].pop(0)
        return answer


class Dialogue:
    hand: "CardInHand"  # the card that was told last

    def __init__(self, context: Context) -> None:
        self.context = context
        self.deck: dict[int, CardFace] = {}  # the cards that an answer has looked up
        self.ahead = Ahead()
        self.cards_ahead: dict[type, Told] = {}  # a card that a line has told early, by the question that it answers
        self.passed_over: set[int] = set()  # the cards that his card has been found not to go on
        self.greater: dict[object, Prestige | None] = {}  # the comparisons of two types that you have answered
