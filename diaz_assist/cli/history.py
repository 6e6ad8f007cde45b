"""`diaz log` and `diaz stats`."""

from pathlib import Path
from typing import Any

import typer

from diaz_assist.cli.output import complain, print_json
from diaz_assist.errors import BadInput, Failure
from diaz_assist.model.terms import Regime
from diaz_assist.present import report
from diaz_assist.present.blocks import LOUD, QUIET, Block, Line, row
from diaz_assist.present.stats import record
from diaz_assist.storage import data_folder, game_file, games_folder
from diaz_assist.terminal.screen import Screen
from diaz_assist.text import counted

NO_GAMES = "No games yet. Start one with: diaz"


def log(path: Path | None, *, markdown: bool) -> None:
    if not (path := path or next(iter(games_folder.newest_first()), None)):
        raise Failure(NO_GAMES)
    game, _ = game_file.read(path)
    if markdown:
        print(report.markdown(game), end="")
    else:
        Screen().show(*report.log(game))


def stats(*, as_json: bool) -> None:
    games, errors = [], []
    for path in games_folder.newest_first():
        try:
            games.append((path, game_file.read(path)[0]))
        except BadInput as error:
            complain(error)
            errors.append({"file": str(path), "error": str(error)})
    totals = record(games)
    if as_json:
        print_json(totals | {"errors": errors})
    elif games:
        screen = Screen()
        screen.show(*_scoreboard(totals))
        screen.unwrapped(f"The files are in {data_folder.folder()}")
    elif not errors:
        print(NO_GAMES)
    raise typer.Exit(BadInput.status if errors else 0)


def _scoreboard(totals: dict[str, Any]) -> list[Block]:
    blocks: list[Block] = []
    for game in totals["games"]:
        cells = [f"{game['date']}  {counted(game['turns'], 'turn'):>8}  {game['result']:<10}", Path(game["file"]).name]
        if game["house_rules"]:
            cells.append("(house rules)")
        blocks.append(row(cells, gap="  "))
    if not totals["finished"]:
        return [*blocks, Line(), Line("No game is finished yet.", QUIET)]
    finished = counted(totals["finished"], "finished game")
    rate = f"You have won {totals['wins']} of {finished} ({totals['win_rate']:.0%})."
    by_regime = [Line(f"{Regime(name).label:<18} {wins}", lead="  ") for name, wins in totals["wins_by_regime"].items()]
    return [*blocks, Line(), Line(rate, LOUD), Line("Wins by Regime"), *by_regime]
