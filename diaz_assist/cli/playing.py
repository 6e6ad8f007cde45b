"""`diaz play`: find or start the game, then hand it to the session."""

import os
from datetime import datetime
from pathlib import Path

from diaz_assist.cli.output import complain
from diaz_assist.errors import BadInput
from diaz_assist.game.game import Game
from diaz_assist.model.market import seed_or_fresh
from diaz_assist.model.switches import standard
from diaz_assist.storage import games_folder, house_rules
from diaz_assist.storage.game_file import GameFile, Opened, open_game
from diaz_assist.terminal.console import connect
from diaz_assist.terminal.session import Session


def _existing(path: Path | None, new: bool) -> Opened | None:
    if path is None:
        return None if new else games_folder.unfinished(warn=complain)
    if not os.path.lexists(path):
        return None
    if new:
        raise BadInput(f"{path}: already exists, and --new never replaces a game; give another name")
    return open_game(path)


def play(path: Path | None, *, new: bool, seed: int | None, own_dice: bool, rules: Path | None, plain: bool) -> None:
    switches = house_rules.load(rules)
    if opened := _existing(path, new):
        file, game = opened
        for flag, differs in (
            ("--seed", seed not in (None, game.seed)),
            ("--own-dice", own_dice and not game.own_dice),
            ("--rules", rules and switches != game.rules),
        ):
            if differs:
                file.close()
                how = "give a new file name" if path else "add --new"
                raise BadInput(f"{file.path}: {flag} cannot change a game under way; drop it to resume, or {how}")
    else:
        now = datetime.now().astimezone().replace(microsecond=0)
        file = GameFile(path or games_folder.unused_path(now))
        game = Game(now, seed_or_fresh(seed), switches, own_dice, switches != standard())
    with connect(plain) as (screen, prompter):
        Session(game, file, screen, prompter).run(new=not opened)
