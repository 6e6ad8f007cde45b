"""Prints every figure of docs/performance.md. Exits 1 if a target is missed."""

import argparse
import math
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from bench import timing
from bench.games import Tally, simulate

Result = tuple[str, str, str, bool]


def p95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


def key_rows(tally: Tally) -> Iterator[Result]:
    middle, high, turns = median(tally.turn_keys), p95(tally.turn_keys), len(tally.turn_keys)
    yield "Keys per Díaz turn, median", f"{middle:g} ({turns} turns)", "≤ 13", middle <= 13
    yield "Keys per Díaz turn, 95th percentile", f"{high}", "≤ 28", high <= 28
    most = max(tally.quiet_keys)
    yield "Keys to end a quiet turn of yours, at most", f"{most} ({len(tally.quiet_keys)} turns)", "≤ 2", most <= 2
    for name, faults, out_of in (
        ("Needless questions", tally.needless, tally.questions),
        ("Orders spoilt by stale memory", tally.spoilt, tally.decisions),
        ("Turns with a wrong Tripartite", tally.drifted, turns),
    ):
        yield name, f"{len(faults)} of {out_of}", "0", not faults


def ratio(name: str, pairs: timing.Pairs, limit: float) -> Result:
    """The median of each round's own ratio, which a machine that speeds up and slows down disturbs least."""
    times = median(ours / base for ours, base in pairs)
    ours, base = (median(column) * 1000 for column in zip(*pairs, strict=True))
    return name, f"{times:.2f}x ({ours:.0f} ms to {base:.0f} ms)", f"≤ {limit}x", times <= limit


def time_rows(folder: Path, turns: int, rounds: int) -> Iterator[Result]:
    timing.compile_bytecode()
    short, long = timing.saved_game(folder, turns), timing.saved_game(folder, turns * 10)
    yield ratio("`diaz roll` against bare Typer", timing.roll(folder, rounds), 1.25)
    yield ratio("First prompt against Typer, rich and questionary", timing.first_prompt(short, rounds), 1.3)
    wait = p95(timing.key_latencies(short, turns, rounds * 5)) * 1000
    yield "Key to next question, 95th percentile", f"{wait:.0f} ms", "≤ 50 ms", wait <= 50
    for name, pair in timing.load_and_save(short, long, rounds).items():
        yield ratio(f"Time to {name} ten times the turns", pair, 12)
    peak = timing.peak_megabytes(long)
    yield "Peak memory on that game", f"{peak:.0f} MB", "≤ 100 MB", peak <= 100


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=60, help="runs behind each median time")
    parser.add_argument("--turns", type=int, default=30, help="length of the timed game")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        times = list(time_rows(Path(folder), arguments.turns, arguments.rounds))
    tally = Tally()
    for seed in range(arguments.games):
        simulate(seed, tally)
    rows = [*key_rows(tally), *times]
    print("| Figure | Measured | Target | Met |\n|---|---|---|---|")
    for name, measured, target, met in rows:
        print(f"| {name} | {measured} | {target} | {'yes' if met else 'NO'} |")
    total = tally.keys_by_topic.total()
    shares = (f"{topic} {keys / total:.0%}" for topic, keys in tally.keys_by_topic.most_common(8))
    print(f"\nWhere his keys go: {', '.join(shares)}")
    for fault in tally.needless + tally.spoilt + tally.drifted:
        print(fault)
    sys.exit(0 if all(met for *_, met in rows) else 1)


main()
