"""Times and memory, measured on the real command."""

import compileall
import gc
import os
import re
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import pexpect

import diaz_assist
from bench.box import Box
from bench.by_number import NumberPlayer, whole_deck
from bench.games import STARTED, Tally, enter, long_game, new_game, play
from bench.keys import Spelling, presses
from bench.player import Player
from bench.quick import QuickPlayer
from bench.world import World
from diaz_assist.cli import GC_THRESHOLD
from diaz_assist.core.cards.face import CardFace
from diaz_assist.deck import deck_file
from diaz_assist.game import game_file
from diaz_assist.game.game import Game
from diaz_assist.game.toml_format import Writer
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace

Pairs = list[tuple[float, float]]
DIAZ = str(Path(sys.executable).with_name("diaz"))
BARE = "{imports}import typer\napp = typer.Typer()\n@app.command()\ndef main():\n    print('ready')\napp()\n"
DIFFERENT_GAMES = 20
DECK_SIZE = 220
REFUSED = "refused lines"
CLEAR_LINE = "\x15"  # Ctrl-U
SKEWING = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")  # these variables would change the times
DRAWING, DRAWN = "\x1b[?25l", "\x1b[?25h"  # the cursor is hidden while a screen is drawn
PEAK = "import resource, subprocess, sys; subprocess.run(sys.argv[1:], input=b'w\\nx\\n', check=True,"
PEAK += " stdout=subprocess.DEVNULL); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"


def _environment(home: Path) -> dict[str, str]:
    """The environment that a player would have, with `home` as the data folder."""
    kept = {name: value for name, value in os.environ.items() if name not in SKEWING}
    return kept | {"TERM": "xterm-256color", "DIAZ_HOME": str(home)}


def compile_bytecode() -> None:
    compileall.compile_dir(Path(diaz_assist.__file__).parent, quiet=1)


def saved_game(folder: Path, turns: int) -> Path:
    file = game_file.GameFile(folder / f"{turns}-turns.toml")
    file.save(long_game(1, turns)[0])
    file.close()
    return file.path


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_turn(first: Callable[[], float], second: Callable[[], float], rounds: int) -> Pairs:
    """Two measurements taken alternately, after one round to warm up."""
    return [(first(), second()) for _ in range(rounds + 1)][1:]


def _bare(folder: Path, imports: str = "") -> list[str]:
    script = folder / "bare.py"
    script.write_text(BARE.format(imports=imports))
    return [sys.executable, str(script)]


def roll(folder: Path, rounds: int) -> Pairs:
    def whole(command: list[str]) -> Callable[[], float]:
        return lambda: _timed(lambda: subprocess.run(command, check=True, capture_output=True, env=environment))

    environment = _environment(folder)
    return in_turn(whole([DIAZ, "roll"]), whole(_bare(folder)), rounds)


def _spawn(command: list[str], home: Path) -> pexpect.spawn:
    child = pexpect.spawn(command[0], command[1:], env=_environment(home), encoding="utf-8", dimensions=(24, 80))
    child.delaybeforesend = child.delayafterread = None
    return child


def _until(command: list[str], home: Path, *texts: str) -> Callable[[], float]:
    def measure() -> float:
        start = time.perf_counter()
        with _spawn(command, home) as child:
            for text in texts:
                child.expect_exact(text)
            return time.perf_counter() - start

    return measure


def _until_first_screen(game: Path, home: Path) -> Callable[[], float]:
    return _until([DIAZ, "play", str(game)], home, "Your turn", DRAWN)


def first_screen(game: Path, rounds: int) -> Pairs:
    bare = _bare(game.parent, "import rich.console, prompt_toolkit\n")
    return in_turn(_until_first_screen(game, game.with_name("no-deck")), _until(bare, game.parent, "ready"), rounds)


def first_screen_with_deck(game: Path, rounds: int) -> Pairs:
    """With the whole box in the deck's file, and with no deck."""
    home = game.with_name("with-deck")
    with patch.dict(os.environ, DIAZ_HOME=str(home)):
        deck_file.change(lambda cards: cards.update(whole_deck(Box())))
    return in_turn(_until_first_screen(game, home), _until_first_screen(game, game.with_name("no-deck")), rounds)


def _redraw(child: pexpect.spawn, key: str) -> float:
    with suppress(pexpect.TIMEOUT):  # so that an earlier drawing cannot pass for this one
        while True:
            child.expect_exact(DRAWN, timeout=0.005)
    return _timed(lambda: (child.send(key), child.expect_exact(DRAWING), child.expect_exact(DRAWN)))


def key_latencies(saved: Path, turns: int, answers: int) -> list[float]:
    """Plays on from the saved game in a real terminal. Only each answer's last key is timed, as only that one saves."""
    mirror, player = long_game(1, turns)
    path = shutil.copy(saved, saved.with_name("played-on.toml"))
    times = []
    with _spawn([DIAZ, "play", str(path)], saved.with_name("played-on")) as child:
        child.expect_exact("Your turn")
        child.expect_exact(DRAWN)
        for _ in range(answers):
            answer, before = player.answer(mirror.prompt), path.read_bytes()
            times.append([_redraw(child, key) for key in presses(mirror.prompt, answer, player.spelling)][-1])
            if path.read_bytes() == before:
                raise AssertionError("the screen was drawn before the answer was saved")
            enter(mirror, player, answer)
    if game_file.read(path)[0].table != mirror.table:
        raise AssertionError("the real process did not follow the simulated game")
    return times


def _mistyped(game: Game, player: Player, answer: str) -> str:
    """`answer` with a stray letter in its first long word. Empty unless that line is refused."""
    line = re.sub(r"\b([a-z]{2})([a-z]{3,})", r"\1q\2", answer, count=1)
    try:
        game.preview(player.line(line))
    except Refusal:
        return line
    return ""


def _typed_and_cleared(child: pexpect.spawn, line: str) -> list[float]:
    return [_redraw(child, key) for key in line + CLEAR_LINE][:-1] if line else []


def _deck_of(size: int, box: Box) -> dict[int, CardFace]:
    """The whole box, and then its first cards again under new numbers."""
    faces = enumerate(islice(cycle(whole_deck(box).values()), size), 1)
    return {number: face.model_copy(update={"number": number}) for number, face in faces}


def keystroke_latencies(folder: Path, turns: int) -> dict[str, list[float]]:
    """Each key before Enter, by the sort of line, in one game typed in whole words and one by card number.

    Before an answer, it types and clears a misspelling of it and, by number, a search for the card's name.
    """
    box, times = Box(), defaultdict(list)
    deck = _deck_of(DECK_SIZE, box)
    for name, player in {
        "words": QuickPlayer(World(1), Spelling.WORDS, tells_districts=True, reports_prestige=True),
        "numbers": NumberPlayer(box, 1, deck, Spelling.WORDS),
    }.items():
        home, path, mirror = folder / name, folder / f"{name}.toml", new_game(player, Pace.QUICK)
        with patch.dict(os.environ, DIAZ_HOME=str(home)):
            deck_file.change(lambda cards: cards.update(deck))
        with _spawn([DIAZ, "play", str(path), "--seed", "1"], home) as child:
            child.expect_exact("Your turn")
            child.expect_exact(DRAWN)
            while mirror.table.turn <= turns and not mirror.table.winner:
                prompt, answer = mirror.prompt, player.answer(mirror.prompt)
                times[REFUSED] += _typed_and_cleared(child, _mistyped(mirror, player, answer))
                if isinstance(player, NumberPlayer) and prompt.topic == "card":
                    times["searches"] += _typed_and_cleared(child, f"/{player.card.name}")
                times[prompt.topic] += [_redraw(child, key) for key in presses(prompt, answer, player.spelling)][:-1]
                enter(mirror, player, answer)
        if game_file.read(path)[0].table != mirror.table:
            raise AssertionError("the real process did not follow the simulated game")
    return times


def load_and_save(short: Path, long: Path, rounds: int) -> dict[str, Pairs]:
    def load(path: Path) -> Callable[[], float]:
        return lambda: _timed(lambda: game_file.read(path))

    def save(path: Path) -> Callable[[], float]:
        def measure() -> float:
            # Opened afresh, so that no step's text is ready and the whole game is written.
            file, game = game_file.open_game(Path(shutil.copy(path, path.with_suffix(".copy"))))
            game.answer("w")
            with closing(file):
                return _timed(lambda: file.save(game))

        return measure

    gc.set_threshold(GC_THRESHOLD)  # as in the real command
    return {"load": in_turn(load(long), load(short), rounds), "save": in_turn(save(long), save(short), rounds)}


def peak_megabytes(game: Path) -> float:
    """The peak memory of a process that opens the game, adds a note and saves."""
    copy = shutil.copy(game, game.with_name("peak.toml"))
    return _peak(game.parent, "play", str(copy))


def _peak(home: Path, *arguments: str) -> float:
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK, DIAZ, *arguments], env=_environment(home)))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def stats_of_many(home: Path, games: int) -> tuple[float, float]:
    """The megabytes and seconds of `diaz stats` on a few finished games, each saved under many start times."""
    home.mkdir()
    for seed in range(min(games, DIFFERENT_GAMES)):
        player = QuickPlayer(World(seed))
        play(game := new_game(player, Pace.QUICK), player, Tally())
        _save_many(home, game, range(seed, games, DIFFERENT_GAMES))
    return _peak_and_seconds(home, "stats")


def list_of_many(home: Path, games: int, turns: int) -> tuple[float, float]:
    """The megabytes and seconds of `diaz games` on one unfinished game, saved under many start times."""
    home.mkdir()
    _save_many(home, long_game(1, turns)[0], range(games))
    return _peak_and_seconds(home, "games")


def _save_many(home: Path, game: Game, days_ago: range) -> None:
    writer = Writer()
    for nth in days_ago:
        game.started = STARTED - timedelta(days=nth)
        (home / f"{nth}.toml").write_bytes(writer.dump(game))


def _peak_and_seconds(home: Path, command: str) -> tuple[float, float]:
    start = time.perf_counter()
    return _peak(home, command), time.perf_counter() - start
