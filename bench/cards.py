"""Made-up cards. We have no card list, so every share here is an assumption."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import NamedTuple, TypeVar

T = TypeVar("T")

PRESTIGE = ("loyalty", "outrage", "command", "revolution")
PAX = "pax-porfiriana"
REGIMES = (PAX, "us-intervention", "martial-law", "anarchy")  # each counts the Prestige in the same place
COLOURS = ("white", "blue", "red", "green")
DISTRICTS = ("sonora", "chihuahua", "us")
ENTERPRISE_TYPES = ("ranch", "mine", "plantation", "bank", "gun-store")
BOX, DECK, MARKET, TOPPLES = 220, 74, 12, 4

KINDS = {"enterprise": 24, "partner": 16, "troop": 22, "orange": 14, "black": 10, "headline": 14}
HAS_PRESTIGE = {"enterprise": 0.35, "partner": 0.75, "troop": 0.5, "orange": 0.7, "black": 0.7}
HAS_REGIME = {"headline": 0.7, "troop": 0.4, "orange": 0.15, "black": 0.15}
HITS = {
    "orange": {("enterprise",): 65, ("hacendado",): 10, ("enterprise", "partner"): 25},
    "black": {("partner",): 35, ("enterprise",): 15, ("troop",): 15, ("troop", "partner"): 15, ("hacendado",): 20},
}
FOLLOW_THE_REGIME = ("mine", "bank")
SHARES_A_NAME = 0.5


class Orientation(NamedTuple):
    """One way up for a card. Only a two-sided Partner has a second."""

    prestige: str | None
    faction: str | None


@dataclass(frozen=True, eq=False)
class Card:
    """All that is printed on a card."""

    number: int
    name: str
    kind: str
    orientations: tuple[Orientation, ...] = (Orientation(None, None),)
    regime: str | None = None
    during_toppling: str | None = None
    districts: tuple[str, ...] = ()  # where an Enterprise is, or where another card can go
    enterprise_types: tuple[str, ...] = ()  # what an Enterprise is, or what another card can go on
    # An Enterprise
    income: Mapping[str, int] = field(default_factory=dict)  # by Regime
    slave_revolt: bool = False  # which is worth 1 Revolution
    # A Partner
    general: bool = False
    # An Orange or Black card
    hits: tuple[str, ...] = ()
    targets: int = 1
    kills: bool = False  # otherwise the card that it hits gets 1 Unrest
    steals_gold: bool = False
    has_x: bool = False
    cientificos: bool = False
    # A Headline or Topple
    trend: str | None = None
    strife: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.kind} {self.name} #{self.number}"

    @property
    def is_two_sided(self) -> bool:
        return len(self.orientations) == 2

    @property
    def prestige(self) -> str | None:
        """Its one icon, if it has a single Orientation. On an Orange or Black card, that is for the victim."""
        return None if self.is_two_sided else self.orientations[0].prestige

    @property
    def gold(self) -> int:
        """How much it steals."""
        return self.steals_gold * (1 + self.number % 3)

    @property
    def follows_the_regime(self) -> bool:
        return self.kind == "enterprise" and self.enterprise_types[0] in FOLLOW_THE_REGIME


def name_for(number: int) -> str:
    """Five letters that spell no word of the game, and differ for each number."""
    letters = []
    for choices in ("BDFGHJKMST", "aeiou", "zvxjq", "aeiou", "bdfgmnstvz"):
        number, place = divmod(number, len(choices))
        letters.append(choices[place])
    return "".join(letters)


def _one_of(dice: random.Random, shares: Mapping[T, int]) -> T:
    return dice.choices(list(shares), list(shares.values()))[0]


def _some(dice: random.Random, words: tuple[str, ...], shares_by_count: Mapping[int, int]) -> tuple[str, ...]:
    return tuple(dice.sample(words, _one_of(dice, shares_by_count)))


def _maybe(dice: random.Random, chance: float, words: tuple[str, ...]) -> str | None:
    return dice.choice(words) if dice.random() < chance else None


def made_up(dice: random.Random, number: int, kind: str) -> Card:
    is_kept = kind in ("enterprise", "partner", "troop")
    orientation = Orientation(_maybe(dice, HAS_PRESTIGE.get(kind, 0), PRESTIGE), _maybe(dice, 0.8 * is_kept, COLOURS))
    card = Card(
        number,
        name_for(number),
        kind,
        (orientation,),
        regime=_maybe(dice, HAS_REGIME.get(kind, 0), REGIMES),
        during_toppling=_maybe(dice, 0.15 if kind == "partner" else 0.03 * is_kept, PRESTIGE),
    )
    match kind:
        case "enterprise":
            return _enterprise(dice, card)
        case "partner" if dice.random() < 0.15:
            return replace(
                card, orientations=tuple(map(Orientation, dice.sample(PRESTIGE, 2), dice.sample(COLOURS, 2)))
            )
        case "partner":
            return replace(card, general=dice.random() < 0.15)
        case "troop":
            return replace(card, districts=_some(dice, DISTRICTS, {0: 20, 1: 30, 2: 50}))
        case "black" if dice.random() < 0.05:
            return Card(number, card.name, kind, regime=card.regime, cientificos=True)
        case "orange" | "black":
            return _attack(dice, card)
        case "headline":
            card = replace(card, strife=_some(dice, COLOURS, {0: 70, 2: 30}))
    return replace(card, trend=dice.choice(("bull", "bear")))


def _enterprise(dice: random.Random, card: Card) -> Card:
    type_, usual = dice.choice(ENTERPRISE_TYPES), dice.randint(1, 3)
    return replace(
        card,
        districts=(dice.choice(DISTRICTS),),
        enterprise_types=(type_,),
        income={regime: dice.randint(0, 3) if type_ in FOLLOW_THE_REGIME else usual for regime in REGIMES},
        slave_revolt=dice.random() < 0.2,
    )


def _attack(dice: random.Random, card: Card) -> Card:
    hits = _one_of(dice, HITS[card.kind])
    card = replace(card, hits=hits, has_x=dice.random() < 0.2)
    if hits == ("hacendado",):
        return replace(card, steals_gold=card.kind == "orange" or dice.random() < 0.5)
    card = replace(card, kills=hits != ("enterprise",) or dice.random() < 0.3, steals_gold=dice.random() < 0.25)
    if not card.steals_gold and dice.random() < 0.25:
        card = replace(card, targets=2)
    if "enterprise" not in hits:
        return card
    return replace(
        card,
        districts=_some(dice, DISTRICTS, {0: 50, 1: 25, 2: 25}),
        enterprise_types=_some(dice, ENTERPRISE_TYPES, {0: 60, 2: 20, 3: 20}),
    )


def endless(seed: int) -> Iterator[Card]:
    """Cards numbered from 1, with no Topple among them."""
    dice = random.Random(f"deck/{seed}")
    return (made_up(dice, number, _one_of(dice, KINDS)) for number in count(1))


@cache
def box() -> dict[int, Card]:
    """The cards that every game draws on, by number. The last four are the Topples."""
    dice, cards, last_of_its_kind = random.Random("box"), {}, {}
    for number in range(1, BOX + 1):
        card = made_up(dice, number, "topple" if number > BOX - TOPPLES else _one_of(dice, KINDS))
        namesake = last_of_its_kind.pop(card.kind, None)
        if namesake and dice.random() < SHARES_A_NAME:
            card = replace(card, name=namesake.name)
        else:
            last_of_its_kind[card.kind] = card
        cards[number] = card
    return cards


def deck(seed: int) -> list[Card]:
    """One game's cards in order, with a Topple in each quarter of those that follow the opening Market."""
    dice, in_the_box = random.Random(f"deck/{seed}"), list(box().values())
    cards = dice.sample(in_the_box[:-TOPPLES], DECK - TOPPLES)
    quarter = (DECK - MARKET) // TOPPLES
    for part, topple in enumerate(dice.sample(in_the_box[-TOPPLES:], TOPPLES)):
        cards.insert(DECK - (TOPPLES - part) * quarter + dice.randrange(quarter), topple)
    return cards
