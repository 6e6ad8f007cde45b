"""The kinds of question that the rules can ask. A question holds facts alone, and never knows who answers."""

from collections.abc import Generator, Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.messages import Message
from diaz_assist.core.rulebook.terms import Prestige, Regime

T = TypeVar("T")
Asking = Generator["Question[Any]", Any, T]
"""A procedure: it yields questions, is sent their answers, and returns a `T`."""


class Reply(NamedTuple):
    """How an answerer will get an answer. It is made by the question, so that mypy checks the answer's type."""

    dialogue: Asking[Any]


def without_asking(value: T) -> Asking[T]:
    """A procedure that needs no question."""
    return value
    yield


class Question(Message, Generic[T]):
    """A fact that the rules need, of type `T`. Unless it is of a kind below, each answerer must handle it."""

    fixed_choices: ClassVar[tuple[Any, ...]]
    see_also: ClassVar[tuple[str, ...]] = ()  # further sections for its help
    topic: ClassVar[str]  # stored with each answer, so rename it when a key changes its meaning

    def __init_subclass__(cls, topic: str = "", varies_by: str = "", choices: Iterable[object] = ()) -> None:
        super().__init_subclass__(varies_by)
        if topic:
            cls.topic = topic
        if choices:
            cls.fixed_choices = tuple(choices)

    def ask(self) -> Asking[T]:
        answer: T = yield self
        return answer

    def answered(self, value: T) -> Reply:
        """For an answerer that knows already."""
        return Reply(without_asking(value))

    def answered_by(self, dialogue: Asking[T]) -> Reply:
        """For an answerer that finds out by simpler questions."""
        return Reply(dialogue)

    @property
    def clause(self) -> str:
        """The section of the catalogue that help shows for it."""
        return self.section

    def reminders(self) -> Sequence[Message | str]:
        """Lines to check or bear in mind."""
        return ()


class OneOf(Question[T]):
    def choices(self) -> Sequence[T]:
        return self.fixed_choices


class AnyOf(Question[tuple[T, ...]]):
    def choices(self) -> Sequence[T]:
        return self.fixed_choices


class YesNo(OneOf[bool], choices=(True, False)): ...


class SmallNumber(Question[int]):
    """A count that is nearly always one digit."""


class Number(Question[int]):
    """A number of any size."""

    can_be_none: ClassVar[bool] = False  # the key for "none" means 0


class Words(Question[str]):
    """Text in the player's own words."""

    optional: ClassVar[bool] = False


class WhichRegime(OneOf[Regime], topic="regime", choices=Regime): ...


class RegimeChange(OneOf[Regime | None], topic="regime-change", choices=(*Regime, None)):
    """The Regime that a card brings, if any."""


class WhichIcon(OneOf[Prestige | None], choices=(*Prestige, None)): ...


class WhichIcons(Question[Icons | T]):
    """The Prestige icons on a card, or else one of `others`."""

    others: ClassVar[tuple[str, ...]] = ()


class WhichCard(OneOf[CardInPlay]):
    """One of `cards`. It is not asked when there is only one."""

    cards: Sequence[CardInPlay]

    def choices(self) -> Sequence[CardInPlay]:
        return self.cards

    def ask(self) -> Asking[CardInPlay]:
        return without_asking(self.cards[0]) if len(self.cards) == 1 else super().ask()


class WhichColour(OneOf[str]):
    """One of the game's Faction `colours`."""

    colours: tuple[str, ...]

    def choices(self) -> Sequence[str]:
        return self.colours


class WhichWords(AnyOf[str]):
    """Any of `words`, which are a list from the house rules."""

    words: tuple[str, ...]

    def choices(self) -> Sequence[str]:
        return self.words
