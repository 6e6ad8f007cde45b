"""Picking an answer with the arrows or a click."""

import pytest

from diaz_assist.dialogue.offers import Offer
from tests.support.terminal import DOWN, ESCAPE, LEFT, PAGE_DOWN, RIGHT, click_at
from tests.terminal.quiz import Quiz

MANY = [Offer(str(nth), f"{nth} Hacienda de San Juan") for nth in range(1, 31)]


@pytest.fixture
def terminal(emulate):
    return emulate(Quiz())


def test_nothing_is_marked_at_first_so_enter_decides_nothing(terminal):
    terminal.press("\r \r", "none loyalty two sides (or more) back help")
    assert terminal.conversation.taken == []


@pytest.mark.parametrize(
    ("keys", "marked", "taken"),
    [
        (RIGHT, "[none]", "none"),
        (RIGHT * 2, "[loyalty]", "1 loyalty"),
        (DOWN * 3, "[two sides]", "two sides"),
        (LEFT * 3, "[two sides]", "two sides"),
        (RIGHT * 6, "[none]", "none"),
        (RIGHT * 2 + LEFT, "[none]", "none"),
    ],
)
def test_the_arrows_move_the_mark_and_enter_takes_it(terminal, keys, marked, taken):
    terminal.press(keys, marked).press("\r", "Question 2")
    assert (terminal.conversation.taken, "[" in terminal.text) == ([taken], False)


def test_the_mark_moves_no_word(terminal):
    place = terminal.place_of("help")
    assert terminal.press(RIGHT * 2, "[loyalty]").place_of("help") == place


@pytest.mark.parametrize(("keys", "taken"), [("troop", ["troop"]), ("t\x7f", []), (ESCAPE, [])])
def test_typing_or_escape_takes_the_mark_away(terminal, keys, taken):
    terminal.press(RIGHT).press(keys).press("\r")
    assert terminal.conversation.taken == taken


def test_the_arrows_stay_in_a_line_that_has_been_begun(terminal):
    terminal.press(f"mine{RIGHT * 3}{LEFT}s\r")
    assert terminal.conversation.taken == ["minse"]


def test_a_click_takes_an_answer_at_once(terminal):
    terminal.click("loyalty", "Question 2").click("sides").click("more").click("back", "Question 3")
    assert terminal.conversation.taken == ["1 loyalty", "two sides"]


@pytest.mark.parametrize("size", [(50, 14), (20, 8)])
def test_a_click_on_anything_else_changes_nothing(emulate, size):
    terminal = emulate(Quiz([Offer("yes", "yes")]), size)
    before, buttons = terminal.text, {word: terminal.place_of(word) for word in ("yes", "back", "help")}
    on_buttons = {(x + nth, y) for word, (x, y) in buttons.items() for nth in range(-1, len(word) + 1)}
    for y in range(size[1]):
        terminal.press("".join(click_at(x, y) for x in range(size[0]) if (x, y) not in on_buttons))
        assert (terminal.conversation.taken, terminal.text) == ([], before)


def test_only_a_press_and_a_release_of_the_left_button_on_one_answer_is_a_click(terminal):
    x, y = terminal.place_of("none")
    press, release = f"\x1b[<0;{x + 1};{y + 1}M", f"\x1b[<0;{x + 1};{y + 1}m"
    dragged_off = press + f"\x1b[<0;{x + 10};{y + 1}m"
    for keys in (release, dragged_off, click_at(x, y, button=2), click_at(x, y, button=64)):
        terminal.press(keys, "Question 1")


def test_a_click_that_was_aimed_at_the_last_question_changes_nothing(terminal):
    none, loyalty = (click_at(*terminal.place_of(word)) for word in ("none", "loyalty"))
    terminal.press(none + loyalty, "Question 2").press(f"troop\r{loyalty}", "Question 3")
    press, release = loyalty.split("M")
    terminal.press(f"{press}M").press("topple\r", "Question 4").press(release)
    assert terminal.conversation.taken == ["none", "troop", "topple"]


def test_a_click_during_a_slow_answer_changes_nothing(terminal, monkeypatch):
    quiz, click = terminal.conversation, click_at(*terminal.place_of("none"))
    monkeypatch.setattr(quiz, "take", lambda typed: (terminal._pipe.send_text(click), Quiz.take(quiz, typed))[1])
    terminal.press("troop\r", "Question 2")
    assert quiz.taken == ["troop"]


def test_a_double_click_answers_one_question(terminal):
    click = click_at(*terminal.place_of("none"))
    terminal.press(click, "Question 2").press(click, "Question 2", after=0.15).press(click, "Question 3", after=0.5)


@pytest.mark.parametrize("size", [(40, 20), (40, 8)])
def test_every_answer_of_a_long_list_is_reached_by_the_arrows(emulate, size):
    terminal = emulate(Quiz(MANY), size)
    for offer in MANY:
        terminal.press(RIGHT, "Question 1?", f"[{offer.label}]")
    terminal.press("\r")
    assert terminal.conversation.taken == ["30"]


@pytest.mark.parametrize("size", [(40, 20), (40, 8)])
def test_every_answer_of_a_long_list_is_reached_by_clicks(emulate, size):
    terminal = emulate(Quiz(MANY), size)
    for offer in MANY:
        for _ in MANY:
            if terminal.place_of(offer.label):
                break
            terminal.click("more answers")
        terminal.click(offer.label)
    assert terminal.conversation.taken == [str(nth) for nth in range(1, 31)]


def test_a_long_list_scrolls_under_its_question(emulate):
    emulate(Quiz(MANY), (40, 8)).press(PAGE_DOWN * 40, "Question 1?", "30 Hacienda", "help")


def test_notes_give_way_in_a_long_list_but_the_marked_one_shows(emulate):
    terminal = emulate(Quiz([offer._replace(note=f"{offer.word} cubes") for offer in MANY[:6]]), (40, 20))
    assert "cubes" not in terminal.text
    terminal.press(RIGHT * 2, "2 cubes")


def test_an_optional_question_is_skipped_by_its_offer_or_tab_but_not_by_enter_alone(emulate):
    terminal = emulate(Quiz([Offer("", "skip")], is_optional=True))
    terminal.press("\r", "Question 1").click("skip").press(f"{RIGHT}\r").press("\t")
    assert terminal.conversation.taken == ["", "", ""]
