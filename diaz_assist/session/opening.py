"""Finding or starting the game that the player asks for, and opening a session on it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.market import seed_or_fresh
from diaz_assist.core.rulebook.switches import Switches, standard
from diaz_assist.errors import BadInput, Failure
from diaz_assist.files import house_rules
from diaz_assist.game import game_file, games_folder, notices
from diaz_assist.game.game import Game
from diaz_assist.game.game_file import GameFile, Opened, open_game
from diaz_assist.pace import Pace
from diaz_assist.session.at_the_table import Session
from diaz_assist.session.autosave import Autosave
from diaz_assist.session.conversation import Response
from diaz_assist.shell import command_line
from diaz_assist.views import transcript
from diaz_assist.views.blocks import LOUD, Paragraph


class WhichGame(NamedTuple):
    """With nothing given, it is the latest unfinished game, or else a new one."""

    path: Path | None = None
    new: bool = False
    seed: int | None = None
    own_dice: bool = False
    rules: Path | None = None  # a level's name, or a file of house rules
    pace: Pace | None = None

    @property
    def is_particular(self) -> bool:
        return bool(self.path or self.new or self.seed is not None or self.own_dice or self.rules)


class Opening(NamedTuple):
    session: Session  # to be closed, which frees the game's file
    response: Response  # to be shown with the first question
    is_new: bool


def open_session(which: WhichGame, *, has_player: bool, warn: Callable[[Exception | str], None]) -> Opening:
    """`has_player` is false for a script, which cannot be asked what to do when a save fails.

    `warn` hears of each damaged game that is passed over. Raises `Failure` if the game cannot be opened.
    """
    rules = house_rules.load(which.rules)
    opened, news = _existing(which, warn)
    file, game = opened or _new_game(which, rules)
    try:
        if opened:
            _refuse_changes(which, rules, opened)
            news += notices.impossible_cards(game.table, game.rules)
        game.chosen_pace = which.pace or game.chosen_pace
        # A script ignores the saved pace, so that its answers always meet the same questions.
        pace = (game.chosen_pace if has_player else which.pace) or Pace.GUIDED
        autosave = Autosave(game, file, can_ask=has_player, is_tentative=not (opened or which.is_particular))
        blocks = [*(Paragraph(each, LOUD) for each in news), *(() if opened else autosave.save())]
        session = Session(game, autosave, pace)
        setup = [] if opened else transcript.decision(game.steps[0].events)
        response = Response(blocks=[*blocks, *session.warnings()], happened=setup, recap=session.recap())
    except BaseException:
        file.close()
        raise
    return Opening(session, response, is_new=not opened)


def _new_game(which: WhichGame, rules: Switches) -> Opened:
    now = game_file.now()
    game = Game(now, seed_or_fresh(which.seed), rules, which.own_dice, rules != standard(), id=os.urandom(4).hex())
    return Opened(GameFile(which.path or games_folder.unused_path(now)), game)


def _refuse_changes(which: WhichGame, rules: Switches, opened: Opened) -> None:
    file, game = opened
    for flag, differs in (
        ("--seed", which.seed not in (None, game.seed)),
        ("--own-dice", which.own_dice and not (game.own_dice or game.table.own_dice)),
        ("--rules", which.rules and rules != game.rules),
    ):
        if differs:
            how = "give a new file name" if which.path else "add --new"
            raise BadInput(f"{file.path}: {flag} cannot change a game under way; drop it to resume, or {how}")


def _existing(which: WhichGame, warn: Callable[[Exception | str], None]) -> tuple[Opened | None, list[str]]:
    """The game to resume, if any, and what the player should know about its file."""
    path = which.path
    if path is None:
        return (None, []) if which.new else _latest(warn)
    if path == Path("-"):
        raise BadInput("A game is kept in a file, so give a name in place of -")
    if not os.path.lexists(path):
        return None, []
    if which.new:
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


def _latest(warn: Callable[[Exception | str], None]) -> tuple[Opened | None, list[str]]:
    saved = games_folder.SavedGames()
    news = [notices.missing(path)] if (path := saved.missing()) else []
    if not (found := saved.resume(warn=warn)):
        return None, news
    opened, copies = found
    return opened, [*news, notices.copies(opened.file.path, copies)] if copies else news
