"""The measured times against their targets."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import timing
from bench.figures import Row, p95


def ratio(name: str, pairs: timing.Pairs, limit: float) -> Row:
    """Each pair gives its own ratio, so that a change in the machine's load between pairs cancels out."""
    times = median(ours / base for ours, base in pairs)
    ours, base = (median(column) * 1000 for column in zip(*pairs, strict=True))
    return Row(name, [f"{times:.2f}x ({ours:.0f} ms to {base:.0f} ms)"], f"≤ {limit}x", times <= limit)


class Times:
    headings = ("Time and memory", "Measured")

    def __init__(self, turns: int, rounds: int, saved: int) -> None:
        self._turns, self._rounds, self._saved = turns, rounds, saved
        self._keystrokes: dict[str, list[float]] = {}

    def rows(self) -> Iterator[Row]:
        timing.compile_bytecode()
        with TemporaryDirectory() as folder:
            yield from self._rows(Path(folder))

    def _rows(self, folder: Path) -> Iterator[Row]:
        turns, rounds = self._turns, self._rounds
        short, long = timing.saved_game(folder, turns), timing.saved_game(folder, turns * 10)
        yield ratio("`diaz roll` against bare Typer", timing.roll(folder, rounds), 1.15)
        yield ratio("First screen against Typer, rich and prompt_toolkit", timing.first_screen(short, rounds), 1.3)
        yield ratio(
            "First screen with the whole box against no deck", timing.first_screen_with_deck(short, rounds), 1.05
        )
        wait = p95(timing.key_latencies(short, turns, rounds * 5)) * 1000
        yield Row("Key to redrawn screen with the save, 95th percentile", [f"{wait:.0f} ms"], "≤ 50 ms", wait <= 50)
        self._keystrokes = timing.keystroke_latencies(folder, turns)
        for name, times in {
            "Keystroke to redrawn reading, 95th percentile": [*chain(*self._keystrokes.values())],
            "The same, in refused lines alone": self._keystrokes[timing.REFUSED],
        }.items():
            wait = p95(times) * 1000
            yield Row(name, [f"{wait:.0f} ms"], "≤ 16 ms", wait <= 16)
        for name, pair in timing.load_and_save(short, long, rounds).items():
            yield ratio(f"Time to {name} ten times the turns", pair, 12)
        peak = timing.peak_megabytes(long)
        yield Row("Peak memory on that game", [f"{peak:.0f} MB"], "≤ 100 MB", peak <= 100)
        for name, (peak, seconds) in {
            "`diaz stats` on many games": timing.stats_of_many(folder / "many", self._saved),
            "`diaz games` on many unfinished games": timing.list_of_many(folder / "unfinished", self._saved, turns),
        }.items():
            yield Row(name, [f"{peak:.0f} MB, {seconds:.1f} s ({self._saved} games)"], "< 100 MB", peak < 100)

    def notes(self) -> list[str]:
        return [
            f"{len(times)} keystrokes, {topic}: median {median(times) * 1000:.0f} ms,"
            f" 95th percentile {p95(times) * 1000:.0f} ms"
            for topic, times in self._keystrokes.items()
            if times
        ]
