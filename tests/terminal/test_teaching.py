"""Teaching and editing the deck by clicks, on a real pseudo-terminal. Every card is made up."""

import pytest

from diaz_assist.deck import deck_file

pytest.importorskip("termios")
from tests.support.terminal import Terminal, click_at


def cards(*arguments):
    return Terminal("cards", *arguments, PROMPT_TOOLKIT_NO_CPR="1")


def leave(terminal, keys):
    terminal.child.send(keys)
    return terminal.finish()


def test_three_clicks_save_the_first_missing_card_and_move_on_to_the_next(diaz):
    for number in 1, 2, 4:
        diaz("cards", "add", number, "troop")
    terminal = cards("add").see("3 of 220", "Card #3")
    terminal.click("partner", "outrage").click("outrage", "✓").click("nothing else", "4 of 220", "Card #5")
    assert (deck_file.read()[3].kind, deck_file.read()[3].prestige) == ("partner", {"outrage": 1})
    assert leave(terminal, "quit\r") == 0
    assert "Saved 1 card." in terminal.child.before


@pytest.mark.parametrize(
    ("keys", "regime", "said"),
    [(lambda screen: click_at(*screen.place_of("save")), "anarchy", "Now:"), (lambda _: "\x04", None, "as it was")],
)
def test_an_edit_is_kept_only_when_it_is_saved(diaz, keys, regime, said):
    diaz("cards", "add", 41, "troop")
    terminal = cards("edit", 41).see("What should be different").click("anarchy")
    assert (leave(terminal, keys(terminal)), deck_file.read()[41].regime) == (0, regime)
    assert said in terminal.child.before
