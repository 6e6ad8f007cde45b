"""Pages on the live screen."""

import pytest

from tests.support.terminal import DOWN, ESCAPE, PAGE_DOWN, PAGE_UP, RIGHT, UP
from tests.terminal.quiz import Quiz


@pytest.fixture
def page(emulate):
    return emulate(Quiz(), (40, 20)).click("help", "Help 1.", "Help 19.")


def top(terminal):
    return terminal.screen.display[0].strip()


@pytest.mark.parametrize(
    ("keys", "first"),
    [(DOWN * 2 + UP, 2), (UP, 1), (PAGE_DOWN, 19), (" ", 19), (RIGHT, 19), (PAGE_DOWN + PAGE_UP, 1), (" " * 9, 42)],
)
def test_it_scrolls_by_key(page, keys, first):
    assert top(page.press(keys)) == f"Help {first}."


def test_it_scrolls_and_closes_by_click(page):
    assert [top(page.click(word)) for word in ("down", "down", "up")] == ["Help 19.", "Help 37.", "Help 19."]
    assert top(page.press("\x1b[<65;5;5M" * 2)) == "Help 21."
    page.click("close", "Question 1")


@pytest.mark.parametrize("key", ["\r", ESCAPE, "\x7f", "?"])
def test_it_closes_without_an_answer(page, key):
    assert (page.press(key, "Question 1").line, page.conversation.taken) == (">", [])


def test_typing_closes_it_and_loses_no_letter(page):
    assert page.press("troop", "Question 1").line == "> troop"


def test_a_short_checklist_stays_under_the_table_until_escape(emulate):
    terminal = emulate(Quiz()).press("undo 10\r", "Card 1.", "Move 1.", "Move 10.", "Question 1")
    assert "Move" not in terminal.press(ESCAPE, "Card 1.").text


@pytest.mark.parametrize("moves", [17, 40])
def test_a_checklist_that_could_hide_the_table_is_a_page_and_the_table_follows_it(emulate, moves):
    terminal = emulate(Quiz()).press(f"undo {moves}\r", "Move 1.", "close")
    assert "Move" not in terminal.press(ESCAPE, "Card 1.", "Question 1").text


def test_news_that_is_too_long_for_the_window_comes_first_as_a_page_and_can_be_read_again(emulate):
    terminal = emulate(Quiz()).press("warn\r", "Warning 1.", "close").press(ESCAPE, "Warning 30.", "Question 1")
    assert "Warning 1." not in terminal.text
    terminal.click("more above", "Warning 1.").press(ESCAPE, "Question 1").press(PAGE_UP, "Warning 1.")
