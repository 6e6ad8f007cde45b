"""`diaz games`: pick a game, put one aside, or take it up again."""

import os
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from diaz_assist.cli.default_command import defaulting_to
from diaz_assist.cli.output import complain
from diaz_assist.cli.play import play as play_file
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import data_folder
from diaz_assist.game import game_file, games_folder, notices
from diaz_assist.game.game import PutAside
from diaz_assist.game.game_file import GameFile, open_game
from diaz_assist.game.games_folder import Damaged
from diaz_assist.reports import game_list
from diaz_assist.reports.game_list import ListedGame
from diaz_assist.shell import command_line
from diaz_assist.terminal.modes import is_live
from diaz_assist.terminal.printing import Screen
from diaz_assist.views.blocks import QUIET, Paragraph

NONE_UNFINISHED = "No game is unfinished. Start one with: diaz"
HOW_TO = "diaz games N plays one. diaz games concede N and diaz games abandon N put one aside."
HOW_TO_REOPEN = "diaz games reopen N takes one up again."


app = typer.Typer(name="games", cls=defaulting_to("play"), epilog="Example: diaz games")

GameName = Annotated[str, typer.Argument(metavar="GAME", help="Its number in the list, or its file.")]
GameNameOrLast = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help="Its number in the list, or its file. The one played last by default."),
]


@app.callback(invoke_without_command=True)
def _list(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    games, screen = _numbered_games(), Screen()
    unfinished = [each for each in games if not each.is_put_aside]
    has_arrows = is_live(False, sys.stdout)
    if not unfinished:
        screen.show(Paragraph(NONE_UNFINISHED))
    else:
        rows = [] if has_arrows else game_list.numbered("Unfinished", unfinished, start=1)  # the picker lists them
        screen.show(*rows, Paragraph(HOW_TO, QUIET))
    if put_aside := games[len(unfinished) :]:
        rows = game_list.numbered("Put aside", put_aside, start=len(unfinished) + 1)
        screen.show(Paragraph(), *rows, Paragraph(HOW_TO_REOPEN, QUIET))
    screen.show(*(Paragraph(notices.copies(each.path, each.copies), QUIET) for each in games if each.copies))
    if unfinished and has_arrows and (path := _pick(unfinished)):
        play_file(path)


@app.command(epilog="Example: diaz games play 2")
def play(name: GameName) -> None:
    """Go on with a game. The word play can be left out."""
    play_file(_find(name))


@app.command(epilog="Example: diaz games concede")
def concede(name: GameNameOrLast = None) -> None:
    """Put a game aside as a loss. Nothing is deleted."""
    _put_aside(name, PutAside.CONCEDED, "It counts as a loss.")


@app.command(epilog="Example: diaz games abandon 2")
def abandon(name: GameNameOrLast = None) -> None:
    """Put a game aside with no result. Nothing is deleted."""
    _put_aside(name, PutAside.ABANDONED, "It has no result.")


@app.command(epilog="Example: diaz games reopen 3")
def reopen(name: GameName) -> None:
    """Take up a game that you conceded or abandoned."""
    game_file.take_up(path := _find(name))
    play_file(path)


def _numbered_games() -> list[ListedGame]:
    """In the order of their numbers: the unfinished, and then those put aside."""
    games = []
    for each in games_folder.SavedGames().not_played_out():
        if isinstance(each, Damaged):
            complain(each.error)
        else:
            games.append(game_list.entry(*each))
    return sorted(games, key=lambda each: each.is_put_aside)


def _pick(games: list[ListedGame]) -> Path | None:
    from diaz_assist.terminal.picking import pick  # questionary is slow to import

    place = pick("Play which?", ["  ".join(each.cells) for each in games], by_number=True)
    return None if place is None else games[place].path


def _find(name: str | None) -> Path:
    """The file that a number, a file's name or nothing at all stands for."""
    if name is None:
        if not (unfinished := [each for each in _numbered_games() if not each.is_put_aside]):
            raise Failure(NONE_UNFINISHED)
        return unfinished[0].path
    if not name.isdecimal():
        if not os.path.lexists(path := data_folder.locate(Path(name))):
            raise BadInput(f"{name}: there is no such file, here or in {data_folder.folder()}")
        return path
    paths = {str(number): each.path for number, each in enumerate(_numbered_games(), 1)}
    if name not in paths:
        raise BadInput(f"No game has the number {name}. For the list: diaz games")
    return paths[name]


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
