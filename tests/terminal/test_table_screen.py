"""What the screen shows above the question. Every card is made up."""

import pytest

from diaz_assist.game.replay import Answered
from diaz_assist.terminal import layout, table_screen
from diaz_assist.views.blocks import LOUD
from diaz_assist.views.game_view import GameView
from tests.support.script import play, quick_game, say
from tests.terminal.games import rows


def screen(game, width=79, height=20, new_events=0):
    """The fullest layout that fits."""
    forms = (rows(blocks, width) for blocks in table_screen.layouts(GameView(game, new_events), [], width, height))
    return next(form for form in forms if len(form) <= height)


def lines(game, **size):
    return [" ".join(layout.bare(row).split()) for row in screen(game, **size)]


def test_the_market_is_pictured_only_while_he_buys():
    game = quick_game("Your turn > done")
    assert lines(game)[-4:-1] == ["0 1 2 4 8 16", "Top 5+4 cost 2 · · ■ · · ·", "Bottom 1+4 cost 2 · · ■ · · ·"]
    assert not any("■" in line for line in lines(play(game, "Top card > enterprise", "Bottom card > enterprise")))


def test_each_order_is_beside_its_card_and_only_the_newest_is_bright():
    game = quick_game("Your turn > done", "Top card > enterprise")
    shown = screen(
        game, new_events=len([item for item in say(game, "partner 1 loyalty") if not isinstance(item, Answered)])
    )
    top, bottom = (next(row for row in shown if layout.bare(row).startswith(name)) for name in ("Top", "Bottom"))
    assert " ".join(layout.bare(top).split()).endswith("Enterprise ➜ Discard it. no Prestige")
    assert [span.text for span in (*top, *bottom) if span.style == LOUD] == ["Add it to his tableau."]


def test_an_empty_slot_keeps_its_row():
    top, bottom = (
        line
        for line in lines(quick_game("Your turn > done", "Top card > empty", "Bottom card > enterprise"))
        if " cost 2" in line
    )
    assert "He gets nothing" in top
    assert "Discard it" in bottom


def test_a_label_grows_only_to_tell_two_cards_apart():
    game = quick_game("Your turn > done", "Top card > partner, 1 loyalty", "Bottom card > empty")
    assert [card.label for card in game.table.his()] == ["Partner"]
    play(game, "Your turn > done", "Top card > partner, 1 outrage", "Bottom card > empty")
    assert [card.label for card in game.table.his()] == ["Loyalty Partner", "Outrage Partner"]
    play(game, "Your turn > done", "Top card > partner, 1 outrage", "Bottom card > empty")
    assert [card.label for card in game.table.his()] == [
        "Loyalty Partner",
        "Outrage Partner (turn 2)",
        "Outrage Partner (turn 3)",
    ]


def test_reminders_fold_after_the_first_turns():
    game = quick_game("Your turn > done", "Top card > enterprise", "Bottom card > enterprise", "Your turn > done")
    assert "➜ Restore the Market. Take your income." in lines(game)
    play(game, "Top card > enterprise", "Bottom card > enterprise", "Your turn > done")
    assert "➜ Restore. Income." in lines(game)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("79 federal court, 1 loyalty", "Federal Court #79"),
        ("41 Cananea: mine", "Cananea #41"),
        ("113 black, creel's land law, by text", "Creel's Land Law #113"),
        ("7 enterprise", "Enterprise #7"),
    ],
)
def test_a_card_goes_by_the_best_name_that_was_given(line, name):
    (top,) = (each for each in lines(quick_game("Your turn > done", f"Top card > {line}")) if each.startswith("Top "))
    assert name in top


def test_his_topple_is_marked_as_our_ruling():
    assert "Bull-Bear pile. † our ruling" in " ".join(lines(quick_game("Your turn > done", "Top card > topple, bull")))
