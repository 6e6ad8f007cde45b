"""A player who reads the made-up table truthfully, answers by key and carries out the orders."""

from collections.abc import Iterable
from typing import Any

from bench import your_turn
from bench.world import REGIMES, TYPES, MadeUp, World
from diaz_assist.model import events
from diaz_assist.model.questions import Form, Question

DECISIONS = {"discard", "event", "tableau", "extort", "deploy", "attack", "strawman", "take", "strife", "toppling"}


def key_for(question: Question, value: object) -> str:
    return next(option.key for option in question.options if option.value == value)


def keys_for(question: Question, values: Iterable[object]) -> str:
    return " ".join(key_for(question, value) for value in values) or "n"


class Player:
    def __init__(self, world: World) -> None:
        self.world = world
        self.known: dict[int, MadeUp] = {}  # by the id behind each label on the screen
        self.deed = your_turn.Deed()
        self.card = MadeUp(0, "")  # the one being read
        self.targets: list[MadeUp | str] = []
        self.bought: dict[str, MadeUp | None] = {}
        self.zero_cost: list[MadeUp] = []
        self.unlisted: list[MadeUp] = []
        self.dearest: tuple[str, int, MadeUp] | None = None  # on offer to Científicos
        self.regime_told = world.regime
        self.situation: dict[str, Any] | None = None  # the full table at the start of a decision
        self.decisions: list[tuple[dict[str, Any], dict[str, Any]]] = []

    # Reading the table

    def answer(self, question: Question) -> str:
        reply = getattr(self, f"_{question.topic.replace('-', '_')}")(question)
        if isinstance(reply, bool):
            return "y" if reply else "n"
        return str(reply) if question.form is not Form.ONE or isinstance(reply, str) else key_for(question, reply)

    def _real(self, question: Question) -> list[MadeUp]:
        return [self.known[card.id] for card in question.about]

    def _menu(self, question: Question) -> str:
        self.regime_told = self.world.regime
        self.deed = your_turn.take_turn(self.world)
        self.card = self.deed.card or self.card
        return "d"

    def _broken(self, cards: Iterable[Any]) -> list[Any]:
        return [card for card in cards if card.side == "you" and not self.world.troop_on(self.known[card.id])]

    def _whats_new(self, question: Question) -> list[str]:
        news = [self.deed.kind] * bool(self.deed.kind)
        if not news and self.world.regime != self.regime_told:
            news.append("regime")
        if self.deed.kind != "hit" and self._broken(question.about):
            news.append("troops")
        return news + ["zero-cost"] * bool(self.world.zero_cost_rows())

    def _all_quiet(self, question: Question) -> bool:
        return not self._whats_new(question)

    def _news(self, question: Question) -> str:
        return keys_for(question, self._whats_new(question))

    def _standoffs(self, question: Question) -> bool:
        return not self._broken(question.about)

    def _ended_standoffs(self, question: Question) -> str:
        return keys_for(question, self._broken(option.value for option in question.options if option.value))

    def _still_yours(self, question: Question) -> bool:
        return self._real(question)[0] in self.world.yours

    def _hit(self, question: Question) -> str:
        return self.deed.key

    def _his_card(self, question: Question) -> Any:
        return question.about[self._real(question).index(self.deed.target)]

    def _more_hits(self, question: Question) -> bool:
        return False

    def _regime(self, question: Question) -> str:
        return key_for(question, self.world.regime)

    def _regime_change(self, question: Question) -> str:
        return key_for(question, self.card.regime)

    def _topple(self, question: Question) -> bool:
        return self.world.dice.random() < 0.7

    def _same_table(self, question: Question) -> bool:
        self.situation = self.world.situation(toppling={})
        return True

    def _modifier(self, question: Question) -> str:
        return "n"

    def _your_total(self, question: Question) -> int:
        return self.world.your_prestige()[TYPES[REGIMES.index(self.world.regime)]]

    def _zero_cost(self, question: Question) -> str:
        self.world.settle()
        self.zero_cost = [card for row in self.world.zero_cost_rows() if (card := self.world.take(row, 0))]
        if len(self.zero_cost) == 1:
            return key_for(question, [self._zero_cost_card().kind])
        return "2" if self.zero_cost else "n"

    def _zero_cost_kind(self, question: Question) -> str:
        self.world.settle()
        return key_for(question, self._zero_cost_card().kind)

    def _zero_cost_card(self) -> MadeUp:
        self.card = self.zero_cost.pop(0)
        self.situation = self.world.situation(bought=self._as_written())
        return self.card

    def _kind(self, question: Question) -> str:
        world = self.world
        world.settle()
        if not (card := self.bought.pop(question.about[0])):
            return "n"
        self.card = card
        kinds = ("enterprise",) if card.kind == "troop" else card.aims
        open_to_it = [each for each in world.yours + world.his if each.kind in kinds]
        open_to_it = [each for each in open_to_it if card.kind != "troop" or not world.troop_on(each)]
        self.targets = [each for each in open_to_it if world.dice.random() < 0.5]
        self.targets += ["hacendado"] * ("hacendado" in kinds)
        self.situation = world.situation(bought=self._as_written(self.targets))
        return key_for(question, card.kind)

    def _as_written(self, targets: Iterable[MadeUp | str] = ()) -> dict[str, Any]:
        card = self.card
        keys = ("kind", "prestige", "slave_revolt", "orientations", "regime")
        written = {key: value for key in keys if (value := getattr(card, key))}
        written["targets"] = [each if isinstance(each, str) else each.number for each in targets]
        if card.cientificos:
            market = [{"number": offer.number, "cost": cost} for _, cost, offer in self.world.offers()]
            return written | {"named": "cientificos", "market": market}
        return written | ({"x": 0} if card.x_zero else {})

    def _icons(self, question: Question) -> str:
        return key_for(question, self.card.prestige)

    _troop_icons = _grudge = _icons

    def _enterprise_icons(self, question: Question) -> str:
        return "s" if self.card.slave_revolt and not self.card.prestige else self._icons(question)

    def _partner_icons(self, question: Question) -> str:
        return "2" if self.card.orientations else self._icons(question)

    def _first_side(self, question: Question) -> str:
        return key_for(question, self.card.orientations[question.topic == "second-side"])

    _second_side = _first_side

    def _extras(self, question: Question) -> str:
        card = self.card
        extras = {"d": card.during_toppling, "g": card.general, "s": card.slave_revolt and card.prestige}
        return " ".join(key for key, printed in extras.items() if printed) or "n"

    def _during_toppling(self, question: Question) -> str:
        return key_for(question, self.card.during_toppling)

    def _office(self, question: Question) -> str:
        return "1"

    def _ability(self, question: Question) -> str:
        return "+1 fire"

    def _restores_pax(self, question: Question) -> bool:
        return self.card.regime == REGIMES[0]

    def _strife(self, question: Question) -> str:
        if self.card.strife:
            self.situation = self.world.situation(strife={"factions": self.card.strife})
        return key_for(question, self.card.strife[0]) if self.card.strife else "n"

    def _second_colour(self, question: Question) -> str:
        return key_for(question, self.card.strife[1])

    def _faction(self, question: Question) -> str:
        return key_for(question, self._real(question)[0].faction)

    def _aim(self, question: Question) -> str:
        if self.card.cientificos:
            return "s"
        if self.card.x_zero:
            return "0"
        return "m" if len(self.card.aims) > 1 else key_for(question, self.card.aims)

    def _aims(self, question: Question) -> str:
        return keys_for(question, self.card.aims)

    def _named(self, question: Question) -> str:
        return next(option.key for option in question.options if option.label == "Científicos")

    def _offers(self, question: Question) -> str:
        offers = [offer for offer in self.world.offers() if offer[1] == question.about[0]]
        self.dearest = max(offers, key=lambda offer: offer[2].number, default=None)
        return "2" if len(offers) == 2 else offers[0][0][0] if offers else "n"

    def _eligible_cards(self, question: Question) -> tuple[list[str], list[MadeUp]]:
        side, kind = question.about
        owned = self.world.yours if side == "you" else self.world.his
        cards = [card for card in owned if card.kind == kind and card in self.targets]
        on_screen = {self.known[each.value.id]: each.key for each in question.options if each.key.isdigit()}
        self.unlisted = [card for card in cards if card not in on_screen]
        return [on_screen[card] for card in cards if card in on_screen], self.unlisted

    def _eligible(self, question: Question) -> str:
        keys, unlisted = self._eligible_cards(question)
        return " ".join(keys + ["+"] * len(unlisted)) or "n"

    def _how_many(self, question: Question) -> str:
        return str(len(self._eligible_cards(question)[1]) or "n")

    def _name(self, question: Question) -> str:
        self.known[question.about[0].id] = self.unlisted.pop(0)
        return ""

    def _same_cubes(self, question: Question) -> bool:
        field = question.topic.removeprefix("same-")
        return all(getattr(card, field) == getattr(self.known[card.id], field) for card in question.about)

    _same_unrest = _same_cubes

    def _cubes(self, question: Question) -> int:
        return int(getattr(self._real(question)[0], question.topic))

    _unrest = _cubes

    def _card_icons(self, question: Question) -> str:
        return key_for(question, self._real(question)[0].prestige)

    def _highest(self, question: Question) -> str:
        if not question.about[0].id and self.dearest:  # two Market cards, top then bottom
            return "1" if self.dearest[0] == "top" else "2"
        return key_for(question, max(question.about, key=lambda card: self.known[card.id].number))

    def _extreme_types(self, question: Question) -> list[str]:
        extreme, *types = question.about
        held = self.world.your_prestige()
        best = (max if extreme == "most" else min)(held[type_] for type_ in types)
        return [type_ for type_ in types if held[type_] == best]

    def _your_prestige(self, question: Question) -> str:
        types = self._extreme_types(question)
        return types[0][0] if len(types) == 1 else "="

    def _level_prestige(self, question: Question) -> str:
        return keys_for(question, self._extreme_types(question))

    def _harm(self, question: Question) -> str:
        return "k" if self.card.kills else "u"

    def _added_unrest(self, question: Question) -> int:
        return 1

    def _effects(self, question: Question) -> str:
        effects = {"k": question.about[0] and self.card.kills, "r": self.card.regime}
        return " ".join(key for key, happens in effects.items() if happens) or "n"

    def _income(self, question: Question) -> bool:
        return self.world.earns(self._real(question)[0])

    def _revolt(self, question: Question) -> bool:
        return self.world.revolts(self._real(question)[0])

    def _revolt_taker(self, question: Question) -> str:
        return "y"

    # Carrying out orders

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Rolled) and event.cost is not None:
                self.bought[event.purpose] = self.world.take(event.purpose, event.cost)
            elif isinstance(event, events.Gained) and event.card.side == "diaz":
                self.known[event.card.id] = self.card
            elif isinstance(event, events.Order):
                if event.action in DECISIONS and self.situation:
                    self.decisions.append((self.situation, self._understood(event)))
                    self.situation = None
                self._obey(event)

    def _understood(self, order: events.Order) -> dict[str, Any]:
        """The order in the terms of `diaz resolve --json`."""
        numbers = sorted(self.known[card_id].number for card_id in order.cards)
        result: dict[str, Any] = {"action": order.action}
        if order.action in ("strife", "toppling"):
            return result | {"discards": numbers}
        if order.action == "take" and self.dearest:
            numbers = [self.dearest[2].number]
        if numbers or order.action == "attack":
            result["target"] = numbers[0] if numbers else "hacendado"
        return result | ({"orientation": order.orientation} if order.orientation else {})

    def _obey(self, order: events.Order) -> None:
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
                    else:
                        target.unrest += 1
                        target.cubes -= target in world.yours and target.cubes > 0
                (world.grudge if order.action == "strawman" else world.your_grudge).update(card.prestige)
                world.set_regime(card.regime)
            case "event":
                world.set_regime(card.regime)
            case "take" if self.dearest:
                self.bought["hand"] = world.take(*self.dearest[:2])
                world.set_regime(card.regime)
            case "strife" | "toppling":
                for lost in cards:
                    world.remove(lost)
