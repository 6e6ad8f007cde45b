"""`diaz log` and `diaz stats`."""

from pathlib import Path

import typer

from diaz_assist.cli.output import complain, print_json, tell
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import data_folder
from diaz_assist.game.game import Game
from diaz_assist.reports import bg_stats, bgg_post, qr_code
from diaz_assist.reports import markdown as markdown_report
from diaz_assist.reports.log import log_page
from diaz_assist.reports.scoreboard import scoreboard
from diaz_assist.reports.stats import record, summary
from diaz_assist.saves import game_file, notices
from diaz_assist.saves.games_folder import Damaged, SavedGames
from diaz_assist.screen.printing import Screen
from diaz_assist.screen.progress import with_progress
from diaz_assist.views.blocks import Paragraph


def _latest() -> Game:
    saved = SavedGames()
    if path := saved.missing():
        tell(notices.missing(path))
    if not (latest := next(saved.games(), None)):
        raise Failure(notices.NO_GAMES)
    if isinstance(latest, Damaged):
        raise latest.error
    if latest.copies:
        tell(notices.copies(latest.path, latest.copies))
    return latest.game


def log(path: Path | None, *, full: bool, markdown: bool, bgg: bool, bgstats: bool, qr: Path | None) -> None:
    bgstats = bgstats or qr is not None
    if [markdown, bgg, bgstats].count(True) > 1:
        raise BadInput("Give only one of --markdown, --bgg and --bgstats")
    if full and bgstats:
        raise BadInput("--full does not go with --bgstats, which sends only the result")
    game = game_file.read(path)[0] if path else _latest()
    if markdown:
        print(markdown_report.markdown(game, full=full), end="")
    elif bgg:
        print(bgg_post.post(game, full=full), end="")
    elif bgstats:
        _offer_link(game, qr)
    else:
        Screen().show(*log_page(game, full=full))


def _offer_link(game: Game, image: Path | None) -> None:
    if game.result == "unfinished":
        tell("This game has no result, so the play has no winner.")
    print(link := bg_stats.link(game))
    if image:
        qr_code.save(link, image)
        tell(f"Open {image}, and scan it with the phone that has BG Stats.")
    elif qr_code.can_draw():
        Screen().show(Paragraph(qr_code.draw(link) or "Scan this with the phone that has BG Stats."))


def stats(*, as_json: bool) -> None:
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
    if as_json:
        print_json(totals | {"errors": [{"file": str(path), "error": str(error)} for path, error in damaged]})
    elif summaries:
        screen = Screen()
        screen.show(*scoreboard(totals), Paragraph())
        screen.unwrapped(f"The files are in {data_folder.folder()}")
    elif not damaged:
        print(notices.NO_GAMES)
    raise typer.Exit(BadInput.status if damaged else 0)
