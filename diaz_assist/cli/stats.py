"""`diaz stats`."""

import typer

from diaz_assist.cli.options import Json
from diaz_assist.cli.output import complain, print_json, tell
from diaz_assist.errors import BadInput
from diaz_assist.files import data_folder
from diaz_assist.game import notices
from diaz_assist.game.games_folder import Damaged, SavedGames
from diaz_assist.reports.scoreboard import scoreboard
from diaz_assist.reports.stats import record, summary
from diaz_assist.terminal.screen.printing import Screen
from diaz_assist.terminal.screen.progress import with_progress
from diaz_assist.terminal.views.blocks import Paragraph

app = typer.Typer()


@app.command(epilog="Example: diaz stats")
def stats(json: Json = False) -> None:
    saved, summaries, damaged, copied = SavedGames(), [], [], []
    for each in with_progress(saved.games(), len(saved), "Reading your games"):
        if isinstance(each, Damaged):
            damaged.append(Damaged(each.path, BadInput(str(each.error))))  # its traceback would hold the whole file
            continue
        summaries.append(summary(each.path, each.game, each.copies))
        if each.copies:
            copied.append(notices.copies(each.path, each.copies))
    tell(*data_folder.old_folder_notice(), *copied)
    for _, error in damaged:
        complain(error)
    totals = record(summaries)
    if json:
        print_json({**totals, "errors": [{"file": str(path), "error": str(error)} for path, error in damaged]})
    elif summaries:
        screen = Screen()
        screen.show(*scoreboard(totals), Paragraph())
        screen.unwrapped(f"The files are in {data_folder.folder()}")
    elif not damaged:
        print(notices.NO_GAMES)
    raise typer.Exit(BadInput.status if damaged else 0)
