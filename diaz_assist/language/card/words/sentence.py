"""The words of a card line that are still to be read, and the facts that have been read so far."""

from collections.abc import Sequence
from typing import Any

from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind
from diaz_assist.language.counts import NO_ITEM, Item
from diaz_assist.language.reader import Offer
from diaz_assist.language.refusals import NotHere, Refusal
from diaz_assist.language.vocabulary import Symbol, quoted

COUNTED = ("prestige", "adds_unrest", "figure", "gold", "cubes", "target")  # the roles that take a number
VICTIMS = ("kind", "enterprise_types", "hits")  # the roles that can say what a card hits


class Sentence:
    """With `in_play`, the card lies in your tableau and may hold cubes and Unrest."""

    def __init__(self, line: str, kind: Kind, rules: Switches, *, in_play: bool = False) -> None:
        self.line, self.kind, self.rules, self.in_play = line, kind, rules, in_play
        self.is_attack = kind in ATTACK_KINDS
        self.items: list[Item] = []
        self.facts: dict[str, Any] = {}
        self.extras: dict[str, Any] = {}  # the fields of an `Entry`
        self.says_no = self.hits_nothing = self.nationalizes = False
        self.counted_by_x = ""  # the fact whose count is the card's X
        self.awaits: Sequence[Offer] = ()  # the only words that can come next, if a fact is half said

    def word(self, item: Item | Symbol) -> str:
        return quoted(self.line, item)

    def refusal(self, type_: type[Refusal], name: str, item: Item | Symbol, **values: object) -> Refusal:
        return type_.saying(name, item, word=self.word(item), a_kind=self.kind.with_article, **values)

    def with_role(self, *roles: str) -> list[Item]:
        return [item for item in self.items if item.role in roles]

    def with_neighbours(self) -> list[tuple[Item, Item, Item]]:
        """Each item, between those next to it. At either end of a clause, the neighbour is `NO_ITEM`."""
        padded = [NO_ITEM, *self.items, NO_ITEM]
        return [
            (_beside(padded[place], item), item, _beside(padded[place + 2], item))
            for place, item in enumerate(self.items)
        ]

    def later_than(self, item: Item) -> list[Item]:
        return self.items[self.items.index(item) + 1 :]

    def clause_of(self, item: Item) -> list[Item]:
        return [each for each in self.items if each.clause == item.clause]

    def drop(self, *items: Item) -> None:
        self.items = [item for item in self.items if item not in items]

    def not_needed(self, item: Item) -> None:
        self.extras["not_needed"] = tuple(dict.fromkeys([*self.extras.get("not_needed", ()), self.word(item).lower()]))

    def claim(self, name: str, value: Any, item: Item) -> None:
        """Give the card a fact, unless its kind or an earlier word forbids that."""
        fact = FACTS[name]
        if self.kind not in fact.kinds:
            raise self.refusal(NotHere, "has-no", item, fact=noun(name))
        if name in self.facts and not self.facts[name] == value == fact.absent:
            held = self.facts[name]
            is_said_and_denied = name == "adds_unrest" and bool(held) != bool(value)
            value = fact.value.joined(held, value)
            if is_said_and_denied or value is None:
                raise self.refusal(NotHere, "contradiction", item)
        if value != fact.absent and (cause := fact.value.fault(value)):
            raise NotHere.saying("impossible", item, fact=noun(name), cause=cause)
        self.facts[name] = value


def _beside(other: Item, item: Item) -> Item:
    return other if other.clause == item.clause else NO_ITEM
