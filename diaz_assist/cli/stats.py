"""`diaz stats`."""

from pathlib import Path

import typer

from diaz_assist.cli.options import Json
from diaz_assist.cli.output import complain, print_json, tell
from diaz_assist.errors import BadInput
from diaz_assist.files import data_folder
from diaz_assist.game import notices
from diaz_assist.game.games_folder import Damaged, SavedGames
from diaz_assist.reports.scoreboard import scoreboard
from diaz_assist.reports.stats import Stats, Summary, public_attributes
from diaz_assist.terminal.printing import Screen
from diaz_assist.terminal.progress import with_progress
from diaz_assist.views.blocks import Paragraph

app = typer.Typer()


@app.command(epilog="Example: diaz stats")
def stats(json: Json = False) -> None:
    saved, summaries = SavedGames(), []
    errors: dict[Path, str] = {}  # as text, since a traceback would hold the whole file
    for each in with_progress(saved.games(), len(saved), "Reading your games"):
        if isinstance(each, Damaged):
            errors[each.path] = str(each.error)
        else:
            summaries.append(Summary(*each))
    copied = (notices.copies(Path(game.file), list(map(Path, game.copies))) for game in summaries if game.copies)
    tell(*copied)
    for error in errors.values():
        complain(error)
    record = Stats(summaries)
    if json:
        damaged = [{"file": str(path), "error": error} for path, error in errors.items()]
        print_json(public_attributes(record) | {"errors": damaged}, default=public_attributes)
    elif summaries:
        screen = Screen()
        screen.show(*scoreboard(record), Paragraph())
        screen.unwrapped(f"The files are in {data_folder.folder()}")
    elif not errors:
        print(notices.NO_GAMES)
    raise typer.Exit(BadInput.status if errors else 0)
