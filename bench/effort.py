"""What a round costs the player at each pace, and whether the orders were right."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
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
    """The most that one column may have, as its median and at the 95th percentile."""

    tally: Tally
    middle: int
    high: int | None = None
    whose: str = ""

    def __str__(self) -> str:
        return f"≤ {self.middle}{f' / ≤ {self.high}' if self.high else ''} {self.whose}".strip()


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
        all(median(values) <= target.middle and p95(values) <= (target.high or inf) for values, target in held),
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
    """The same seeds, played at both paces, and at the quick pace in each spelling."""

    headings = ("Per round", "Guided", *(f"Quick, {spelling}" for spelling in Spelling))

    def __init__(self, seeds: Iterable[int]) -> None:
        self.guided, self.quick = Tally(), {spelling: Tally() for spelling in Spelling}
        self.differences: dict[Spelling, list[str]] = {spelling: [] for spelling in Spelling}
        for seed in seeds:
            guided = simulate(GuidedPlayer(World(seed)), self.guided)
            for spelling, tally in self.quick.items():
                found = checks.differences(guided, simulate(QuickPlayer(World(seed), spelling), tally))
                self.differences[spelling] += [f"{spelling}, seed {seed}, {each}" for each in found]

    def rows(self) -> Iterator[Row]:
        every = [self.guided, *self.quick.values()]
        words, shortest, one_key = self.quick.values()
        yield spread("Prompts", every, "prompts", Target(words, 5, 9), Target(shortest, 5, 9))
        means = [mean_of(tally, "prompts") for tally in every]
        is_met = max(mean_of(words, "prompts"), mean_of(shortest, "prompts")) <= 5
        yield Row("Prompts, mean", [f"{each:.2f}" for each in means], "≤ 5.0", is_met)
        yield spread(
            "Keys", every, "keys", Target(shortest, 20, whose="shortest"), Target(one_key, 14, whose="--one-key")
        )
        yield spread("Words", every, "words", Target(words, 80), Target(shortest, 80))
        yield spread("Words without the listed cards", every, "unlisted_words")
        yield from faults(every)
        differ = [f"{len(found)} of {self.quick[spelling].decisions}" for spelling, found in self.differences.items()]
        yield Row("Decisions that differ between the paces", ["", *differ], "0", not any(self.differences.values()))

    def notes(self) -> Iterator[str]:
        for title, tally in zip(self.headings[1:], [self.guided, *self.quick.values()], strict=True):
            yield from by_topic(title, tally)
            yield from (f"{title}: {line}" for line in fault_lines(tally))
        yield from chain(*self.differences.values())


class Telling:
    """What it costs and brings to tell districts and types, and to report your own Prestige."""

    headings = ("Per round, in the shortest spelling", "Neither told", "Districts and types", "Prestige too")

    def __init__(self, seeds: Iterable[int], untold: Tally) -> None:
        self.untold, self.districts, self.both = untold, Tally(), Tally()
        for seed in seeds:
            simulate(QuickPlayer(World(seed), tells_districts=True), self.districts)
            simulate(QuickPlayer(World(seed), tells_districts=True, reports_prestige=True), self.both)

    def rows(self) -> Iterator[Row]:
        every = self.untold, self.districts, self.both
        yield spread("Prompts", every, "prompts")
        yield spread("Keys", every, "keys")
        yield Row("Keys, mean", [f"{mean_of(tally, 'keys'):.1f}" for tally in every])
        legal = [(sum(offer.is_legal for offer in tally.offers), len(tally.offers)) for tally in every]
        yield Row(
            "The first card offered is legal", [f"{times / max(1, total):.0%} of {total}" for times, total in legal]
        )
        forbidden = [len(list(checks.forbidden_targets(tally.offers))) for tally in every]
        measured = [f"{times} of {len(tally.offers)}" for times, tally in zip(forbidden, every, strict=True)]
        yield Row("Its district or type forbids it", measured, "0 once told", not any(forbidden[1:]))
        wrong = [f"{len(tally.wrong_prestige)} of {tally.sure_prestige}" for tally in every]
        yield Row('Rounds that end on a wrong "You" row', wrong, "0", not any(each.wrong_prestige for each in every))
        yield from faults(every)

    def notes(self) -> Iterator[str]:
        for title, tally in zip(self.headings[2:], (self.districts, self.both), strict=True):
            yield from by_topic(title, tally)
            yield from (f"{title}: {line}" for line in fault_lines(tally))
