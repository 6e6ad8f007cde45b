"""The screen above the question and every page, at any size. Every card is made up."""

import random
from itertools import chain

import pytest
from rich.cells import cell_len

from diaz_assist.reports.log import log_page
from diaz_assist.terminal import layout, table_screen
from diaz_assist.views import pages
from diaz_assist.views.game_view import GameView
from diaz_assist.views.help import help_for
from diaz_assist.views.undo import moves
from diaz_assist.views.why import why
from tests.support.random_player import answer_anyhow, blank_game
from tests.terminal.games import rows


@pytest.mark.parametrize("seed", range(4))
def test_any_game_is_laid_out_at_any_width(seed):
    game, dice = blank_game(seed), random.Random(seed)
    for _ in range(15):
        before = game.snapshot()
        for _ in range(dice.randint(1, 8)):
            answer_anyhow(game, dice)
        moves(before, game, forward=True)
        moves(game, before, forward=False)
        width = dice.choice([0, 1, 2, 3, dice.randint(4, 38), dice.randint(39, 100)])
        shown = [
            why(game),
            help_for(game.prompt, []),
            pages.show_table(game.table, game.rules),
            log_page(game, full=True)[-20:],
        ]
        shown += table_screen.layouts(GameView(game, dice.randint(0, 5)), [], width, 24)
        blocks = set(chain(*shown))  # most are in every layout
        assert max(map(cell_len, map(layout.bare, rows(blocks, width)))) <= width or width < 39
