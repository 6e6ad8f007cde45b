"""One made-up box of cards, from which game after game draws its deck."""

import random
from copy import deepcopy

from bench.world import DECK, MIX, TRENDS, MadeUp, made_up, topple_places

SIZE, TOPPLES = 210, 4
HAS_X, X_IS_ZERO = 0.2, 0.5  # together, the one attack in ten of any other made-up deck


class Box:
    def __init__(self) -> None:
        dice = random.Random("box")
        kinds = ["topple"] * TOPPLES + dice.choices(list(MIX), list(MIX.values()), k=SIZE - TOPPLES)
        dice.shuffle(kinds)
        self.cards = {number: made_up(dice, number, kind) for number, kind in enumerate(kinds, 1)}
        for card in self.cards.values():
            card.x_zero, card.has_x = False, bool(card.aims) and not card.cientificos and dice.random() < HAS_X
            if card.kind in ("headline", "topple"):
                card.trend = dice.choice(TRENDS)

    def draw(self, seed: int) -> list[MadeUp]:
        """Copies, with what holds for this game alone: whether an X is 0, and the side up if a Partner is yours."""
        dice = random.Random(f"box/{seed}")
        topples = [card for card in self.cards.values() if card.kind == "topple"]
        cards = dice.sample([card for card in self.cards.values() if card not in topples], DECK - TOPPLES)
        for place, topple in zip(topple_places(dice), dice.sample(topples, TOPPLES), strict=True):
            cards.insert(place, topple)
        cards = deepcopy(cards)
        for card in cards:
            card.x_zero = card.has_x and dice.random() < X_IS_ZERO
            if card.orientations:
                card.prestige = {dice.choice(card.orientations): 1}
        return cards
