"""What a round costs as the deck is learnt, game after game from one box."""

from collections.abc import Iterator

from bench.box import Box
from bench.by_number import NumberPlayer, whole_deck
from bench.effort import Target, by_topic, fault_lines, faults, spread
from bench.figures import Row
from bench.games import Tally, simulate
from diaz_assist.cards.face import CardFace

SHOWN = (1, 5, 20)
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
    """Each run starts with an empty deck. The whole box is played on the seeds of the games that are shown."""

    headings = ("Per round, by card number", *(f"Game {nth}" for nth in SHOWN), "Whole box")

    def __init__(self, runs: int) -> None:
        box = Box()
        self.games, self.between, self.whole = {nth: Tally() for nth in SHOWN}, Tally(), Tally()
        for run in range(runs):
            deck: dict[int, CardFace] = {}
            for nth in range(1, SHOWN[-1] + 1):
                seed = run * 100 + nth
                play_by_number(box, seed, deck, self.games.get(nth, self.between))
                if nth in SHOWN:
                    play_by_number(box, seed, whole_deck(box), self.whole)

    def rows(self) -> Iterator[Row]:
        tallies = [*self.games.values(), self.whole]
        yield spread(
            "Prompts", tallies, "prompts", Target(self.games[1], 6, 11, "game 1"), Target(self.whole, 4, 8, "whole box")
        )
        yield spread("Keys", tallies, "keys")
        printed = [f"{sum(about_print(each).values())} of {each.asked.total()}" for each in tallies]
        yield Row("Questions about what is printed on a card", printed, "0", not about_print(self.whole))
        yield from faults(tallies)
        found = len(fault_lines(self.between))
        yield Row("Such faults in the games between", [""] * len(SHOWN) + [str(found)], "0", not found)

    def notes(self) -> Iterator[str]:
        yield from by_topic("Game 1", self.games[1])
        yield from by_topic("Whole box", self.whole)
        yield from (f"Asked with the whole box: {topic} {times}" for topic, times in about_print(self.whole).items())
        for tally in (*self.games.values(), self.between, self.whole):
            yield from (f"By number, {line}" for line in fault_lines(tally))
