"""Times and memory, measured on the real command.

Milliseconds vary by half between machines, so each time target is a ratio to a baseline of the same run.
"""

import compileall
import gc
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import diaz_assist
from bench import cards
from bench.figures import Figure, Row, p95, print_table
from bench.games import STARTED, Tally, enter, long_game, new_game, play, table_for
from bench.table import Table
from bench.terminal import DRAWN, Terminal, environment
from bench.typists import KnownDeck, Lister, taught
from diaz_assist.cli import GC_THRESHOLD
from diaz_assist.deck import deck_file
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game import game_file, known_outlines
from diaz_assist.game.game import Game
from diaz_assist.game.toml_format import Writer
from diaz_assist.text import LONGEST_LINE

Measure = Callable[[], float]
SEED = 1
DIAZ = str(Path(sys.executable).with_name("diaz"))
BARE_TYPER = "import typer; typer.run(lambda: print('ready'))"
BARE_LIBRARIES = "import rich.console, prompt_toolkit; " + BARE_TYPER
BARE_LINE = "import prompt_toolkit; line = prompt_toolkit.PromptSession()\nwhile True: line.prompt('ready> ')"
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], input=b"note saved\\n", stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
ENTER, BACKSPACE, CLEAR_LINE = "\r", "\x7f", "\x15"
TYPED_TURNS = 5
UNNOTICED = 12  # times a key on a bare line, which is about 50 ms where that key takes 4
TO_THE_WINNING_ANSWER = "topple bull", "yes", "no change"
LONG_LINES = {  # the line that leads to each question, and the start and the repeated part of some long lines there
    "add Cananea 2 cubes": [("add ", "b 1,"), ("add ", "{number} 1 cube, "), ("", "Cananea 1 cube, "), ("", "z")],
    "done": [("/", "a "), ("/", "z"), ("troop ", "with a "), ("", "a "), ("", "1 "), ("orange ", "cost 1 ")],
    "troop only": [("add ", "b 1,"), ("add ", "mine Alba{number} 1 cube, "), ("", "1 1 cube, ")],
}


def _python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _against(ours: float, base: float, most: float) -> Figure:
    return Figure(f"{ours * 1000:.1f}/{base * 1000:.1f} ms, {ours / base:.2f}x", str(most), ours / base <= most)


def _ratio(ours: Measure, base: Measure, runs: int, most: float) -> Figure:
    """The two are run in turn and each pair gives a ratio, so that a change in the machine's load cancels out."""
    pairs = [(ours(), base()) for _ in range(runs + 1)][1:]  # the first warms up
    times = median(one / other for one, other in pairs)
    one, other = (median(column) * 1000 for column in zip(*pairs, strict=True))
    return Figure(f"{one:.0f}/{other:.0f} ms, {times:.2f}x", str(most), times <= most)


def _saved(game: Game, path: Path) -> Path:
    path.write_bytes(Writer().dump(game))
    return path


def _home_with_deck(folder: Path, size: int) -> Path:
    with patch.dict(os.environ, DIAZ_HOME=str(home := folder / f"deck-of-{size}")):
        deck_file.change(lambda deck: deck.update(taught(islice(cards.endless(SEED), size))))
    return home


def _playing(path: Path, home: Path, *flags: str) -> Terminal:
    return Terminal([DIAZ, "play", str(path), *flags], home, "Your turn", DRAWN)


# Starting


def _whole_run(command: list[str], home: Path) -> Measure:
    return lambda: _timed(lambda: subprocess.run(command, check=True, capture_output=True, env=environment(home)))


def _start_of(opened: Callable[[], Terminal]) -> Measure:
    def measure() -> float:
        with opened() as terminal:
            return terminal.seconds_to_start

    return measure


def _starting(game: Path, home: Path, runs: int) -> Iterator[Row]:
    roll, typer = _whole_run([DIAZ, "roll"], home), _whole_run(_python(BARE_TYPER), home)
    yield "`diaz roll`, against bare Typer", [_ratio(roll, typer, runs, 1.15)]
    ours = _start_of(lambda: _playing(game, home))
    libraries = _start_of(lambda: Terminal(_python(BARE_LIBRARIES), home, "ready"))
    yield "First screen, against starting Typer, rich and prompt_toolkit", [_ratio(ours, libraries, runs, 1.25)]


# Typing


def _typing(folder: Path, home: Path, turns: int) -> Iterator[Row]:
    """A game in whole words and one by card number. Each key also goes to a bare line, straight afterwards."""
    keys, bare_keys, enters = [], [], []
    deck = taught(islice(cards.endless(SEED), cards.BOX))
    for player in (Lister(Table(SEED, cards.endless(SEED))), KnownDeck(Table(SEED, cards.endless(SEED)), deck)):
        game, path = new_game(SEED), folder / f"{type(player).__name__}.toml"
        while game.table.turn <= turns // 2:
            enter(game, player, player.answer(game.prompt))
        with _playing(_saved(game, path), home) as ours, Terminal(_python(BARE_LINE), home, "ready", DRAWN) as bare:
            while game.table.turn <= turns // 2 + min(turns, TYPED_TURNS):
                line = player.answer(game.prompt)
                misspelt = re.sub(r"^([a-z]{2})([a-z]{3,}).*", r"\1q\2", line)
                for key in (misspelt + CLEAR_LINE) * (misspelt != line) + line:
                    keys.append(ours.press(key))
                    bare_keys.append(bare.press(key))
                bare.press(CLEAR_LINE)
                enters.append(ours.press(ENTER))
                enter(game, player, line)
                if game_file.read(path)[0].table != game.table:
                    raise AssertionError(f'"{line}" was not saved by the time that the screen was drawn')
    bare_key = p95(bare_keys)
    yield "Keystroke to its reading, against a bare prompt_toolkit line", [_against(p95(keys), bare_key, 3)]
    yield "Enter to the next screen, with the save, against that bare key", [_against(p95(enters), bare_key, UNNOTICED)]


def _last_keys_of_long_lines(home: Path, runs: int) -> dict[tuple[str, ...], float]:
    """The slowest of each line's last few keys, since a line may be slow only at a key that makes it whole."""
    times = {}
    enterprises = [card.number for card in islice(cards.endless(SEED), cards.BOX) if card.kind == "enterprise"]
    with _playing(home / "long-lines.toml", home, "--seed", str(SEED)) as terminal:
        for lead, lines in LONG_LINES.items():
            terminal.paste(lead)
            terminal.press(ENTER)
            for start, part in lines:
                line = start + "".join(part.format(number=each) for each in islice(cycle(enterprises), LONGEST_LINE))
                terminal.paste(line[: LONGEST_LINE - runs])
                times[lead, start, part] = max(map(terminal.press, line[LONGEST_LINE - runs : LONGEST_LINE]))
                terminal.press(CLEAR_LINE)
    return times


def _bare_key_in_a_long_line(home: Path, runs: int) -> float:
    with Terminal(_python(BARE_LINE), home, "ready", DRAWN) as bare:
        bare.paste("z" * (LONGEST_LINE - runs))
        return p95(map(bare.press, "z" * runs))


def _long_lines(small_deck: Path, large_deck: Path, runs: int) -> Iterator[Row]:
    small, large = (_last_keys_of_long_lines(home, runs) for home in (small_deck, large_deck))
    slowest = _against(max(small.values()), _bare_key_in_a_long_line(small_deck, runs), UNNOTICED)
    yield "Slowest key at the 500-character limit, with 220 cards, against a bare line as long", [slowest]
    growth = max(large[line] / small[line] for line in small)
    measured = f"{max(large.values()) * 1000:.1f} ms; worst line {growth:.1f}x"
    yield "The same with 2,200 cards, against 220", [Figure(measured, "10", growth <= 10)]


# Long games, and many games


def _load(path: Path) -> Measure:
    return lambda: _timed(lambda: game_file.read(path))


def _save(path: Path) -> Measure:
    def measure() -> float:
        # Opened afresh, so that no step's text is ready and the whole game is written.
        file, game = game_file.open_game(Path(shutil.copy(path, path.with_suffix(".copy"))))
        game.take(answer_to(game.prompt, "note saved"))
        with closing(file):
            return _timed(lambda: file.save(game))

    return measure


def _peak(home: Path, *arguments: str) -> Figure:
    peak = int(subprocess.check_output([*_python(PEAK), DIAZ, *arguments], env=environment(home)))
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Figure(f"{megabytes:.0f} MB", "100", megabytes <= 100)


def _growing(short: Path, long: Path, runs: int) -> Iterator[Row]:
    gc.set_threshold(GC_THRESHOLD)  # as in the real command
    yield "Loading ten times the turns", [_ratio(_load(long), _load(short), runs, 11)]
    yield "Saving them", [_ratio(_save(long), _save(short), runs, 11)]
    yield "Memory to open that game and add a note", [_peak(long.with_name("no-deck"), "play", str(long))]


def _winning_answer(home: Path) -> float:
    game = new_game(SEED)
    for line in TO_THE_WINNING_ANSWER:
        game.take(answer_to(game.prompt, line))
    with Terminal([DIAZ, "play", str(_saved(game, home / "won.toml"))], home, "Loyalty", DRAWN) as terminal:
        terminal.press("9")
        start = time.perf_counter()
        terminal.send(ENTER)
        terminal.expect_exact("Hacendado", timeout=None)
        return time.perf_counter() - start


def _against_loading_each(measure: Measure, home: Path, runs: int) -> Figure:
    """Without the file of outlines every game is loaded whole, as it is once after an upgrade."""
    (home / known_outlines.NAME).unlink(missing_ok=True)
    whole = measure()
    return _against(median(measure() for _ in range(runs)), whole, 0.1)


def _many_games(home: Path, count: int, runs: int) -> Iterator[Row]:
    """A few finished games, each saved under many start times."""
    home.mkdir()
    games = [(play(Lister(table_for(seed)), Tally()), Writer()) for seed in range(min(count, 5))]
    for nth in range(count):
        game, writer = games[nth % len(games)]
        game.started, game.id = STARTED - timedelta(days=nth), f"{nth:08x}"
        (home / f"{nth}.toml").write_bytes(writer.dump(game))
    yield "Memory for `diaz stats` to load many games", [_peak(home, "stats")]
    stats = _against_loading_each(_whole_run([DIAZ, "stats"], home), home, runs)
    yield "`diaz stats` on them, against loading each whole", [stats]
    yield "The winning answer, against the same", [_against_loading_each(lambda: _winning_answer(home), home, runs)]


def _rows(folder: Path, runs: int, turns: int, saved: int) -> Iterator[Row]:
    short, long = (_saved(long_game(SEED, each)[0], folder / f"{each}.toml") for each in (turns, 10 * turns))
    home = _home_with_deck(folder, cards.BOX)
    yield from _starting(short, home, runs)
    yield from _typing(folder, home, turns)
    yield from _long_lines(home, _home_with_deck(folder, 10 * cards.BOX), runs)
    yield from _growing(short, long, runs)
    yield from _many_games(folder / "many", saved, runs)


def report(runs: int, turns: int, saved: int) -> bool:
    compileall.compile_dir(Path(diaz_assist.__file__).parent, quiet=1)
    with TemporaryDirectory() as folder:
        return print_table(["Time and memory", "Measured"], _rows(Path(folder), runs, turns, saved))
