"""`diaz games`: pick a game, put one aside, or take it up again."""

import os
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

from diaz_assist.cli import playing
from diaz_assist.cli.output import complain, tell
from diaz_assist.cli.shell import command_line
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import data_folder
from diaz_assist.game.game import PutAside
from diaz_assist.reports import game_list
from diaz_assist.reports.game_list import Listed
from diaz_assist.saves import game_file, games_folder, notices
from diaz_assist.saves.game_file import GameFile, open_game
from diaz_assist.saves.games_folder import Damaged
from diaz_assist.screen.modes import is_live
from diaz_assist.screen.printing import Screen
from diaz_assist.views.blocks import QUIET, Paragraph

NONE_UNFINISHED = "No game is unfinished. Start one with: diaz"
HOW_TO = "diaz games N plays one. diaz games concede N and diaz games abandon N put one aside."
HOW_TO_REOPEN = "diaz games reopen N takes one up again."


def _listed() -> list[Listed]:
    """In the order of their numbers: the unfinished, and then those put aside."""
    games = []
    for each in games_folder.SavedGames().not_played_out():
        if isinstance(each, Damaged):
            complain(each.error)
        else:
            games.append(game_list.listed(*each))
    return sorted(games, key=lambda each: each.is_put_aside)


def offer() -> None:
    games, screen = _listed(), Screen()
    unfinished = [each for each in games if not each.is_put_aside]
    has_arrows = is_live(False, sys.stdout)
    tell(*data_folder.old_folder_notice())
    if not unfinished:
        screen.show(Paragraph(NONE_UNFINISHED))
    else:
        screen.show(
            *(() if has_arrows else game_list.numbered("Unfinished", unfinished, start=1)), Paragraph(HOW_TO, QUIET)
        )
    if put_aside := games[len(unfinished) :]:
        rows = game_list.numbered("Put aside", put_aside, start=len(unfinished) + 1)
        screen.show(Paragraph(), *rows, Paragraph(HOW_TO_REOPEN, QUIET))
    screen.show(*(Paragraph(notices.copies(each.path, each.copies), QUIET) for each in games if each.copies))
    if (
        unfinished
        and sys.stdin.isatty()
        and sys.stdout.isatty()
        and (path := (_pick if has_arrows else _ask)(unfinished))
    ):
        _play(path)


def _pick(games: list[Listed]) -> Path | None:
    from diaz_assist.screen.picking import pick  # questionary is slow to import

    place = pick("Play which?", ["  ".join(each.cells) for each in games], by_number=True)
    return None if place is None else games[place].path


def _ask(games: list[Listed]) -> Path | None:
    """For a terminal that cannot move its cursor."""
    paths = {str(number): each.path for number, each in enumerate(games, 1)}
    numbers = f"1 to {len(games)}" if len(games) > 1 else "1"
    print()
    while True:
        print(f"Play which? Type {numbers} and Enter, or just Enter to leave: ", end="", flush=True)
        typed = sys.stdin.readline().strip().lower()
        if typed in ("", "q") or typed in paths:
            return paths.get(typed)


def _find(name: str | None) -> Path:
    """The file that a number, a file's name or nothing at all stands for."""
    if name is None:
        if not (unfinished := [each for each in _listed() if not each.is_put_aside]):
            raise Failure(NONE_UNFINISHED)
        return unfinished[0].path
    if not name.isdecimal():
        if not os.path.lexists(path := data_folder.locate(Path(name))):
            raise BadInput(f"{name}: there is no such file, here or in {data_folder.folder()}")
        return path
    paths = {str(number): each.path for number, each in enumerate(_listed(), 1)}
    if name not in paths:
        raise BadInput(f"No game has the number {name}. For the list: diaz games")
    return paths[name]


def _play(path: Path) -> None:
    playing.play(path, new=False, seed=None, own_dice=False, rules=None, pace=None, plain=False)


def play(name: str) -> None:
    _play(_find(name))


def concede(name: str | None) -> None:
    _put_aside(name, PutAside.CONCEDED, "It counts as a loss.")


def abandon(name: str | None) -> None:
    _put_aside(name, PutAside.ABANDONED, "It has no result.")


def _put_aside(name: str | None, how: PutAside, meaning: str) -> None:
    file, game = open_game(_find(name))
    with closing(file):
        if game.table.winner:
            raise BadInput(f"{file.path}: was played to the end and {game.result}, so it cannot be {how}")
        game.put_aside = how
        # Without a time of its own, this save would make it the game played last.
        game.last_played = game.last_played or _time_of(file)
        file.save(game)
    games_folder.remember(file.path, is_opened=False)
    screen = Screen()
    screen.show(Paragraph(f"You {how} the game of {game.started:%Y-%m-%d} on turn {game.table.turn}. {meaning}"))
    screen.unwrapped(f"To take it up again: {command_line('games reopen', file.path)}")


def _time_of(file: GameFile) -> datetime:
    return datetime.fromtimestamp(int(file.path.stat().st_mtime)).astimezone()


def reopen(name: str) -> None:
    file, game = open_game(_find(name))
    with closing(file):
        if game.put_aside:
            game.put_aside, game.last_played = None, game_file.now()
            file.save(game)
    _play(file.path)
