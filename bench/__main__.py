"""Prints every figure of docs/performance.md. Exits 1 if a target is missed."""

import argparse
import sys

from bench import box, effort, timing


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--effort", action="store_true", help="only the simulated games")
    only.add_argument("--times", action="store_true", help="only the times and memory")
    only.add_argument("--page", action="store_true", help="only the page, which needs chromium")
    only.add_argument("--box", action="store_true", help="only teaching the box, and the games with that deck")
    parser.add_argument("--box-games", type=positive, default=200, help="games with the deck that was taught")
    parser.add_argument("--games", type=positive, default=60, help="games for each simulated player")
    parser.add_argument("--runs", type=positive, default=20, help="runs behind each median time")
    parser.add_argument("--turns", type=positive, default=30, help="length of the timed game")
    parser.add_argument("--saved", type=positive, default=1000, help="games in the folder for diaz stats")
    parser.add_argument("--taps", type=positive, default=10_000, help="taps before the server's memory is read")
    options = parser.parse_args()
    are_met = []
    is_whole = not (options.effort or options.times or options.page or options.box)
    if is_whole or options.times:
        are_met.append(timing.report(options.runs, options.turns, options.saved))
    if is_whole or options.effort:
        are_met.append(effort.report(options.games))
    if is_whole or options.box:
        are_met.append(box.report(options.box_games))
    if is_whole or options.page:
        from bench import page  # late: the processes that play the games need no browser

        are_met.append(page.report(options.runs, options.taps))
    sys.exit(0 if all(are_met) else 1)


if __name__ == "__main__":  # the processes that play the games import this too
    main()
