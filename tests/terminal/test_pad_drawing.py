"""How any pad is drawn and ticked, whatever is on it."""

import pytest

from tests.support.terminal import DOWN, LEFT, RIGHT, UP, click_at
from tests.terminal.quiz import PadQuiz


@pytest.fixture(params=[(80, 24), (40, 20)])
def pad(emulate, request):
    return emulate(PadQuiz(), request.param)


def test_a_tick_shows_without_colour_and_apart_from_the_mark(pad):
    pad.click("troop", "✓troop").press(RIGHT, "[enterprise]", "✓troop").press(RIGHT, "[✓troop]")


def test_no_tick_or_mark_moves_a_word(pad):
    def places(*words):
        return [pad.place_of(word) for word in ("enterprise", "troop", "name", "back", "help", *words)]

    before = places()
    assert pad.click("troop", "Prestige") and places() == before
    before = places("loyalty", "command", "anarchy", "yours")
    pad.click("loyalty").click("command")
    for _ in range(11):
        pad.press(RIGHT)
        assert places("loyalty", "command", "anarchy", "yours") == before


def test_the_mark_stays_after_a_tick_and_moves_by_row_and_column(pad):
    pad.press(f"{RIGHT * 2}\r", "[✓troop]").press(DOWN, "[loyalty]").press(f"{RIGHT}\r", "[✓command]")
    pad.press(DOWN, "[anarchy]").press(LEFT, "[pax]").press(UP, "[loyalty]").press(f"{DOWN * 2}\r")
    assert (pad.conversation.ticked, pad.conversation.taken) == ({"troop", "command"}, ["closed"])


def test_enter_alone_closes_no_card(pad):
    assert pad.click("troop").press("\r\r").conversation.taken == []


def test_ticks_are_never_slowed(pad):
    pad.click("troop")
    for word in ("loyalty", "pax", "pax", "command"):
        pad.press(click_at(*pad.place_of(word)), after=0)
    assert pad.conversation.ticked == {"troop", "loyalty", "command"}


def test_a_double_click_on_a_kind_ticks_it_once(pad):
    pad.click("troop").press(click_at(*pad.last_click), "✓troop", after=0.3)


def test_a_number_needs_no_typing(pad):
    pad.click("number", "Its number").click("4").click("2").click("erase").click("1")
    assert pad.line == "> 41"
    assert (pad.click("ok").line, pad.conversation.filled) == (">", {"number": "41"})


def test_a_number_is_given_by_the_arrows_too(pad):
    pad.click("number").press(RIGHT * 5, "[1]").press(f"\r{RIGHT}\r{LEFT * 2}", "[name]")
    assert pad.line == "> 12"


def test_a_name_is_typed_on_the_line(pad):
    pad.click("name", "Its name").press("El Oro", "enterprise").press("\r")
    assert (pad.conversation.filled, pad.conversation.taken) == ({"name": "El Oro"}, [])


def test_a_line_is_still_taken_while_the_number_is_wanted(pad):
    assert pad.click("number").press("41 troop\r").conversation.taken == ["41 troop"]


def test_in_a_small_window_every_row_passes_before_the_card_can_be_closed(emulate):
    quiz = PadQuiz()
    quiz.view = ()
    pad = emulate(quiz, (40, 7)).click("troop", "Prestige")
    assert not pad.place_of("yours")
    pad.click("see the rest", "enterprise", "yours").click("enterprise", "Prestige")
    pad.click("see the rest").click("yours")
    assert pad.conversation.taken == ["closed"]
