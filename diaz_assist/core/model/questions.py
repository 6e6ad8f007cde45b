"""The kinds of question that the rules can ask. A question holds facts alone, and never knows who answers."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.cards.facts import unknown_facts
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.messages import Message
from diaz_assist.core.rulebook.terms import Kind, Regime

T = TypeVar("T")
Asking = Generator["Question[Any]", Any, T]
"""A procedure: it yields questions, is sent their answers, and returns a `T`."""


def without_asking(value: T) -> Asking[T]:
    """A procedure that needs no question."""
    return value
    yield


def run(procedure: Asking[T], answer: Callable[["Question[Any]"], object]) -> T:
    """Run it to its end, where nobody need be asked."""
    reply = None
    while True:
        try:
            reply = answer(procedure.send(reply))
        except StopIteration as stop:
            result: T = stop.value
            return result


class Question(Message, Generic[T]):
    """A fact that the rules need, of type `T`. Unless it is of a kind below, the dialogue has its own way to it."""

    def ask(self) -> Asking[T]:
        answer: T = yield self
        return answer

    @property
    def same(self) -> T | None:
        """The answer that means that nothing has changed, if the question is such a check."""
        return None

    def reminders(self) -> Sequence[Message | str]:
        """Lines to check or bear in mind."""
        return ()


class Look(Question[CardFace]):
    """A look at the card that is being played. The answer is its face, once `facts` are known."""

    facts: ClassVar[tuple[str, ...]] = ()
    rests_on_absence: ClassVar[bool] = True  # False if the rule treats "none" like most values, so need not know it
    is_about_the_print: ClassVar[bool] = True  # False if it asks what the card has just done on the table
    face: CardFace = CardFace(kind=Kind.ENTERPRISE)  # as far as it is known; set when the player is asked

    def __init_subclass__(cls, facts: str = "", varies_by: str = "") -> None:
        super().__init_subclass__(varies_by)
        cls.facts = tuple(facts.split()) or cls.facts

    def lacking(self, face: CardFace) -> list[str]:
        """The facts that must still be told."""
        return [fact for fact in unknown_facts(face) if fact in self.facts]

    @property
    def is_narrower_with_no_number(self) -> bool:
        """Whether, with no deck to teach, it asks only what matters now."""
        return "number" in self.entry

    def at(self, face: CardFace) -> "Look":
        return type(self)(**vars(self) | {"face": face})

    @property
    def last_fact(self) -> str:
        """The one fact that is still lacking, if it is the only one."""
        lacking = self.lacking(self.face)
        return lacking[0] if len(lacking) == 1 else ""


class ItsFace(Look):
    """Whatever is known so far, so the player is never asked this."""


class OneOf(Question[T]):
    fixed_choices: ClassVar[tuple[Any, ...]]

    def __init_subclass__(cls, varies_by: str = "", choices: Iterable[object] = ()) -> None:
        super().__init_subclass__(varies_by)
        if choices:
            cls.fixed_choices = tuple(choices)

    def choices(self) -> Sequence[T]:
        return self.fixed_choices


class YesNo(OneOf[bool], choices=(True, False)): ...


class WhichRegime(OneOf[Regime], choices=Regime): ...


class WhichCard(OneOf[CardInPlay]):
    """One of `cards`. It is not asked when there is only one."""

    cards: Sequence[CardInPlay]

    def choices(self) -> Sequence[CardInPlay]:
        return self.cards

    def ask(self) -> Asking[CardInPlay]:
        return without_asking(self.cards[0]) if len(self.cards) == 1 else super().ask()


class WhichIcons(Question[Icons]): ...


class HowMany(Question[int]):
    @property
    def possible(self) -> range:
        return range(100)

    @property
    def likely(self) -> range:
        """The counts that are on offer."""
        return self.possible[:10]


class OwnWords(Question[str]):
    """Text in the player's own words."""

    optional: ClassVar[bool] = False
    is_name: ClassVar[bool] = False
