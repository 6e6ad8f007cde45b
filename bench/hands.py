"""A player who knows no rule, and moves cards and pieces only as the words of an order say."""

import re
from collections import Counter
from collections.abc import Mapping

from bench.world import MadeUp
from diaz_assist.core.model.table import Table

OUT, PILE, HIS_TABLEAU = "out of play", "on the Bull-Bear pile", "in his tableau"
CARD = r"<(\d+)>"  # stands in for a card's name, with its id


def grudge_pile(whose: str) -> str:
    return f"in {whose} Grudge Pile"


def on(enterprise: MadeUp) -> str:
    return f"on {enterprise.name}"


class Hands:
    """Where the orders have left each card, and how many pieces of each sort they have left on it."""

    def __init__(self, known: Mapping[int, MadeUp]) -> None:
        self._known = known
        self.places: dict[MadeUp, str] = {}
        self.white_cubes: Counter[MadeUp] = Counter()
        self.unrest: Counter[MadeUp] = Counter()
        self.your_troops: Counter[MadeUp] = Counter()
        self.extortion_cubes: Counter[MadeUp] = Counter()

    def obey(self, order: str, played: MadeUp, table: Table) -> None:
        """`played` is the card in hand, and `table` gives the names that the screen shows."""
        target = None  # the card that the order names first
        for sentence in (_with_ids(each, table) for each in re.split(r"\. +", order)):
            named = [self._known[int(card_id)] for card_id in re.findall(CARD, sentence)]
            target = target or next(iter(named), None)
            self._move_cards(sentence, played, named)
            if card := named[0] if named else target:
                self._move_pieces(sentence, card)
        if target and re.search("if it awards you Prestige|as the played card says", order):
            self._follow_its_text(played, target)

    def _move_cards(self, sentence: str, played: MadeUp, named: list[MadeUp]) -> None:
        if re.match(f"Discard .*{CARD}|Remove {CARD} from play|Move {CARD} to your side", sentence):
            self.places |= dict.fromkeys(named, OUT)
        elif "the Bull-Bear pile" in sentence:
            self.places[played] = PILE
        elif sentence.startswith("Add it to his tableau"):
            self.places[played] = HIS_TABLEAU
        elif sentence.startswith("Put it on"):
            self.places[played] = on(named[0])
        elif match := re.match("Put the played card in (his|your) Grudge Pile", sentence):
            self.places[played] = grudge_pile(match[1])
        elif "in your Grudge Pile if it awards" in sentence and played.prestige:
            self.places[played] = grudge_pile("your")
        elif re.match("Discard it|Afterwards, discard", sentence):
            self.places[played] = OUT

    def _move_pieces(self, sentence: str, card: MadeUp) -> None:
        if "with a white cube" in sentence:
            self.white_cubes[card] += 1
        elif sentence.startswith("Take his white cube off"):
            self.white_cubes[card] -= 1
        elif match := re.match(r"(?:Put|Add) (\d+) Unrest", sentence):
            self.unrest[card] += int(match[1])
        elif re.search("Take the Unrest off|clear its cubes and Unrest", sentence):
            self.unrest[card] = 0
        elif sentence.startswith("Put your Troop on"):
            self.your_troops[card] += 1
        elif sentence.startswith("Put an Extortion cube on"):
            self.extortion_cubes[card] += 1
        elif sentence.startswith("Retreat your Troop"):
            self.your_troops[card] -= 1
            if "Extortion cube" in sentence:
                self.extortion_cubes[card] = 0

    def _follow_its_text(self, played: MadeUp, target: MadeUp) -> None:
        """Do what the card says. An order asks for that when the product was not told the card's effect."""
        if played.kills:
            self.places[target], self.unrest[target] = OUT, 0
        else:
            self.unrest[target] += 1


def _with_ids(sentence: str, table: Table) -> str:
    """The sentence, with each card's name replaced by its id."""
    ids = {card.title: card.id for card in table.cards.values()}
    if re.match(r"Discard his \w+ cards:", sentence):  # a Strife lists them without "his"
        ids = {card.label: card.id for card in table.his()}
    for name in sorted(ids, key=len, reverse=True):
        sentence = sentence.replace(name, f"<{ids[name]}>")
    return sentence
