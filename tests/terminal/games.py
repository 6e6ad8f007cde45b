"""Games to put on a screen. Every card is made up."""

import random

from diaz_assist.game.game_file import GameFile
from diaz_assist.pace import Pace
from diaz_assist.session.at_the_table import Session
from diaz_assist.session.autosave import Autosave
from diaz_assist.terminal import layout
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import quick_game

HIS = "Granja", "Gazette", "Riders", "Editor", "Finca", "Banker"
YOURS = "Cananea", "Banco", "Yaqui", "Rancho", "Hilos", "Notary"
SIX_A_SIDE = """
    Your turn    > add Cananea 3 cubes, Banco 2 cubes, Yaqui 2 cubes 1 unrest, Rancho 1 cube, Hilos 0 cubes
    Your turn    > add partner Notary 1 loyalty
    Your turn    > done
    Top card     > Granja: enterprise, 1 loyalty
    Bottom card  > Gazette: partner, 1 outrage
    Your turn    > done
    Top card     > Riders: troop, 1 command, martial law
    Is your      > Cananea
    Bottom card  > Editor: partner, 1 revolution, 1 loyalty during toppling
    Your turn    > jail him, only
    Your turn    > done
    Top card     > Finca: enterprise, 1 outrage
    Bottom card  > Banker: partner, 1 command
"""


def crowded_game():
    """Twelve cards of his, and four of yours."""
    turn = "Your turn > done", "Top card > partner, 1 command", "Bottom card > enterprise, 1 revolution"
    return quick_game("Your turn > add 銀山 2 cubes, Ranch 3 cubes 1 unrest, Bank 1 cube, Farm 1 cube", *turn * 6)


def random_game(seed, answers):
    game, dice = blank_game(seed), random.Random(seed)
    for _ in range(answers):
        answer_anyhow(game, dice)
    return game


def session_of(game, path):
    autosave = Autosave(game, GameFile(path), can_ask=True, is_tentative=False)
    return Session(game, autosave, game.chosen_pace or Pace.GUIDED)


def rows(blocks, width):
    return [row for block in blocks for row in layout.rows(block, width)]
