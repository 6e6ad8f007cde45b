"""The lines of the two tableaus. Every card is made up."""

import re

import pytest

from diaz_assist.terminal import layout
from diaz_assist.terminal.tableau_columns import TableauColumns
from diaz_assist.views import tableaus
from tests.support.script import quick_game
from tests.terminal.games import crowded_game, rows


def lines(blocks, width):
    return [layout.bare(row) for row in rows(blocks, width)]


def columns(table):
    return TableauColumns.of(tableaus.his(table), tableaus.yours(table))


def whole(game, width):
    """In the fewest rows."""
    return lines(list(columns(game.table).whole(width))[-1], width)


def test_an_enterprise_shows_its_type_and_district():
    game = quick_game("Your turn > add Cananea 2 cubes, mine, in sonora", "Your turn > add Gold Mine 1 cube, in sonora")
    assert whole(game, 39)[-2:] == ["Cananea    2 cubes, Mine in Sonora", "Gold Mine  1 cube, in Sonora"]


def test_a_line_that_is_too_long_loses_only_what_decides_no_order():
    game = quick_game("Your turn > add Cananea 2 cubes, 1 unrest, mine, in chihuahua")
    assert whole(game, 39)[-1] == "Cananea  2 cubes, 1 Unrest…"


@pytest.mark.parametrize("width", [20, 39, 59, 60, 79, 100])
@pytest.mark.parametrize("name", ["Oro", "Compañía Minera Norte", "Compañía Minera Fundidora Afinadora Monterrey"])
def test_a_name_cubes_unrest_and_a_troop_are_never_cut(width, name):
    game = quick_game(
        f"Your turn > add {name} 12 cubes, 3 unrest, mine, in chihuahua",
        "Your turn > done",
        "Top card > Hacienda Encinillas: ranch, 2 revolution, 1 command, in chihuahua, red",
        "Bottom card > troop",
        "Is your > yes",
        "Your turn > 2 unrest on Encinillas",
    )
    words = re.findall(r"\w+", " ".join(whole(game, width)))
    assert set(words) >= {*name.split(), "12", "cubes", "3", "his", "Hacienda", "Encinillas"}
    assert (words.count("Unrest"), words.count("Troop")) == (2, 2)


def test_his_troop_on_a_card_that_is_not_listed_always_says_where_it_is():
    game = quick_game("Your turn > done", "Top card > troop, 1 command", "Where can it go > yours")
    assert whole(game, 39)[1:3] == ["Troop", "  Command, on your unlisted Enterprise"]


@pytest.mark.parametrize("width", [79, 39])
def test_every_card_is_shown_or_counted(width):
    table = crowded_game().table
    labels, shortened = [card.label for card in table.cards.values()], list(columns(table).shortened(width, 24))
    assert len(shortened) > 3
    for blocks in shortened:
        text = "\n".join(lines(blocks, width))
        shown = [cell for cell in re.split(r"\n|  +", text) if cell in labels]
        assert len(shown) + sum(map(int, re.findall(r"(\d+) not shown:", text))) == 16
