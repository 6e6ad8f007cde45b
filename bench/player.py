"""A player who reads the made-up table truthfully, answers by key and carries out the orders."""

from collections.abc import Iterable
from typing import Any

from bench import your_turn
from bench.world import REGIMES, TYPES, MadeUp, World
from diaz_assist.answerers.prompts import Form, Prompt
from diaz_assist.clauses.buy import KindBought
from diaz_assist.clauses.named_cards import HigherNumber
from diaz_assist.model import events
from diaz_assist.model.cards import CardInPlay

DECISIONS = {"discard", "event", "tableau", "extort", "deploy", "attack", "strawman", "take", "strife", "toppling"}


def key_for(prompt: Prompt, value: object) -> str:
    return next(option.key for option in prompt.options if option.value == value)


def keys_for(prompt: Prompt, values: Iterable[object]) -> str:
    return " ".join(key_for(prompt, value) for value in values) or "n"


def icon_key(prompt: Prompt, icons: dict[str, int]) -> str:
    """No made-up card has more than one icon."""
    return key_for(prompt, next(iter(icons), None))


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

    def answer(self, prompt: Prompt) -> str:
        reply = getattr(self, f"_{prompt.topic.replace('-', '_')}")(prompt)
        if isinstance(reply, bool):
            return "y" if reply else "n"
        return str(reply) if prompt.form is not Form.ONE or isinstance(reply, str) else key_for(prompt, reply)

    def _real(self, prompt: Prompt) -> MadeUp:
        return self.known[prompt.question.card.id]

    def _menu(self, prompt: Prompt) -> str:
        self.regime_told = self.world.regime
        self.deed = your_turn.take_turn(self.world)
        self.card = self.deed.card or self.card
        return "d"

    def _broken(self, cards: Iterable[CardInPlay]) -> list[CardInPlay]:
        return [card for card in cards if card.side == "you" and not self.world.troop_on(self.known[card.id])]

    def _whats_new(self, prompt: Prompt) -> list[str]:
        news = [self.deed.kind] * bool(self.deed.kind)
        if not news and self.world.regime != self.regime_told:
            news.append("regime")
        if self.deed.kind != "hit" and self._broken(prompt.question.held):
            news.append("troops")
        return news + ["zero-cost"] * bool(self.world.zero_cost_rows())

    def _all_quiet(self, prompt: Prompt) -> bool:
        return not self._whats_new(prompt)

    def _news(self, prompt: Prompt) -> str:
        return keys_for(prompt, self._whats_new(prompt))

    def _standoffs(self, prompt: Prompt) -> bool:
        return not self._broken(prompt.question.cards)

    def _ended_standoffs(self, prompt: Prompt) -> str:
        broken = self._broken(prompt.question.cards)
        return keys_for(prompt, (claim for claim in prompt.question.choices() if claim.card in broken))

    def _still_yours(self, prompt: Prompt) -> bool:
        return self._real(prompt) in self.world.yours

    def _hit(self, prompt: Prompt) -> str:
        return self.deed.key

    def _his_card(self, prompt: Prompt) -> Any:
        return next(card for card in prompt.question.cards if self.known[card.id] is self.deed.target)

    def _more_hits(self, prompt: Prompt) -> bool:
        return False

    def _regime(self, prompt: Prompt) -> str:
        return key_for(prompt, self.world.regime)

    def _regime_change(self, prompt: Prompt) -> str:
        return key_for(prompt, self.card.regime)

    def _topple(self, prompt: Prompt) -> bool:
        return self.world.dice.random() < 0.7

    def _same_table(self, prompt: Prompt) -> bool:
        self.situation = self.world.situation(toppling={})
        return True

    def _modifier(self, prompt: Prompt) -> str:
        return "n"

    def _your_total(self, prompt: Prompt) -> int:
        return self.world.your_prestige()[TYPES[REGIMES.index(self.world.regime)]]

    def _zero_cost(self, prompt: Prompt) -> str:
        self.world.settle()
        self.zero_cost = [card for row in self.world.zero_cost_rows() if (card := self.world.take(row, 0))]
        if len(self.zero_cost) == 1:
            return key_for(prompt, self._zero_cost_card().kind)
        return "2" if self.zero_cost else "n"

    def _zero_cost_kind(self, prompt: Prompt) -> str:
        self.world.settle()
        return key_for(prompt, self._zero_cost_card().kind)

    def _zero_cost_card(self) -> MadeUp:
        self.card = self.zero_cost.pop(0)
        self.situation = self.world.situation(bought=self._as_written())
        return self.card

    def _kind(self, prompt: Prompt) -> str:
        world = self.world
        world.settle()
        source = prompt.question.slot.row if isinstance(prompt.question, KindBought) else "hand"
        if not (card := self.bought.pop(source)):
            return "n"
        self.card = card
        kinds = ("enterprise",) if card.kind == "troop" else card.aims
        open_to_it = [each for each in world.yours + world.his if each.kind in kinds]
        open_to_it = [each for each in open_to_it if card.kind != "troop" or not world.troop_on(each)]
        self.targets = [each for each in open_to_it if world.dice.random() < 0.5]
        self.targets += ["hacendado"] * ("hacendado" in kinds)
        self.situation = world.situation(bought=self._as_written(self.targets))
        return key_for(prompt, card.kind)

    def _as_written(self, targets: Iterable[MadeUp | str] = ()) -> dict[str, Any]:
        card = self.card
        keys = ("kind", "prestige", "slave_revolt", "orientations", "regime")
        written = {key: value for key in keys if (value := getattr(card, key))}
        written["targets"] = [each if isinstance(each, str) else each.number for each in targets]
        if card.cientificos:
            market = [{"number": offer.number, "cost": cost} for _, cost, offer in self.world.offers()]
            return written | {"named": "cientificos", "market": market}
        return written | ({"x": 0} if card.x_zero else {})

    def _icons(self, prompt: Prompt) -> str:
        return icon_key(prompt, self.card.prestige)

    _troop_icons = _grudge = _icons

    def _enterprise_icons(self, prompt: Prompt) -> str:
        return "s" if self.card.slave_revolt and not self.card.prestige else self._icons(prompt)

    def _partner_icons(self, prompt: Prompt) -> str:
        return "2" if self.card.orientations else self._icons(prompt)

    def _first_side(self, prompt: Prompt) -> str:
        return key_for(prompt, self.card.orientations[prompt.topic == "second-side"])

    _second_side = _first_side

    def _extras(self, prompt: Prompt) -> str:
        card = self.card
        extras = {"d": card.during_toppling, "g": card.general, "s": card.slave_revolt and card.prestige}
        return " ".join(key for key, printed in extras.items() if printed) or "n"

    def _during_toppling(self, prompt: Prompt) -> str:
        return icon_key(prompt, self.card.during_toppling)

    def _office(self, prompt: Prompt) -> str:
        return "1"

    def _ability(self, prompt: Prompt) -> str:
        return "+1 fire"

    def _restores_pax(self, prompt: Prompt) -> bool:
        return self.card.regime == REGIMES[0]

    def _strife(self, prompt: Prompt) -> str:
        if self.card.strife:
            self.situation = self.world.situation(strife={"factions": self.card.strife})
        return key_for(prompt, self.card.strife[0]) if self.card.strife else "n"

    def _second_colour(self, prompt: Prompt) -> str:
        return key_for(prompt, self.card.strife[1])

    def _faction(self, prompt: Prompt) -> str:
        return key_for(prompt, self._real(prompt).faction)

    def _aim(self, prompt: Prompt) -> str:
        if self.card.cientificos:
            return "s"
        if self.card.x_zero:
            return "0"
        return "m" if len(self.card.aims) > 1 else key_for(prompt, self.card.aims[0])

    def _aims(self, prompt: Prompt) -> str:
        return keys_for(prompt, self.card.aims)

    def _named(self, prompt: Prompt) -> str:
        return next(option.key for option in prompt.options if option.label == "Científicos")

    def _offers(self, prompt: Prompt) -> str:
        offers = [offer for offer in self.world.offers() if offer[1] == prompt.question.cost]
        self.dearest = max(offers, key=lambda offer: offer[2].number, default=None)
        return "2" if len(offers) == 2 else offers[0][0][0] if offers else "n"

    def _eligible_cards(self, prompt: Prompt) -> tuple[list[str], list[MadeUp]]:
        side, kind = prompt.question.group
        owned = self.world.yours if side == "you" else self.world.his
        cards = [card for card in owned if card.kind == kind and card in self.targets]
        on_screen = {self.known[each.value.id]: each.key for each in prompt.options if each.key.isdigit()}
        self.unlisted = [card for card in cards if card not in on_screen]
        return [on_screen[card] for card in cards if card in on_screen], self.unlisted

    def _eligible(self, prompt: Prompt) -> str:
        keys, unlisted = self._eligible_cards(prompt)
        return " ".join(keys + ["+"] * len(unlisted)) or "n"

    def _how_many(self, prompt: Prompt) -> str:
        return str(len(self._eligible_cards(prompt)[1]) or "n")

    def _name(self, prompt: Prompt) -> str:
        self.known[prompt.question.card.id] = self.unlisted.pop(0)
        return ""

    def _same_cubes(self, prompt: Prompt) -> bool:
        field = prompt.topic.removeprefix("same-")
        return all(getattr(card, field) == getattr(self.known[card.id], field) for card in prompt.question.cards)

    _same_unrest = _same_cubes

    def _cubes(self, prompt: Prompt) -> int:
        return int(getattr(self._real(prompt), prompt.topic))

    _unrest = _cubes

    def _card_icons(self, prompt: Prompt) -> str:
        return icon_key(prompt, self.known[prompt.question.asked.card.id].prestige)

    def _highest(self, prompt: Prompt) -> str:
        if isinstance(prompt.question, HigherNumber) and self.dearest:
            return key_for(prompt, self.dearest[:2])
        return key_for(prompt, max(prompt.question.cards, key=lambda card: self.known[card.id].number))

    def _extreme_types(self, prompt: Prompt) -> list[str]:
        types, extreme = prompt.question.asked.types, prompt.question.asked.extreme
        held = self.world.your_prestige()
        best = (max if extreme == "most" else min)(held[type_] for type_ in types)
        return [type_ for type_ in types if held[type_] == best]

    def _your_prestige(self, prompt: Prompt) -> str:
        types = self._extreme_types(prompt)
        return types[0][0] if len(types) == 1 else "="

    def _level_prestige(self, prompt: Prompt) -> str:
        return keys_for(prompt, self._extreme_types(prompt))

    def _harm(self, prompt: Prompt) -> str:
        return "k" if self.card.kills else "u"

    def _added_unrest(self, prompt: Prompt) -> int:
        return 1

    def _effects(self, prompt: Prompt) -> str:
        effects = {"k": prompt.question.target and self.card.kills, "r": self.card.regime}
        return " ".join(key for key, happens in effects.items() if happens) or "n"

    def _income(self, prompt: Prompt) -> bool:
        return self.world.earns(self._real(prompt))

    def _revolt(self, prompt: Prompt) -> bool:
        return self.world.revolts(self._real(prompt))

    def _revolt_taker(self, prompt: Prompt) -> str:
        return "y"

    # Carrying out orders

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Rolled) and event.cost is not None:
                self.bought[event.purpose] = self.world.take(event.purpose, event.cost)
            elif isinstance(event, events.Gained) and event.card.side == "diaz":
                self.known[event.card.id] = self.card
            elif isinstance(event, events.Ordered):
                if event.action in DECISIONS and self.situation:
                    self.decisions.append((self.situation, self._understood(event)))
                    self.situation = None
                self._obey(event)

    def _understood(self, order: events.Ordered) -> dict[str, Any]:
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

    def _obey(self, order: events.Ordered) -> None:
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
