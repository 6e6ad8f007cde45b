"""What a simulated player does at any pace: it keeps the made-up table and carries out the orders."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bench import your_turn
from bench.hands import Hands
from bench.keys import Spelling
from bench.world import MadeUp, World
from diaz_assist.core.clauses.ties import YourPrestige
from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.table import Table
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.reader import Line

DECISIONS = {"discard", "event", "tableau", "extort", "deploy", "attack", "strawman", "take", "strife", "toppling"}


@dataclass
class Decision:
    """The full table, and the order given on it, in the terms of `diaz resolve`."""

    situation: dict[str, Any]
    given: dict[str, Any]


@dataclass
class Offer:
    """The first card that the product offered as a target."""

    is_legal: bool
    is_forbidden: bool  # by the districts or types on the two cards


def slot_in(order: events.Ordered) -> tuple[str, int]:
    """The row and cost that an order's own words name."""
    row, cost = re.findall(r"(top|bottom)\D+(\d+)", order.text)[0]
    return row, int(cost)


class Player(ABC):
    """A pace supplies `answer`, which changes the table only through the methods here."""

    def __init__(self, world: World, spelling: Spelling) -> None:
        self.world, self.spelling = world, spelling
        self.known: dict[int, MadeUp] = {}  # the real card for each id on record
        self.deed = your_turn.Deed()
        self.card = MadeUp(0, "")  # the card in hand
        self.targets: list[MadeUp | str] = []  # where that card may go
        self.bought: dict[str, MadeUp | None] = {}
        self.zero_cost: list[MadeUp] = []
        self.regime_told = world.regime
        self.decisions: list[Decision] = []
        self._awaited: Decision | None = None  # the one whose order is still to come
        self.offers: list[Offer] = []
        self._offered: MadeUp | None = None  # the card of his that the last offer was for
        self.record = Table(turn=1)  # what the product has on record, and so on the screen
        self.hands = Hands(self.known)
        self.to_put_away: list[MadeUp] = []  # every card that the orders must find a place for

    @abstractmethod
    def answer(self, prompt: Prompt) -> str:
        """The line that answers `prompt`."""

    def line(self, typed: str) -> Line:
        """What the game is given for a typed answer."""
        return Line(typed, self.spelling.dialect)

    def begins_turn(self, prompt: Prompt) -> bool:
        """Whether `prompt` opens a new round, in which the player first takes a turn."""
        return prompt.is_menu

    # Handling the cards

    def take_turn(self) -> None:
        self.regime_told = self.world.regime
        self.deed = your_turn.take_turn(self.world)
        self.card = self.deed.card or self.card
        if self.deed.kind in ("headline", "topple") or (self.deed.kind and self.card.grudge_pile):
            self.to_put_away.append(self.card)

    def pick_up(self, source: str) -> MadeUp | None:
        """The card that he bought from a row, or has in his "hand"."""
        world = self.world
        world.settle()
        if not (card := self.bought.pop(source)):
            return None
        self.card = card
        self.to_put_away.append(card)
        world.add_to_pile(card)
        kinds = ("enterprise",) if card.kind == "troop" else card.aims
        open_to_it = [each for each in world.yours + world.his if each.kind in kinds]
        open_to_it = [each for each in open_to_it if card.kind != "troop" or not world.troop_on(each)]
        self.targets = [each for each in open_to_it if world.may_go_on(card, each)]
        if "hacendado" in kinds:
            self.targets.append("hacendado")
        self._await({}, bought=self._as_written(self.targets))
        return card

    def take_zero_cost(self) -> None:
        """Take any Headline or Topple out of the cost-0 column."""
        self.zero_cost = [card for row in self.world.zero_cost_rows() if (card := self.world.take(row, 0))]

    def next_zero_cost(self) -> MadeUp:
        self.world.settle()
        self.card = self.zero_cost.pop(0)
        self.to_put_away.append(self.card)
        self.world.add_to_pile(self.card)
        self._await({}, bought=self._as_written())
        return self.card

    def begin_toppling(self) -> None:
        self._await({}, toppling={})

    def _await(self, if_no_order: dict[str, Any], **matter: dict[str, Any]) -> None:
        self._awaited = Decision(self.world.situation(**matter), if_no_order)
        self.decisions.append(self._awaited)

    def _as_written(self, targets: Iterable[MadeUp | str] = ()) -> dict[str, Any]:
        card = self.card
        keys = ("kind", "prestige", "slave_revolt", "orientations", "regime")
        written = {key: value for key in keys if (value := getattr(card, key))}
        written["targets"] = [each if isinstance(each, str) else each.number for each in targets]
        if card.cientificos:
            market = [{"number": offer.number, "cost": cost} for _, cost, offer in self.world.offers()]
            return written | {"named": "cientificos", "market": market}
        return written | card.where | ({"x": 0} if card.x_zero else {})

    # Reading the table

    @property
    def dearest(self) -> tuple[str, int, MadeUp] | None:
        """The offer that Científicos should take."""
        return max(self.world.offers(), key=lambda offer: (offer[1], offer[2].number), default=None)

    def broken(self, cards: Iterable[CardInPlay]) -> list[CardInPlay]:
        """Those of your Enterprises among `cards` that no longer have his Troop on them."""
        return [card for card in cards if card.side == "you" and not self.world.troop_on(self.known[card.id])]

    def extreme_types(self, asked: YourPrestige) -> list[str]:
        """The types that you have most or least of. It avoids `asked.among`, which is being checked."""
        held = self.world.your_prestige()
        best = (max if asked.extreme == "most" else min)(held[type_] for type_ in asked.types)
        return [type_ for type_ in asked.types if held[type_] == best]

    def note_offer(self, card_id: int) -> None:
        """A target that the product names once your tableau is up to date. Only the first for each card counts."""
        if self._offered is not self.card:
            self._offered, target = self.card, self.known[card_id]
            self.offers.append(Offer(target in self.targets, self.card.forbids(target)))

    def prestige_to_report(self) -> dict[str, int] | None:
        """The totals to type now, if you have changed them yourself or the product is not sure of them."""
        held = self.record.your_prestige
        if held and held.totals is not None and not self.world.has_prestige_to_report:
            return None
        self.world.has_prestige_to_report = False
        return dict(self.world.your_prestige())

    # Carrying out orders

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Rolled) and event.cost is not None:
                self.bought[event.purpose] = self.world.take(event.purpose, event.cost)
            elif isinstance(event, events.Gained) and event.card.side == "diaz":
                self.known[event.card.id] = self.card
            elif isinstance(event, events.Ordered):
                if event.action in DECISIONS and self._awaited:
                    self._awaited.given, self._awaited = self._understood(event), None
                self._obey(event)
                self.hands.obey(event.text, self.card, self.record)
            self.record = self.record.after(event)

    def _understood(self, order: events.Ordered) -> dict[str, Any]:
        """The order in the terms of `diaz resolve --json`."""
        numbers = sorted(self.known[card_id].number for card_id in order.cards)
        result: dict[str, Any] = {"action": order.action}
        if order.action in ("strife", "toppling"):
            return result | {"discards": numbers}
        if order.action == "take":
            numbers = [card.number for row, cost, card in self.world.offers() if (row, cost) == slot_in(order)]
        if numbers or order.action == "attack":
            result["target"] = numbers[0] if numbers else "hacendado"
        return result | ({"orientation": order.orientation} if order.orientation else {})

    def _obey(self, order: events.Ordered) -> None:
        """Do what the rules mean by an order, whatever its words say. `hands` follows the words."""
        world, card = self.world, self.card
        cards = [self.known[card_id] for card_id in order.cards]
        match order.action:
            case "restore":
                world.settle()
                world.restore()
            case "tableau" | "extort" | "deploy":
                if order.orientation:
                    card.prestige = {order.orientation: 1}
                for enterprise in cards:
                    card.on, enterprise.extorted = enterprise, False
                    enterprise.cubes = max(0, enterprise.cubes - 1)
                world.his.append(card)
                world.set_regime(card.regime)
            case "attack" | "strawman":
                for target in cards:
                    if card.kills:
                        world.remove(target)
                        self.to_put_away.append(target)
                    else:
                        target.unrest += 1
                        if target in world.yours and target.cubes:
                            target.cubes -= 1
                world.award(card, "his" if order.action == "strawman" else "your")
                world.set_regime(card.regime)
            case "event" | "headline":
                world.set_regime(card.regime)
                if card.strife:
                    self._await({"action": "strife", "discards": []}, strife={"factions": card.strife})
            case "take":
                self.bought["hand"] = world.take(*slot_in(order))
                world.set_regime(card.regime)
            case "strife" | "toppling":
                for lost in cards:
                    world.remove(lost)
