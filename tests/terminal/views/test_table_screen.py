"""What the screen shows above the question. Every card is made up."""

from collections import Counter

import pytest

from bench.games import long_game
from diaz_assist.game.replay import Answered
from diaz_assist.terminal.screen import layout
from diaz_assist.terminal.views import status, table_screen
from diaz_assist.terminal.views.blocks import LOUD, Paragraph
from tests.support.script import play, quick_game


def rows(blocks, width):
    return [row for block in blocks for row in layout.rows(block, width)]


def screen(game, width=79, height=20, new_events=0):
    """The fullest layout that fits."""
    forms = (rows(blocks, width) for blocks in table_screen.layouts(game, new_events, [], width, Counter()))
    return next(form for form in forms if len(form) <= height)


def lines(game, **size):
    return [" ".join(layout.bare(row).split()) for row in screen(game, **size)]


def test_the_market_is_pictured_only_while_he_buys():
    game = quick_game("Your turn > done")
    assert lines(game)[-4:-1] == ["0 1 2 4 8 16", "Top 5+4 cost 2 · · ■ · · ·", "Bottom 1+4 cost 2 · · ■ · · ·"]
    assert not any("■" in line for line in lines(play(game, "Top card > enterprise", "Bottom card > enterprise")))


def test_each_order_is_beside_its_card_and_only_the_newest_is_bright():
    game = quick_game("Your turn > done", "Top card > enterprise")
    shown = screen(game, new_events=len([item for item in game.answer("p l") if not isinstance(item, Answered)]))
    top, bottom = (next(row for row in shown if layout.bare(row).startswith(name)) for name in ("Top", "Bottom"))
    assert " ".join(layout.bare(top).split()).endswith("Enterprise ➜ Discard it. no Prestige")
    assert [span.text for span in (*top, *bottom) if span.style == LOUD] == ["Add it to his tableau."]


def test_a_notice_that_is_too_long_for_the_window_says_so():
    notice = [Paragraph(f"Move {nth}.") for nth in range(30)]
    blocks = next(each for each in table_screen.layouts(quick_game(), 0, notice, 79, Counter()) if len(each) <= 20)
    assert [blocks[0].text, blocks[-1].text] == ["More above: make the window taller.", "Move 29."]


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


def test_your_row_appears_once_anything_is_known():
    game = quick_game()
    assert not any(line.startswith("You ") for line in lines(game))
    play(game, "Your turn > topple bull", "start the Toppling > yes", "own points > none", "Your Loyalty > 3")
    assert "You 3 ? ? ?" in [line.replace(" (not sure)", "") for line in lines(game)]


def test_an_enterprise_shows_its_type_and_district():
    game = quick_game("Your turn > add Cananea 2 cubes, Gold Mine 1 cube")
    cards = {card.id: card.changed(districts=["sonora"], enterprise_types=["mine"]) for card in game.table.yours()}
    game.progress = game.progress._replace(table=game.table._replace(cards=cards))
    text = "\n".join(lines(game))
    assert "Cananea 2 cubes, Mine in Sonora" in text
    assert "Gold Mine 1 cube, in Sonora" in text


@pytest.mark.parametrize(("width", "height"), [(79, 20), (79, 12), (39, 16)])
def test_every_card_is_shown_or_counted(width, height):
    game, _ = long_game(2, 30)
    shown = lines(game, width=width, height=height)
    hidden = sum(int(line.partition(" more:")[0].split()[-1]) for line in shown if " more:" in line)
    tableaus = status.Tableaus.of(game.table)
    labels = [line.text.split("  ")[0] for line in (*tableaus.his, *tableaus.yours) if line.is_cropped]
    cells = [cell for row in screen(game, width, height) for cell in layout.bare(row).split("  ")]
    assert len(labels) > 12
    assert len([cell for cell in cells if cell.strip() in labels]) + hidden == len(labels)
