"""What a round costs when cards are given by number: while the deck is taught, and once it is known."""

from collections.abc import Iterable, Iterator

from bench.box import Box
from bench.by_number import NumberPlayer, whole_deck
from bench.effort import Target, by_topic, spread
from bench.figures import Row
from bench.games import Tally, simulate
from diaz_assist.core.cards.face import CardFace

ABOUT_THE_TABLE = {
    *("quick-menu", "card", "hit-line", "his-card", "add-cards", "figures", "regime", "topple", "totals", "your-total"),
    "revolt-taker",  # by our ruling, the player says who takes it
    *("standoffs", "ended-standoffs", "still-yours"),
    *("targets", "dearest", "income", "revolt", "x-is-zero", "added-unrest"),  # a card's text, applied to the table
}
"""Every other topic counts as a question about what is printed on a card."""


def play_by_number(box: Box, seed: int, deck: dict[int, CardFace], tally: Tally) -> None:
    simulate(NumberPlayer(box, seed, deck), tally)


def about_print(tally: Tally) -> dict[str, int]:
    return {topic: times for topic, times in tally.asked.items() if topic not in ABOUT_THE_TABLE}


class Learning:
    """The same seeds, played with an empty deck and with the whole box known."""

    headings = ("Per round, by card number", "First game", "Whole box known")

    def __init__(self, seeds: Iterable[int]) -> None:
        box, self.first, self.whole = Box(), Tally(), Tally()
        self.tallies, known = [self.first, self.whole], whole_deck(box)
        for seed in seeds:
            play_by_number(box, seed, {}, self.first)
            play_by_number(box, seed, dict(known), self.whole)

    def rows(self) -> Iterator[Row]:
        targets = Target(self.first, 6, 11, "first"), Target(self.whole, 4, 8, "known")
        yield spread("Prompts", self.tallies, "prompts", *targets)
        yield spread("Keys", self.tallies, "keys")
        printed = [f"{sum(about_print(each).values())} of {each.asked.total()}" for each in self.tallies]
        yield Row("Questions about what is printed on a card", printed, "0 known", not about_print(self.whole))

    def notes(self) -> Iterator[str]:
        for title, tally in zip(self.headings[1:], self.tallies, strict=True):
            yield from by_topic(title, tally)
            yield from (f"{title}, asked about print: {topic} {times}" for topic, times in about_print(tally).items())
