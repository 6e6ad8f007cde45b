"""A question as the player meets it, and an answer as a game keeps it."""

from collections.abc import Callable, Collection, Generator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from pydantic import StrictBool

from diaz_assist.core.cards.description import SEPARATOR, describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, OwnWords, Question
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.record import Record
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.dialogue.offers import CARD, Offer
from diaz_assist.language.descriptions import describe
from diaz_assist.language.forms import Form
from diaz_assist.language.told import Told

T = TypeVar("T")


class Answer(Record):
    """What a line or a tap meant. It holds the deck's cards that it spoke of, so that replay needs no deck."""

    question: str
    told: Told
    known: tuple[CardFace, ...] = ()
    with_next: StrictBool = False  # one tap gave this answer and the next


def before_the_last(answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
    """Without what the last line or tap answered."""
    earlier = answers[:-1]
    return earlier[:-1] if earlier and earlier[-1].with_next else earlier


class AboutACard(NamedTuple):
    """What can be told at a question about what a card shows. Such a question has the pad."""

    rules: Switches
    kinds: Sequence[Kind] = ()  # to choose among, if its kind has yet to be told
    face: CardFace | None = None  # or else all that is known of it
    wanted: Sequence[str] = ()  # the facts that a rule is waiting for
    facts: Collection[str] = FACTS.keys()  # those that can be told here
    number: int = 0  # if that has been told already
    verb: str = CARD
    is_whole: bool = False  # every fact is in view, and any can be changed

    @property
    def is_an_edit(self) -> bool:
        return self.is_whole and self.face is not None

    @property
    def is_only_bull_or_bear(self) -> bool:
        return list(self.wanted) == ["trend"]


class Prompt:
    """Its forms and offers are made only when needed, since every keystroke replays the earlier prompts of a step."""

    def __init__(
        self,
        question: Message,
        forms: Callable[[], Sequence[Form]],
        offers: Callable[[], Sequence[Offer]] = list,
        *,
        about: Sequence[int] = (),
        card: AboutACard | None = None,
        is_menu: bool = False,
    ) -> None:
        self.question, self._forms, self._offers, self.is_menu = question, forms, offers, is_menu
        self.about = about  # the numbers of the cards in play whose facts the deck may learn
        self.card = card

    @cached_property
    def forms(self) -> Sequence[Form]:
        return self._forms()

    @cached_property
    def offers(self) -> Sequence[Offer]:
        return self._offers()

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

    def answer(self, told: Told, deck: Callable[[], Deck] = dict) -> Answer:
        """`told` as a game keeps it. The deck is read only if a card is given by its number."""
        spoken_of = (each for part in told.parts for each in (part.number, part.next_number, *(part.found or ())))
        numbers = dict.fromkeys(filter(None, [*self.about, *spoken_of]))
        cards = deck() if numbers else {}
        return Answer(question=self.topic, told=told, known=tuple(cards[each] for each in numbers if each in cards))

    def reading(self, answer: Answer) -> str:
        """The answer in words, made from what is saved. A card that is given by its number alone is spelt out."""
        told = answer.told
        said = self._ticks_in_words(answer) if told.shown is not None else describe(self.forms, told.slots())
        said = said or say("answers", "skipped")
        known = [] if self.about or answer.told.kind else answer.known
        cards = "; ".join(describe_face(face, brief=True) for face in known)
        return say("answers", "from-deck", said=said, cards=cards) if cards else said

    def _ticks_in_words(self, answer: Answer) -> str:
        """The pad can say what no phrase does, as when a tick is taken off."""
        told, known = answer.told, (self.card and self.card.face) or next(iter(answer.known), None)
        kind = known.kind if known else told.kind
        ticked = {name: value for name, value in told.said.items() if name in FACTS and value != "none"}
        face = CardFace(**{"kind": kind, **ticked})
        if told.kind:
            return describe_face(face, brief=True)
        number = f"#{told.number}" if told.number else ""
        parts = [number, face.name, describe_face(face, only=ticked, brief=True)]
        return SEPARATOR.join(filter(None, parts)) or say("pad", "nothing-else")

    def ask(self) -> Asking[Told]:
        return ToThePlayer(self).ask()


class ToThePlayer(Question[Told]):
    """How a dialogue puts a prompt among the rules' own questions."""

    prompt: Prompt


Prompting = Generator[Prompt, Answer, T]
"""A procedure that asks only the player."""
