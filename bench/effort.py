"""What a round costs each simulated player, and what went wrong in their games."""

from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import median

from bench.figures import Figure, Row, p95, print_table
from bench.games import PLAYERS, Tally, simulate

TARGETS = {  # the highest median, and any highest 95th percentile
    "prompts": {"Taps": (5, 11), "By eye": (5, 7), "Lists": (5, 8), "Known deck": (3, 6)},
    "keys": {"Taps": (9, 17)},
    "words": {"Lists": (80,)},
}
HEADINGS = {"prompts": "Prompts or screens", "keys": "Keys or taps", "words": "Words"}


def spread(tally: Tally, measure: str, target: tuple[int, ...] = ()) -> Figure:
    totals = [getattr(each, measure).total() for each in tally.rounds] or [0]
    measured = median(totals), p95(totals)
    is_met = all(value <= most for value, most in zip(measured, target, strict=False))
    return Figure("/".join(f"{value:g}" for value in measured), "/".join(map(str, target)), is_met)


def _none_of(faults: int, chances: int) -> Figure:
    return Figure(f"{faults}/{chances}", "0" if faults else "", not faults)


def rows(tallies: Mapping[str, Tally]) -> Iterator[Row]:
    for measure, targets in TARGETS.items():
        yield HEADINGS[measure], [spread(tally, measure, targets.get(name, ())) for name, tally in tallies.items()]
    yield "Wrong rulings", [_none_of(len(each.wrong_rulings), each.rulings) for each in tallies.values()]
    yield "Wrong facts in the deck", [_none_of(len(each.wrong_facts), len(each.facts)) for each in tallies.values()]


def _by_topic(tally: Tally, measure: str) -> str:
    total, rounds = sum((getattr(each, measure) for each in tally.rounds), Counter()), len(tally.rounds) or 1
    parts = ", ".join(f"{topic} {count / rounds:.2f}" for topic, count in total.most_common(12))
    return f"mean {measure} {total.total() / rounds:.1f}: {parts}"


def report(games: int) -> bool:
    with ProcessPoolExecutor() as pool:
        tallies = dict(zip(PLAYERS, pool.map(simulate, PLAYERS, repeat(range(games))), strict=True))
    is_met = print_table(["Player", *tallies], rows(tallies))
    for name, tally in tallies.items():
        lines = [*(_by_topic(tally, measure) for measure in TARGETS), *tally.wrong_rulings, *sorted(tally.wrong_facts)]
        print(f"{name}: {games} games, {len(tally.rounds)} rounds", *lines, sep="\n  ")
    return is_met
