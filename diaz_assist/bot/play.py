"""What every procedure works on, and the ways in which it asks."""

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict, TypeVar, Unpack, cast

from pydantic_core import to_jsonable_python

from diaz_assist.model.cards import Card
from diaz_assist.model.events import Changed, Event, Lost, Order
from diaz_assist.model.questions import NONE_KEY, Form, Option, Question
from diaz_assist.model.switches import Switches
from diaz_assist.model.table import Table

T = TypeVar("T")
Asking = Generator[Question, Any, T]


class GameOver(Exception):
    """Stops the step in which the game ends, however deep in a chain of cards that is."""


@dataclass
class Play:
    """One step in progress: the table as it now stands, and the events so far."""

    table: Table
    rules: Switches
    seed: int | None  # None when the player rolls
    earlier_rolls: Mapping[str, int] = field(default_factory=dict)  # the player's own, by place
    knows_diaz: bool = True  # False for a ruling outside a game
    events: list[Event] = field(default_factory=list)
    confirmed: set[tuple[int, str]] = field(default_factory=set)  # card fields known to be current

    def record(self, *events: Event) -> None:
        for event in events:
            self.table = self.table.after(event)
            self.events.append(event)

    def change(self, card: Card, **values: Any) -> Card:
        now = self.table.cards[card.id]
        if news := {name: value for name, value in values.items() if getattr(now, name) != value}:
            self.record(Changed(card=card.id, label=now.title, to=to_jsonable_python(news)))
        return self.table.cards[card.id]

    def drop(self, card: Card) -> None:
        self.record(Lost(card=card.id, label=card.title))

    def current(self, cards: Iterable[Card]) -> list[Card]:
        return [self.table.cards[card.id] for card in cards if card.id in self.table.cards]

    def abilities(self) -> tuple[str, ...]:
        return tuple(f"His {card.label} gives him: {card.ability}" for card in self.table.his() if card.office)


Task = Callable[[Play], Asking[None]]


def order(action: str, text: str, why: str, *clauses: str, ruling: bool = False, cards: Iterable[Card] = ()) -> Order:
    ids = tuple(card.id for card in cards)
    return Order(action=action, text=text, why=why, clauses=clauses, ruling=ruling, cards=ids)


class Detail(TypedDict, total=False):
    hint: str
    facts: tuple[str, ...]
    about: tuple[Any, ...]


def one(topic: str, text: str, clause: str, options: Iterable[Option[T]], **more: Unpack[Detail]) -> Asking[T]:
    return cast(T, (yield Question(topic, text, clause, Form.ONE, tuple(options), **more)))


def many(
    topic: str, text: str, clause: str, options: Iterable[Option[Any]], **more: Unpack[Detail]
) -> Asking[tuple[Any, ...]]:
    options = (*options, Option(NONE_KEY, "none", (), alone=True))
    return tuple((yield Question(topic, text, clause, Form.MANY, options, **more)))


def yes(topic: str, text: str, clause: str, **more: Unpack[Detail]) -> Asking[bool]:
    return one(topic, text, clause, (Option("y", "yes", True), Option(NONE_KEY, "no", False)), **more)


def count(topic: str, text: str, clause: str, **more: Unpack[Detail]) -> Asking[int]:
    return int((yield Question(topic, text, clause, Form.COUNT, (Option(NONE_KEY, "none", 0),), **more)))


def number(topic: str, text: str, clause: str, **more: Unpack[Detail]) -> Asking[int]:
    return int((yield Question(topic, text, clause, Form.NUMBER, (Option(NONE_KEY, "none", 0),), **more)))


def words(topic: str, text: str, clause: str, *, optional: bool = False, **more: Unpack[Detail]) -> Asking[str]:
    return str((yield Question(topic, text, clause, Form.TEXT, optional=optional, **more)))
