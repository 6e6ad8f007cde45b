"""What a round costs the player at each pace, and whether the orders were right."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from bench import checks
from bench.figures import Row, p95
from bench.games import Tally, simulate
from diaz_assist.pace import Pace


def spread(name: str, tallies: Sequence[Tally], measure: str, *limits: float) -> Row:
    """The median and 95th percentile of a measure of `Round`. The last tally is held to the `limits`."""
    columns = [[getattr(each, measure).total() for each in tally.rounds] for tally in tallies]
    figures = [(median(values), p95(values)) for values in columns]
    return Row(
        f"{name}, median / 95th percentile",
        [f"{middle:g} / {high}" for middle, high in figures],
        " / ".join(f"≤ {limit}" for limit in limits),
        all(figure <= limit for figure, limit in zip(figures[-1], limits, strict=False)),
    )


def faults(tallies: Sequence[Tally]) -> Iterator[Row]:
    """No column may have any."""
    rounds, decisions = [len(each.rounds) for each in tallies], [each.decisions for each in tallies]
    for name, found, out_of in (
        ("Orders that differ from the full table's", [each.wrong_orders for each in tallies], decisions),
        ("Rounds that end on a wrong Tripartite", [each.wrong_tripartites for each in tallies], rounds),
        ("Rounds that end wrong about a Depression", [each.wrong_depressions for each in tallies], rounds),
    ):
        measured = [f"{len(lines)} of {total}" for lines, total in zip(found, out_of, strict=True)]
        yield Row(name, measured, "0", not any(found))


def by_topic(title: str, tally: Tally) -> Iterator[str]:
    for measure in ("prompts", "keys", "words"):
        total = sum((getattr(each, measure) for each in tally.rounds), Counter())
        means = [(topic, count / len(tally.rounds)) for topic, count in total.most_common()]
        parts = ", ".join(f"{topic} {mean:.2f}" for topic, mean in means if mean >= 0.02)
        yield f"{title}, mean {measure} a round: {total.total() / len(tally.rounds):.1f} = {parts}\n"


def fault_lines(tally: Tally) -> list[str]:
    return [
        *tally.wrong_orders,
        *tally.wrong_tripartites,
        *tally.wrong_depressions,
        *tally.wrong_prestige,
        *tally.misplaced,
    ]


class Effort:
    """The same seeds, played at both paces."""

    headings = ("Per round", "Guided", "Quick")

    def __init__(self, seeds: Iterable[int]) -> None:
        self.guided, self.quick = Tally(), Tally()
        self.differences: list[str] = []
        for seed in seeds:
            guided, quick = simulate(seed, Pace.GUIDED, self.guided), simulate(seed, Pace.QUICK, self.quick)
            self.differences += [f"seed {seed}, {each}" for each in checks.differences(guided, quick)]

    def rows(self) -> Iterator[Row]:
        both = self.guided, self.quick
        yield spread("Prompts", both, "prompts", 6, 12)
        yield spread("Keys", both, "keys", 14, 31)
        yield spread("Words", both, "words", 80)
        yield spread("Words without the listed cards", both, "unlisted_words")
        yield from faults(both)
        differ = f"{len(self.differences)} of {self.quick.decisions}"
        yield Row("Decisions that differ between the paces", ["", differ], "0", not self.differences)

    def notes(self) -> Iterator[str]:
        yield from by_topic("Guided", self.guided)
        yield from by_topic("Quick", self.quick)
        yield from (*fault_lines(self.guided), *fault_lines(self.quick), *self.differences)
