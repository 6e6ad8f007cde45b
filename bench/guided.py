"""The simulated player at the guided pace: it reads the made-up table truthfully and answers by key."""

from collections.abc import Iterable
from typing import Any

from bench.card_lines import ABILITY
from bench.keys import Spelling
from bench.player import Player
from bench.world import REGIMES, TYPES, MadeUp, World
from diaz_assist.core.clauses.buy import KindBought
from diaz_assist.core.clauses.named_cards import HigherNumber
from diaz_assist.core.model.questions import OneOf
from diaz_assist.dialogue.prompts import Prompt


def key_for(prompt: Prompt, value: object) -> str:
    return next(option.key for option in prompt.options if option.value == value)


def keys_for(prompt: Prompt, values: Iterable[object]) -> str:
    return " ".join(key_for(prompt, value) for value in values) or "n"


def icon_key(prompt: Prompt, icons: dict[str, int]) -> str:
    """The key for a card's Prestige. No made-up card has more than one icon."""
    return key_for(prompt, next(iter(icons), None))


class GuidedPlayer(Player):
    """Each topic is answered by the method of that name."""

    def __init__(self, world: World, spelling: Spelling = Spelling.SHORTEST) -> None:
        super().__init__(world, spelling)
        self.unlisted: list[MadeUp] = []  # eligible cards that are still to be named

    def answer(self, prompt: Prompt) -> str:
        reply = getattr(self, f"_{prompt.topic.replace('-', '_')}")(prompt)
        if isinstance(reply, bool):
            return "y" if reply else "n"
        if isinstance(prompt.question, OneOf) and not isinstance(reply, str):
            return key_for(prompt, reply)
        return str(reply)

    def _real(self, prompt: Prompt) -> MadeUp:
        return self.known[prompt.question.card.id]

    def _menu(self, prompt: Prompt) -> str:
        self.take_turn()
        return "d"

    def _whats_new(self, prompt: Prompt) -> list[str]:
        news = [self.deed.kind] if self.deed.kind else []
        if not news and self.world.regime != self.regime_told:
            news.append("regime")
        if self.deed.kind != "hit" and self.broken(prompt.question.held):
            news.append("troops")
        return [*news, "zero-cost"] if self.world.zero_cost_rows() else news

    def _all_quiet(self, prompt: Prompt) -> bool:
        return not self._whats_new(prompt)

    def _news(self, prompt: Prompt) -> str:
        return keys_for(prompt, self._whats_new(prompt))

    def _standoffs(self, prompt: Prompt) -> bool:
        return not self.broken(prompt.question.cards)

    def _ended_standoffs(self, prompt: Prompt) -> str:
        broken = self.broken(prompt.question.cards)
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
        return self.deed.topples

    def _same_table(self, prompt: Prompt) -> bool:
        self.begin_toppling()
        return True

    def _modifier(self, prompt: Prompt) -> str:
        return "n"

    def _your_total(self, prompt: Prompt) -> int:
        return self.world.your_prestige()[TYPES[REGIMES.index(self.world.regime)]]

    def _zero_cost(self, prompt: Prompt) -> str:
        self.take_zero_cost()
        if len(self.zero_cost) == 1:
            return key_for(prompt, self.next_zero_cost().kind)
        return "2" if self.zero_cost else "n"

    def _zero_cost_kind(self, prompt: Prompt) -> str:
        return key_for(prompt, self.next_zero_cost().kind)

    def _kind(self, prompt: Prompt) -> str:
        card = self.pick_up(prompt.question.slot.row if isinstance(prompt.question, KindBought) else "hand")
        return key_for(prompt, card.kind if card else None)

    def _icons(self, prompt: Prompt) -> str:
        return icon_key(prompt, self.card.prestige)

    _troop_icons = _grudge = _icons

    def _enterprise_icons(self, prompt: Prompt) -> str:
        return "s" if self.card.slave_revolt and not self.card.prestige else self._icons(prompt)

    def _partner_icons(self, prompt: Prompt) -> str:
        return "2" if self.card.orientations else self._icons(prompt)

    def _first_side(self, prompt: Prompt) -> str:
        return key_for(prompt, self.card.orientations[0])

    def _second_side(self, prompt: Prompt) -> str:
        return key_for(prompt, self.card.orientations[1])

    def _extras(self, prompt: Prompt) -> str:
        card = self.card
        extras = {"d": card.during_toppling, "g": card.general, "s": card.slave_revolt and card.prestige}
        return " ".join(key for key, printed in extras.items() if printed) or "n"

    def _during_toppling(self, prompt: Prompt) -> str:
        return icon_key(prompt, self.card.during_toppling)

    def _office(self, prompt: Prompt) -> str:
        return "1"

    def _ability(self, prompt: Prompt) -> str:
        return ABILITY

    def _restores_pax(self, prompt: Prompt) -> bool:
        return self.card.regime == REGIMES[0]

    def _strife(self, prompt: Prompt) -> str:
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
        card = self.known[prompt.question.card.id] = self.unlisted.pop(0)
        return card.name

    def _same_cubes(self, prompt: Prompt) -> bool:
        field = prompt.topic.removeprefix("same-")
        return all(getattr(card, field) == getattr(self.known[card.id], field) for card in prompt.question.cards)

    _same_unrest = _same_cubes

    def _cubes(self, prompt: Prompt) -> int:
        return int(getattr(self._real(prompt), prompt.topic))

    _unrest = _cubes

    def _card_icons(self, prompt: Prompt) -> str:
        return icon_key(prompt, self._real(prompt).prestige)

    def _highest(self, prompt: Prompt) -> str:
        if isinstance(prompt.question, HigherNumber) and self.dearest:
            return key_for(prompt, self.dearest[:2])
        return key_for(prompt, max(prompt.question.cards, key=lambda card: self.known[card.id].number))

    def _your_prestige(self, prompt: Prompt) -> str:
        types = self.extreme_types(prompt.question.asked)
        return types[0][0] if len(types) == 1 else "="

    def _level_prestige(self, prompt: Prompt) -> str:
        return keys_for(prompt, self.extreme_types(prompt.question.asked))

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
