"""The full table: where every card and piece lies, and all that a player could read off it."""

import random
from collections import Counter
from collections.abc import Iterator
from copy import copy
from enum import StrEnum
from typing import NamedTuple

from bench.cards import PAX, PRESTIGE, REGIMES, Card, Orientation

ROWS, COSTS = ("top", "bottom"), (0, 1, 2, 4, 8, 16)
# The chance that connections, firepower and the rest of a card's text allow a target. With districts and types,
# about half of all targets are legal.
OTHERWISE_LEGAL = {"enterprise": 0.8, "partner": 0.5, "troop": 0.5}


class Place(StrEnum):
    HAND = "in hand"
    YOURS = "in your tableau"
    HIS = "in his tableau"
    YOUR_GRUDGE = "in your Grudge Pile"
    HIS_GRUDGE = "in his Grudge Pile"
    PILE = "on the Bull-Bear pile"
    OUT = "out of play"


class Lie(NamedTuple):
    """How one card lies, with the pieces on it."""

    place: Place
    on: Card | None = None  # the Enterprise under a Troop
    turned: bool = False  # to its second Orientation
    revolted: bool = False
    unrest: int = 0
    upgrades: int = 0  # each adds an Income Cube
    white_cubes: int = 0
    extortion_cubes: int = 0  # on an Enterprise of his, for the Troop of yours there

    def __str__(self) -> str:
        marks = (f"{name} {value}" for name, value in self._asdict().items() if value and name != "place")
        return ", ".join([self.place, *marks])


class Slot(NamedTuple):
    row: str
    cost: int


class Table:
    def __init__(self, seed: int, deck: Iterator[Card]) -> None:
        self.seed, self.deck = seed, deck
        self.market: dict[Slot, Card] = {}
        self.lies: dict[Card, Lie] = {}  # every card that has left the Market
        self.regime = PAX
        self.top_of_pile: str | None = None
        self.depression = False
        self.you_have_gold = True
        self.stolen = 0  # gold of yours
        self.cleared: frozenset[Card] = frozenset()  # his Troops that you have discarded with no order to do so
        self.restore_market()

    def copy(self) -> "Table":
        twin = copy(self)
        twin.market, twin.lies = dict(self.market), dict(self.lies)
        return twin

    def dice_for(self, *purpose: object) -> random.Random:
        """Separate dice for each purpose, so that a seed gives the same game whichever questions are asked."""
        return random.Random("/".join(map(str, ("table", self.seed, *purpose))))

    # Moving things

    def restore_market(self) -> None:
        for row in ROWS:
            left = iter([self.market.pop(Slot(row, cost)) for cost in COSTS if Slot(row, cost) in self.market])
            for cost in COSTS:
                if card := next(left, None) or next(self.deck, None):
                    self.market[Slot(row, cost)] = card

    def take(self, slot: Slot) -> Card | None:
        if card := self.market.pop(slot, None):
            self.lies[card] = Lie(Place.HAND)
        return card

    def change(self, card: Card, **changes: object) -> None:
        self.lies[card] = self.lies[card]._replace(**changes)

    def add(self, card: Card, piece: str, count: int) -> None:
        self.change(card, **{piece: getattr(self.lies[card], piece) + count})

    def clear_his_troop(self, enterprise: Card) -> None:
        """It has nothing left to stand on, which is plain to see."""
        if troop := self.troop_on(enterprise, Place.HIS):
            self.lies[troop] = Lie(Place.OUT)
            self.change(enterprise, white_cubes=0)
            self.cleared |= {troop}

    def revolt_if_due(self, yours: Card) -> None:
        """A Slave Revolt on your side follows the base rules, so you carry it out yourself."""
        if self.is_in_your_tableau(yours) and self.revolts(yours):
            self.clear_his_troop(yours)
            self.lies[yours] = Lie(Place.YOURS, revolted=True)

    # Reading it

    def is_in_your_tableau(self, card: Card) -> bool:
        """As what it was printed to be, so not as a Revolt."""
        return self.lies[card].place is Place.YOURS and not self.lies[card].revolted

    def cards(self, place: Place, *kinds: str) -> list[Card]:
        there = [card for card, lie in self.lies.items() if lie.place is place]
        return [card for card in there if not kinds or self.kind(card) in kinds]

    def kind(self, card: Card) -> str:
        return "revolt" if self.lies[card].revolted else card.kind

    def side_up(self, card: Card) -> Orientation:
        return card.orientations[self.lies[card].turned]

    def icon(self, card: Card) -> str | None:
        return "revolution" if self.lies[card].revolted else self.side_up(card).prestige

    def troop_on(self, enterprise: Card, place: Place) -> Card | None:
        """That side's Troop on it."""
        return next((card for card, lie in self.lies.items() if lie.on is enterprise and lie.place is place), None)

    def at_cost_0(self) -> list[Slot]:
        """Where a Headline or Topple waits to be discarded."""
        return [slot for slot, card in self.market.items() if slot.cost == 0 and card.trend]

    def _printed_income(self, enterprise: Card) -> int:
        """A Depression takes a cube from those that follow the Regime."""
        return enterprise.income[self.regime] - (self.depression and enterprise.follows_the_regime)

    def income(self, enterprise: Card) -> int:
        """What it would earn a player."""
        lie = self.lies[enterprise]
        return max(0, self._printed_income(enterprise) + lie.upgrades - lie.unrest)

    def cubes(self, enterprise: Card) -> int:
        """Your cubes on it."""
        lie = self.lies[enterprise]
        return max(0, self.income(enterprise) - lie.white_cubes) if lie.place is Place.YOURS else lie.extortion_cubes

    def revolts(self, enterprise: Card) -> bool:
        return enterprise.slave_revolt and self.lies[enterprise].unrest > 0 and not self.income(enterprise)

    def revolt_goes_to(self, enterprise: Card) -> Place:
        """The solo rules leave this to the player."""
        return self.dice_for("revolt", enterprise.number).choice((Place.YOURS, Place.HIS))

    def x_is_zero(self, card: Card) -> bool:
        return card.has_x and self.dice_for("x", card.number).random() < 0.5

    def allows(self, card: Card, target: Card) -> bool:
        """Whether the text of his Troop, Orange or Black card lets it go on `target`."""
        if self.kind(target) not in (("enterprise",) if card.kind == "troop" else card.hits):
            return False
        printed = (card.districts, target.districts), (card.enterprise_types, target.enterprise_types)
        if target.kind == "enterprise" and any(allowed and its[0] not in allowed for allowed, its in printed):
            return False
        return self.dice_for("legal", card.number, target.number).random() < OTHERWISE_LEGAL[target.kind]

    def allows_hacendado(self, card: Card) -> bool:
        return "hacendado" in card.hits and (self.you_have_gold or not card.steals_gold)

    def counts(self, card: Card) -> str | None:
        """The icon that a card adds to its owner's Prestige. Unrest cancels an Enterprise's."""
        return None if self.lies[card].unrest else self.icon(card)

    def prestige(self, side: Place) -> Counter[str]:
        """What that side's cards and Grudge Pile count as they lie."""
        cards = self.cards(side) + self.cards(Place.YOUR_GRUDGE if side is Place.YOURS else Place.HIS_GRUDGE)
        return Counter(filter(None, map(self.counts, cards)))

    def factions(self, side: Place, headline: Card) -> list[list[Card]]:
        """That side's cards in each of the Strife's two colours. Empty unless it has both."""
        cards = [[card for card in self.cards(side) if self.side_up(card).faction == each] for each in headline.strife]
        return cards if all(cards) else []

    def your_strife_losses(self, headline: Card) -> list[Card]:
        """You give up the smaller Faction."""
        return min(self.factions(Place.YOURS, headline), key=len, default=[])

    def differences(self, right: "Table") -> list[str]:
        found = [
            f"{card} is {self.lies.get(card)}, not {right.lies.get(card)}"
            for card in self.lies | right.lies
            if self.lies.get(card) != right.lies.get(card)
        ]
        for name in ("regime", "depression", "stolen"):
            if getattr(self, name) != getattr(right, name):
                found.append(f"{name} is {getattr(self, name)}, not {getattr(right, name)}")
        return found

    @property
    def counted_type(self) -> str:
        return PRESTIGE[REGIMES.index(self.regime)]
