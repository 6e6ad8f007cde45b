"""What a round costs the player: at each pace, and with more told about the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from statistics import mean, median
from typing import NamedTuple

from bench import checks
from bench.figures import Row, p95
from bench.games import Tally, simulate
from bench.guided import GuidedPlayer
from bench.keys import Spelling
from bench.quick import QuickPlayer
from bench.world import World


class Target(NamedTuple):
    """The highest median, and the highest 95th percentile, that one column may have."""

    tally: Tally
    median: int
    p95: int | None = None
    column: str = ""

    def __str__(self) -> str:
        return f"≤ {self.median}{f' / ≤ {self.p95}' if self.p95 else ''} {self.column}".strip()


def totals(tally: Tally, measure: str) -> list[int]:
    return [getattr(each, measure).total() for each in tally.rounds]


def mean_of(tally: Tally, measure: str) -> float:
    return mean(totals(tally, measure))


def spread(name: str, tallies: Sequence[Tally], measure: str, *targets: Target) -> Row:
    """The median and 95th percentile of a measure of `Round`."""
    held = [(totals(target.tally, measure), target) for target in targets]
    return Row(
        f"{name}, median / 95th percentile",
        [f"{median(values):g} / {p95(values)}" for values in (totals(tally, measure) for tally in tallies)],
        ", ".join(dict.fromkeys(map(str, targets))),
        all(median(values) <= target.median and p95(values) <= (target.p95 or inf) for values, target in held),
    )


def by_topic(title: str, tally: Tally) -> Iterator[str]:
    for measure in ("prompts", "keys", "words"):
        total = sum((getattr(each, measure) for each in tally.rounds), Counter())
        means = [(topic, count / len(tally.rounds)) for topic, count in total.most_common()]
        parts = ", ".join(f"{topic} {mean:.2f}" for topic, mean in means if mean >= 0.02)
        yield f"{title}, mean {measure} a round: {total.total() / len(tally.rounds):.1f} = {parts}\n"


class Effort:
    """The same seeds, played at both paces, and at the quick pace in each spelling."""

    headings = ("Per round", "Guided", *(f"Quick, {spelling}" for spelling in Spelling))

    def __init__(self, seeds: Iterable[int]) -> None:
        self.guided, self.quick = Tally(), {spelling: Tally() for spelling in Spelling}
        self.tallies = [self.guided, *self.quick.values()]
        for seed in seeds:
            guided = simulate(GuidedPlayer(World(seed)), self.guided)
            for spelling, tally in self.quick.items():
                quick = simulate(QuickPlayer(World(seed), spelling), tally)
                tally.pace_differences += [
                    f"{spelling}, seed {seed}, {each}" for each in checks.differences(guided, quick)
                ]
                tally.compared_decisions += len(quick)

    def rows(self) -> Iterator[Row]:
        every = self.tallies
        words, shortest, one_key = self.quick.values()
        yield spread("Prompts", every, "prompts", Target(words, 5, 9), Target(shortest, 5, 9))
        means = [mean_of(tally, "prompts") for tally in every]
        is_met = max(mean_of(words, "prompts"), mean_of(shortest, "prompts")) <= 5
        yield Row("Prompts, mean", [f"{each:.2f}" for each in means], "≤ 5.0", is_met)
        yield spread(
            "Keys", every, "keys", Target(shortest, 20, column="shortest"), Target(one_key, 14, column="--one-key")
        )
        yield spread("Words", every, "words", Target(words, 80), Target(shortest, 80))

    def notes(self) -> Iterator[str]:
        for title, tally in zip(self.headings[1:], self.tallies, strict=True):
            yield from by_topic(title, tally)


class Telling:
    """What it costs and brings to tell districts and types, and to report your own Prestige."""

    headings = ("Per round, shortest spelling", "Neither told", "Districts and types", "Prestige too")

    def __init__(self, seeds: Iterable[int], untold: Tally) -> None:
        self.untold, self.districts, self.both = untold, Tally(), Tally()
        self.tallies = [self.districts, self.both]
        for seed in seeds:
            simulate(QuickPlayer(World(seed), tells_districts=True), self.districts)
            simulate(QuickPlayer(World(seed), tells_districts=True, reports_prestige=True), self.both)

    def rows(self) -> Iterator[Row]:
        every = self.untold, self.districts, self.both
        yield spread("Prompts", every, "prompts")
        yield spread("Keys", every, "keys")
        legal = [(sum(offer.is_legal for offer in tally.offers), len(tally.offers)) for tally in every]
        yield Row(
            "The first card offered is legal", [f"{times / max(1, total):.0%} of {total}" for times, total in legal]
        )
        forbidden = [len(list(checks.forbidden_targets(tally.offers))) for tally in every]
        measured = [f"{times} of {len(tally.offers)}" for times, tally in zip(forbidden, every, strict=True)]
        yield Row("Its district or type forbids it", measured, "0 once told", not any(forbidden[1:]))

    def notes(self) -> Iterator[str]:
        for title, tally in zip(self.headings[2:], self.tallies, strict=True):
            yield from by_topic(title, tally)
