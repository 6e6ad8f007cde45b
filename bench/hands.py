"""Hands that know no rule, and move cards and pieces only as the words of an order say."""

import re
from collections.abc import Callable, Mapping

from bench.cards import Card
from bench.table import Lie, Place, Slot, Table

BY_EYE = "your legal "
NAMED = r"<(.+?)>"  # `obey` marks each name in this way


class Hands:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.card: Card | None = None  # the one that is being played
        self.target: Card | None = None  # the card that the last order named first
        self.hit: list[Card] = []  # those that the played card has been on
        self.bought: dict[str, Card | None] = {}  # by row, or as "hand"

    def hold(self, card: Card | None) -> None:
        self.card, self.hit = card, []

    def obey(self, order: str, names: Mapping[str, list[Card]]) -> None:
        """`names` has the cards that each name on the screen could mean."""
        if names:
            order = re.sub("|".join(map(re.escape, sorted(names, key=len, reverse=True))), r"<\g<0>>", order)
        self.target = None
        for sentence in re.split(r"\. +", order):
            named = [card for each in re.findall(NAMED, sentence) for card in self._which(sentence, names[each])]
            named = named or self.by_eye(sentence)
            self.target = self.target or next(iter(named), None)
            self._move_played_card(sentence)
            for card in named or filter(None, [self.target]):
                self._move_other_card(sentence, card)
                self._move_pieces(sentence, card)
            self._mind_the_rest(sentence)

    def give_up(self, card: Card) -> None:
        """Take a card of your own out of play, with your pieces. What is his stays until an order moves it."""
        self._take_out(card)
        self.table.change(card, unrest=0)

    def _which(self, sentence: str, cards: list[Card]) -> list[Card]:
        if "white cube off" in sentence:  # it is plain to see which one has lost its Troop, unless it is off already
            left = [card for card in cards if self.table.lies[card].white_cubes]
            return [card for card in left if not self.table.troop_on(card, Place.HIS)][:1]
        if len(set(cards)) > 1:
            raise LookupError(f'"{sentence}" could mean any of {", ".join(map(str, cards))}')
        return cards[:1]

    def first_by(self, rule: str, cards: list[Card]) -> list[Card]:
        """Those that come first by the tests that the words of `rule` name, in that order."""
        table, yours = self.table, self.table.prestige(Place.YOURS)
        tests: dict[str, Callable[[Card], int]] = {
            "most cubes": table.cubes,
            "type that you have most of": lambda card: yours[icon] if (icon := table.icon(card)) else -1,
            "least Unrest": lambda card: -table.lies[card].unrest,
            "highest number": lambda card: card.number,
        }
        ranks = {card: [tests[words](card) for words in re.findall("|".join(tests), rule)] for card in cards}
        return [card for card in cards if ranks[card] == max(ranks.values())]

    def by_eye(self, words: str) -> list[Card]:
        """The card that a rule such as "your legal Troop with the highest number" picks, if there is one."""
        table = self.table
        for rule in words.split(BY_EYE)[1:]:
            kind = rule.split()[0].lower()
            cards = [card for card in table.cards(Place.YOURS, kind) if table.allows(self.card, card)]
            if "never under a Troop of his" in words:
                cards = [card for card in cards if not table.troop_on(card, Place.HIS)]
            if "leaving out any that it has hit" in words:
                cards = [card for card in cards if card not in self.hit]
            if cards:
                return self.first_by(rule, cards)[:1]
        return []

    def _move_played_card(self, sentence: str) -> None:
        table, card = self.table, self.card
        if "Bull-Bear pile" in sentence:
            table.lies[card] = Lie(Place.PILE)
            table.top_of_pile = card.trend
        elif match := re.match(r"Add it to his tableau(, turned to (\w+))?", sentence):
            is_turned = bool(match[2]) and card.orientations[1].prestige == match[2].lower()
            table.lies[card] = Lie(Place.HIS, turned=is_turned)
        elif sentence.startswith("Play it on") and self.target:
            self.hit.append(self.target)
        elif sentence.startswith("Put it"):
            table.lies[card] = Lie(Place.HIS, on=self.target)
        elif sentence.startswith("Put your Troop on"):
            table.lies[card] = Lie(Place.YOURS, on=self.target)
        elif match := re.match("Put the played card in (his|your) Grudge Pile", sentence):
            table.lies[card] = Lie(Place.HIS_GRUDGE if match[1] == "his" else Place.YOUR_GRUDGE)
        elif re.match("Discard it|Afterwards, discard", sentence):
            table.lies[card] = Lie(Place.OUT)

    def _move_other_card(self, sentence: str, card: Card) -> None:
        table = self.table
        if re.match(f"Discard .*{NAMED}|Remove .* from play", sentence):
            self._take_out(card)
        elif sentence.startswith("Move") and "to your side" in sentence:
            table.change(card, place=Place.YOURS, revolted=True)
        elif "as a Revolt" in sentence:
            table.change(card, revolted=True)
        elif sentence.startswith("Retreat your Troop") and (troop := table.troop_on(card, Place.YOURS)):
            table.change(troop, on=None)

    def _move_pieces(self, sentence: str, card: Card) -> None:
        table = self.table
        if "with a white cube" in sentence:
            table.add(card, "white_cubes", 1)
        elif sentence.startswith("Take his white cube off") and table.lies[card].white_cubes:
            table.add(card, "white_cubes", -1)
        elif match := re.match(r"(?:Put|Add) (\d+) Unrest", sentence):
            table.add(card, "unrest", int(match[1]))
            table.revolt_if_due(card)
        elif re.search("Take the Unrest off|clear .* Unrest", sentence):
            table.change(card, unrest=0)
        elif sentence.startswith("Put an Extortion cube"):
            table.add(card, "extortion_cubes", 1)
        elif re.search("take back .* Extortion cube", sentence):
            table.change(card, extortion_cubes=0)

    def _mind_the_rest(self, sentence: str) -> None:
        table = self.table
        if match := re.match(r"Take the (top|bottom) card at cost (\d+) for him", sentence):
            self.bought["hand"] = table.take(Slot(match[1], int(match[2])))
        elif re.match("Take (top|bottom) cost", sentence):
            slots = [Slot(row, int(cost)) for row, cost in re.findall(r"(top|bottom) cost (\d+)", sentence)]
            self.bought = {slot.row: table.take(slot) for slot in slots}
        elif re.match("Apply .* to yourself", sentence):
            for card in table.your_strife_losses(self.card):
                self.give_up(card)
        elif match := re.search(r"(\d*) stolen gold", sentence):
            table.stolen += int(match[1] or self.card.gold)
        elif match := re.search("Depression is (on|over)", sentence):
            table.depression = match[1] == "on"

    def _take_out(self, card: Card) -> None:
        lie = self.table.lies[card]
        if lie.on and lie.place is Place.YOURS:  # an Extortion cube lies on its Troop
            self.table.change(lie.on, extortion_cubes=0)
        self.table.change(card, place=Place.OUT, on=None, turned=False, revolted=False, upgrades=0)
