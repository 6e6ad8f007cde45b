"""`diaz log`."""

from pathlib import Path
from typing import Annotated

import typer

from diaz_assist.cli.output import tell
from diaz_assist.errors import BadInput, Failure
from diaz_assist.game import game_file, notices
from diaz_assist.game.game import Game
from diaz_assist.game.games_folder import Damaged, SavedGames
from diaz_assist.reports import bg_stats, bgg_post
from diaz_assist.reports import markdown as markdown_report
from diaz_assist.reports.log import log_page
from diaz_assist.terminal.printing import Screen
from diaz_assist.views.blocks import Paragraph

app = typer.Typer()


@app.command(epilog="Example: diaz log --markdown")
def log(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A game file. The one played last by default.")
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="Give every roll and order, with its reason.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a report in Markdown.")] = False,
    bgg: Annotated[bool, typer.Option("--bgg", help="Print a post for BoardGameGeek's forums.")] = False,
    bgstats: Annotated[
        bool, typer.Option("--bgstats", help="Print a link, and its QR code, that adds the play to BG Stats.")
    ] = False,
    qr: Annotated[
        Path | None, typer.Option("--qr", metavar="FILE", help="Save that QR code as a new .png or .svg file.")
    ] = None,
) -> None:
    bgstats = bgstats or qr is not None
    if [markdown, bgg, bgstats].count(True) > 1:
        raise BadInput("Give only one of --markdown, --bgg and --bgstats")
    if full and bgstats:
        raise BadInput("--full does not go with --bgstats, which sends only the result")
    game = game_file.read(file)[0] if file else _latest()
    if markdown:
        print(markdown_report.markdown(game, full=full), end="")
    elif bgg:
        print(bgg_post.post(game, full=full), end="")
    elif bgstats:
        _offer_link(game, qr)
    else:
        Screen().show(*log_page(game, full=full))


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
    return game_file.read(latest.path)[0]


def _offer_link(game: Game, image: Path | None) -> None:
    from diaz_assist.terminal import qr_code  # segno is slow to import

    if game.result == "unfinished":
        tell("This game has no result, so the play has no winner.")
    print(link := bg_stats.link(game))
    if image:
        qr_code.save(link, image)
        tell(f"Open {image}, and scan it with the phone that has BG Stats.")
    elif qr_code.can_draw():
        Screen().show(Paragraph(qr_code.draw(link) or "Scan this with the phone that has BG Stats."))
