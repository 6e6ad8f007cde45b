"""Prints every figure of docs/performance.md. Exits 1 if a target is missed."""

import argparse
import sys
from collections.abc import Iterator

from bench.effort import Effort, Telling
from bench.faults import Faults
from bench.figures import table
from bench.keys import Spelling
from bench.learning import Learning
from bench.time_rows import Times


def parts(arguments: argparse.Namespace) -> Iterator[Times | Effort | Telling | Learning | Faults]:
    if not arguments.effort:  # first, while this process is small and quick to fork
        yield Times(arguments.turns, arguments.rounds, arguments.saved)
    if not arguments.times:
        seeds = range(arguments.games)
        yield (effort := Effort(seeds))
        yield (telling := Telling(seeds, effort.quick[Spelling.SHORTEST]))
        yield (learning := Learning(seeds))
        yield Faults([*effort.tallies, *telling.tallies, *learning.tallies])


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--effort", action="store_true", help="only the rows that are not times")
    only.add_argument("--times", action="store_true", help="only the times and memory")
    parser.add_argument("--games", type=positive, default=200, help="games in each column")
    parser.add_argument("--rounds", type=positive, default=40, help="runs behind each median time")
    parser.add_argument("--turns", type=positive, default=30, help="length of the timed game")
    parser.add_argument(
        "--saved", type=positive, default=1000, help="games in the folder for diaz stats and diaz games"
    )
    missed = False
    for part in parts(parser.parse_args()):
        rows = list(part.rows())
        print(table(part.headings, rows), *part.notes(), sep="\n", flush=True)
        missed = missed or not all(row.met for row in rows)
    sys.exit(1 if missed else 0)


main()
