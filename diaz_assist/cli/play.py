"""`diaz play`: find or start the game, then hand it to the session."""

import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from diaz_assist.cli.options import STANDARD_STREAM, PaceOption, Plain, Rules, Seed
from diaz_assist.cli.output import complain
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import seed_or_fresh
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.errors import BadInput, Failure, Stopped
from diaz_assist.files import data_folder, house_rules
from diaz_assist.game import game_file, games_folder, notices
from diaz_assist.game.game import Game
from diaz_assist.game.game_file import GameFile, Opened, open_game
from diaz_assist.pace import Pace
from diaz_assist.session.at_the_table import Session
from diaz_assist.session.autosave import NOT_SAVED, Autosave
from diaz_assist.shell import command_line
from diaz_assist.terminal import modes
from diaz_assist.terminal.printing import Screen
from diaz_assist.views import table_screen, this_turn, transcript
from diaz_assist.views.blocks import LOUD, QUIET, Block, Paragraph

_say = partial(say, "session")
app = typer.Typer()


@app.command(epilog="Example: diaz play --new --own-dice")
def play(
    path: Annotated[Path | None, typer.Argument(metavar="FILE", help="A game file to open or create.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a game, keeping any unfinished one.")] = False,
    seed: Seed = None,
    own_dice: Annotated[bool, typer.Option("--own-dice", help="Roll real dice and type the totals.")] = False,
    rules: Rules = None,
    pace: PaceOption = None,
    plain: Plain = False,
) -> None:
    switches = house_rules.load(rules)
    opened, news = _existing(path, new)
    if opened:
        file, game = opened
        news += notices.impossible_cards(game.table, game.rules)
        for flag, differs in (
            ("--seed", seed not in (None, game.seed)),
            ("--own-dice", own_dice and not (game.own_dice or game.table.own_dice)),
            ("--rules", rules and switches != game.rules),
        ):
            if differs:
                file.close()
                how = "give a new file name" if path else "add --new"
                raise BadInput(f"{file.path}: {flag} cannot change a game under way; drop it to resume, or {how}")
    else:
        now = game_file.now()
        file = GameFile(path or games_folder.unused_path(now))
        game = Game(now, seed_or_fresh(seed), switches, own_dice, switches != standard(), id=os.urandom(4).hex())
    live = modes.is_live(plain, sys.stdout)
    game.chosen_pace = pace or game.chosen_pace
    # A pipe ignores the saved pace, so that a script's answers always meet the same questions.
    pace = (game.chosen_pace if sys.stdin.isatty() else pace) or Pace.GUIDED
    is_asked_for = bool(path or new or seed is not None or own_dice or rules)
    autosave = Autosave(game, file, can_ask=sys.stdin.isatty(), is_tentative=not (opened or is_asked_for))
    try:
        opening = [*(Paragraph(each, LOUD) for each in news), *(() if opened else autosave.save())]
        session = Session(game, autosave, pace, _log_page, is_live=live)
        _run(session, Screen(plain=not live), opening, is_new=not opened, live=live)
    finally:
        autosave.file.close()


def _existing(path: Path | None, new: bool) -> tuple[Opened | None, list[str]]:
    """The game to resume, if any, and what the player should know about its file."""
    if path is None:
        return (None, []) if new else _latest()
    if path == STANDARD_STREAM:
        raise BadInput("A game is kept in a file, so give a name in place of -")
    if not os.path.lexists(path):
        return None, []
    if new:
        raise BadInput(f"{path}: already exists, and --new never replaces a game; give another name")
    file, game = opened = open_game(path)
    if game.put_aside:
        file.close()
        again = command_line("games reopen", file.path)
        raise Failure(f"{path}: you {game.put_aside} this game. To take it up again: {again}")
    try:
        saved = games_folder.SavedGames()
    except Failure:  # a game with a file of its own does not need the games folder
        return opened, []
    if not (game.ending or saved.is_latest(path)):
        games_folder.remember(file.path, is_opened=True)
    further = saved.further_copy(path)
    return opened, [say("game-file", "left-behind", path=further)] if further else []


def _latest() -> tuple[Opened | None, list[str]]:
    saved = games_folder.SavedGames()
    news = [notices.missing(path)] if (path := saved.missing()) else []
    news += data_folder.old_folder_notice()
    if not (found := saved.resume(warn=complain)):
        return None, news
    opened, copies = found
    return opened, [*news, notices.copies(opened.file.path, copies)] if copies else news


def _run(session: Session, screen: Screen, news: Sequence[Block], *, is_new: bool, live: bool) -> None:
    game, autosave = session.game, session.autosave
    opening = [*news, *session.recap()]
    try:
        if not live:
            screen.show(Paragraph(_say("new-game" if is_new else "resuming", name=autosave.file.path.name), QUIET))
            if is_new and game.steps:
                screen.show(*transcript.decision(game.steps[0].events))
        modes.run(session, screen, live=live, notice=opening)
    except (KeyboardInterrupt, Stopped):
        _sign_off(session, screen, live=live)
        raise
    _sign_off(session, screen, live=live)


def _sign_off(session: Session, screen: Screen, *, live: bool) -> None:
    """The live screen is erased on leaving, so print his last orders again, and then how to go on."""
    game, autosave = session.game, session.autosave
    if autosave.is_tentative:
        screen.unwrapped(_say("not-kept"))
        return
    if live and game.table.turn:
        last_orders = this_turn.blocks(this_turn.parts_of(game), screen.width)
        screen.show(*table_screen.standing(game, screen.width), *last_orders)
        if game.table.winner:
            screen.show(*table_screen.ending(game, session.results))
    if not autosave.is_saved:
        screen.unwrapped(f"{NOT_SAVED}.")
        return
    command = "log" if game.table.winner else "play"
    screen.unwrapped(_say(f"saved-for-{command}", command=command_line(command, autosave.file.path)))


def _log_page(game: Game) -> list[Block]:
    from diaz_assist.reports.log import log_page  # late: the first screen need not wait for it

    return log_page(game)
