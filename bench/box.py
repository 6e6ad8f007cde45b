"""One made-up box of cards, from which game after game draws its deck."""

import random
from copy import deepcopy

from bench.world import DECK, MIX, TRENDS, MadeUp, add_district_and_type, made_up, topple_places

SIZE, TOPPLES = 210, 4
HAS_X, X_IS_ZERO = 0.2, 0.5  # so one attack in ten has an X of 0, as in the other made-up decks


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
            add_district_and_type(random.Random(f"box/district/{card.number}"), card)

    def draw(self, seed: int) -> list[MadeUp]:
        """One game's deck, as copies. Each X, and each Orientation that you would choose, is settled for that game."""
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
