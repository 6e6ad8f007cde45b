"""A full table of made-up cards. It keeps its own books, so that it can catch the product's being wrong."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

TYPES = ("loyalty", "outrage", "command", "revolution")
REGIMES = ("pax-porfiriana", "us-intervention", "martial-law", "anarchy")
COLOURS = ("white", "blue", "red", "green")
DISTRICTS = ("sonora", "chihuahua", "us")
ENTERPRISE_TYPES = ("ranch", "mine", "plantation", "bank", "gun-store")
TRENDS = ("bull", "bear")
COSTS = (0, 1, 2, 4, 8, 16)
MIX = {"enterprise": 24, "partner": 16, "troop": 22, "orange": 14, "black": 10, "headline": 14}
YOUR_LIMITS = {"enterprise": 5, "partner": 3, "troop": 2}
DECK = 74
# Every share below is an assumption: we have no card list.
AIMS = {
    "orange": {("enterprise",): 80, ("hacendado",): 10, ("enterprise", "partner"): 10},
    "black": {("partner",): 45, ("enterprise",): 20, ("troop",): 15, ("hacendado",): 20},
}
DISTRICTS_NAMED = {"troop": {0: 20, 1: 30, 2: 50}, "attack": {0: 50, 1: 25, 2: 25}}  # shares by how many it names
TYPES_NAMED = {"troop": {0: 100}, "attack": {0: 60, 2: 20, 3: 20}}
# The chance that connections, firepower and the rest of a card's text allow a target. With districts and types,
# about half of all targets are legal.
OTHERWISE_LEGAL = {"enterprise": 0.8, "partner": 0.5, "troop": 0.5}


@dataclass(eq=False)
class MadeUp:
    number: int
    kind: str
    prestige: dict[str, int] = field(default_factory=dict)
    during_toppling: dict[str, int] = field(default_factory=dict)
    faction: str = "none"
    regime: str | None = None
    orientations: list[str] = field(default_factory=list)
    general: bool = False
    slave_revolt: bool = False
    income: int = 0
    strife: list[str] = field(default_factory=list)
    trend: str = ""
    aims: tuple[str, ...] = ()
    districts: tuple[str, ...] = ()  # where an Enterprise is, or where another card can go
    enterprise_types: tuple[str, ...] = ()  # what an Enterprise is, or what another card can go on
    has_x: bool = False  # set only for a card from the box, whose X can be 0 in one game and not in the next
    x_zero: bool = False
    cientificos: bool = False
    kills: bool = False  # otherwise it brings Unrest or steals gold
    cubes: int = 0
    unrest: int = 0
    on: "MadeUp | None" = None
    extorted: bool = False
    calmed: int = 0  # all the Unrest that you have taken off it
    grudge_pile: str = ""  # "his" or "your", once it has awarded its Prestige

    @property
    def where(self) -> dict[str, list[str]]:
        """Its districts and types, as a situation file has them."""
        return {"districts": list(self.districts), "enterprise_types": list(self.enterprise_types)}

    def forbids(self, target: "MadeUp") -> bool:
        """Whether the districts or types on the two cards disagree."""
        printed = (self.districts, target.districts), (self.enterprise_types, target.enterprise_types)
        return target.kind == "enterprise" and any(allowed and its[0] not in allowed for allowed, its in printed)

    @property
    def name(self) -> str:
        """Five letters, which differ for any two cards of a game."""
        rest, letters = self.number, []
        for choices in ("BDFGHJKMST", "aeiou", "bdfgmnstvz", "aeiou", "bdfgmnstvz"):
            rest, place = divmod(rest, len(choices))
            letters.append(choices[place])
        return "".join(letters)


def made_up(dice: random.Random, number: int, kind: str) -> MadeUp:
    def chance(percent: int) -> bool:
        return dice.random() * 100 < percent

    card = MadeUp(number, kind)
    if chance({"enterprise": 35, "partner": 75, "troop": 50, "orange": 70, "black": 70}.get(kind, 0)):
        card.prestige = {dice.choice(TYPES): 1}
    if chance({"headline": 70, "troop": 40, "orange": 15, "black": 15}.get(kind, 0)):
        card.regime = dice.choice(REGIMES)
    if kind in YOUR_LIMITS:
        card.faction = dice.choice([*COLOURS, "none"])
        card.during_toppling = {dice.choice(TYPES): 1} if chance(15 if kind == "partner" else 3) else {}
    if kind == "enterprise":
        card.income, card.slave_revolt = dice.randint(1, 3), chance(10)
    elif kind == "partner":
        card.general = chance(15)
        card.orientations = dice.sample(TYPES, 2) if chance(15) else []
    elif kind == "headline":
        card.strife = dice.sample(COLOURS, 2) if chance(30) else []
    elif kind in AIMS:
        card.aims = dice.choices(list(AIMS[kind]), list(AIMS[kind].values()))[0]
        card.x_zero, card.cientificos = chance(10), kind == "black" and chance(5)
        card.kills = card.aims != ("enterprise",) or chance(30)
    return card


def add_district_and_type(dice: random.Random, card: MadeUp) -> None:
    def some(words: tuple[str, ...], shares: dict[int, int]) -> tuple[str, ...]:
        return tuple(dice.sample(words, dice.choices(list(shares), list(shares.values()))[0]))

    if card.kind == "enterprise":
        card.districts, card.enterprise_types = (dice.choice(DISTRICTS),), (dice.choice(ENTERPRISE_TYPES),)
    elif card.kind == "troop" or ("enterprise" in card.aims and not card.cientificos):
        sort = "troop" if card.kind == "troop" else "attack"
        card.districts = some(DISTRICTS, DISTRICTS_NAMED[sort])
        card.enterprise_types = some(ENTERPRISE_TYPES, TYPES_NAMED[sort])


def topple_places(dice: random.Random) -> list[int]:
    """One somewhere in each quarter of the cards that follow the opening Market."""
    quarter = (DECK - 12) / 4
    places: list[int] = []
    while len(set(places)) < 4:
        places = [12 + int((part + dice.random()) * quarter) for part in range(4)]
    return places


def deal(dice: random.Random, endless: bool) -> Iterator[MadeUp]:
    numbers = count(1) if endless else dice.sample(range(1, 221), DECK)
    topples = [] if endless else topple_places(dice)
    for place, number in enumerate(numbers):
        kind = "topple" if place in topples else dice.choices(list(MIX), list(MIX.values()))[0]
        yield made_up(dice, number, kind)


class World:
    def __init__(self, seed: int, endless: bool = False, cards: Iterable[MadeUp] = ()) -> None:
        """Without `cards`, it makes up a deck of its own."""
        self.seed = seed
        self.turns = 0  # that you have begun
        self.drifts = 0
        self.deck = iter(cards) if cards else map(self._finished, deal(self.dice_for("deck"), endless))
        self.market: dict[str, list[MadeUp | None]] = {"top": [], "bottom": []}
        self.regime = REGIMES[0]
        self.last_trend = ""  # on top of the Bull-Bear pile
        self.depression = False
        self.yours: list[MadeUp] = []
        self.his: list[MadeUp] = []
        self.grudge: Counter[str] = Counter()
        self.your_grudge: Counter[str] = Counter()
        self.has_prestige_to_report = False  # you have changed it yourself, and not told the product
        self.restore()

    def dice_for(self, *purpose: object) -> random.Random:
        """Separate dice for each purpose, so that a seed gives the same game whichever questions are asked."""
        return random.Random("/".join(map(str, ("world", self.seed, *purpose))))

    def _finished(self, card: MadeUp) -> MadeUp:
        if card.kind in ("headline", "topple"):
            card.trend = self.dice_for("trend", card.number).choice(TRENDS)
        add_district_and_type(self.dice_for("district", card.number), card)
        return card

    def may_go_on(self, card: MadeUp, target: MadeUp) -> bool:
        """Whether a card of his may go on a target of the right kind. Part of that, the product cannot know."""
        luck = self.dice_for("eligible", card.number, target.number).random()
        return luck < OTHERWISE_LEGAL[target.kind] and not card.forbids(target)

    def restore(self) -> None:
        for row, slots in self.market.items():
            cards: list[MadeUp | None] = [card for card in slots if card]
            self.market[row] = cards + [next(self.deck, None) for _ in range(len(COSTS) - len(cards))]

    def take(self, row: str, cost: int) -> MadeUp | None:
        slots, column = self.market[row], COSTS.index(cost)
        card, slots[column] = slots[column], None
        return card

    def offers(self) -> list[tuple[str, int, MadeUp]]:
        slots = ((row, *slot) for row, cards in self.market.items() for slot in zip(COSTS, cards, strict=True))
        return [(row, cost, card) for row, cost, card in slots if card]

    def zero_cost_rows(self) -> list[str]:
        return [row for row, cost, card in self.offers() if cost == 0 and card.kind in ("headline", "topple")]

    def troop_on(self, enterprise: MadeUp) -> MadeUp | None:
        return next((card for card in self.his if card.on is enterprise), None)

    def remove(self, card: MadeUp) -> None:
        self.his = [each for each in self.his if card not in (each, each.on)]
        self.yours = [each for each in self.yours if each is not card]

    def set_regime(self, regime: str | None) -> None:
        if regime and regime != self.regime:
            self.regime = regime
            self.drift()

    def add_to_pile(self, card: MadeUp) -> None:
        """Two Bears running start a Depression, and two Bulls end it. A card that shows neither is left out."""
        if card.trend:
            if card.trend == self.last_trend:
                self.depression = card.trend == "bear"
            self.last_trend = card.trend

    def drift(self) -> None:
        """Cubes and Unrest move on your side, and nobody says so."""
        self.drifts += 1
        dice = self.dice_for("drift", self.drifts)
        with self.your_own_doing():
            for card in self.yours:
                if card.kind == "enterprise" and dice.random() < 0.25:
                    card.cubes = max(0, card.cubes + dice.choice((-1, 1, 1)))
                if card.unrest and dice.random() < 0.3:
                    card.unrest, card.calmed = card.unrest - 1, card.calmed + 1

    @contextmanager
    def your_own_doing(self) -> Iterator[None]:
        """If your Prestige changes within the block, you have that to report."""
        before = self.your_prestige()
        yield
        self.has_prestige_to_report |= self.your_prestige() != before

    def award(self, card: MadeUp, victim: str) -> None:
        """An Orange or Black card's Prestige goes to "his" or "your" Grudge Pile."""
        if card.prestige:
            card.grudge_pile = victim
            (self.grudge if victim == "his" else self.your_grudge).update(card.prestige)

    def earns(self, card: MadeUp) -> bool:
        lost = (1 if self.regime == "anarchy" else 0) + (1 if self.depression else 0)
        return card.income - card.unrest > lost

    def revolts(self, card: MadeUp) -> bool:
        return card.slave_revolt and card.unrest >= card.income

    def settle(self) -> None:
        """Carry out each Slave Revolt, and each change to an extortion, that is due."""
        for card in list(self.his):
            if self.revolts(card) or (card.extorted and card.cubes and not self.earns(card)):
                self.remove(card)
            elif card.extorted and self.earns(card):
                card.cubes = 1

    def your_prestige(self) -> Counter[str]:
        return sum((Counter(card.prestige) for card in self.yours if not card.unrest), Counter(self.your_grudge))

    def tripartite(self) -> dict[str, int]:
        return {
            type_: (6 if type_ == "outrage" else 4)
            + self.grudge[type_]
            + sum(
                max(0 if card.unrest else card.prestige.get(type_, 0), card.during_toppling.get(type_, 0))
                for card in self.his
            )
            for type_ in TYPES
        }

    def situation(self, **matter: dict[str, Any]) -> dict[str, Any]:
        keys = ("number", "kind", "cubes", "unrest", "prestige", "during_toppling", "faction")
        yours, his = (
            [{key: getattr(card, key) for key in keys} | card.where for card in side] for side in (self.yours, self.his)
        )
        return {
            "regime": self.regime,
            "you": {"prestige": dict(self.your_prestige()), "cards": yours},
            "diaz": {"grudge": dict(self.grudge), "cards": his},
            **matter,
        }
