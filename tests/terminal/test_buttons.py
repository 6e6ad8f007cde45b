"""Picking an answer with the arrows or a click."""

import pytest

from tests.support.terminal import DOWN, ESCAPE, LEFT, PAGE_DOWN, RIGHT, click_at
from tests.terminal.quiz import Quiz, button

MANY = [button(f"{nth} Hacienda de San Juan", str(nth)) for nth in range(1, 31)]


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
        (DOWN + RIGHT * 2, "[two sides]", "two sides"),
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
    terminal = emulate(Quiz([button("yes")]), size)
    before, buttons = terminal.text, {word: terminal.place_of(word) for word in ("yes", "back", "help")}
    on_buttons = {(x + nth, y) for word, (x, y) in buttons.items() for nth in range(-2, len(word))}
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


@pytest.mark.parametrize("after", [0.1, 0.25, 0.49])
@pytest.mark.parametrize("beside", [0, 1, -1])
def test_a_double_click_answers_one_question(terminal, after, beside):
    x, y = terminal.place_of("none")
    terminal.press(click_at(x, y), "Question 2").press(click_at(x + beside, y), "Question 2", after=after)
    terminal.press(click_at(x, y), "Question 3", after=0.5)


def test_a_click_elsewhere_works_at_once(terminal):
    terminal.click("none").press(click_at(*terminal.place_of("loyalty")), "Question 3", after=0)


def test_a_click_in_urxvts_encoding_works(terminal):
    x, y = terminal.place_of("none")
    terminal.press(f"\x1b[32;{x + 1};{y + 1}M\x1b[35;{x + 1};{y + 1}M", "Question 2")


def test_a_refusal_that_wants_another_answer_clears_the_line(terminal):
    assert terminal.press("ranch\r", "Say which").press("2\r").conversation.taken == ["2"]


@pytest.mark.parametrize("size", [(40, 20), (40, 8)])
def test_every_answer_of_a_long_list_is_reached_by_the_arrows(emulate, size):
    terminal = emulate(Quiz(MANY), size)
    for offer in MANY:
        terminal.press(RIGHT, "Question 1?", f"[{offer.word}]")
    terminal.press("\r")
    assert terminal.conversation.taken == ["30"]


@pytest.mark.parametrize("size", [(40, 20), (40, 8)])
def test_every_answer_of_a_long_list_is_reached_by_clicks(emulate, size):
    terminal = emulate(Quiz(MANY), size)
    for offer in MANY:
        for _ in MANY:
            if terminal.place_of(offer.word):
                break
            terminal.click("see the rest" if terminal.place_of("see the rest") else "to the top")
        terminal.click(offer.word)
    assert terminal.conversation.taken == [str(nth) for nth in range(1, 31)]


def test_a_long_list_scrolls_under_its_question(emulate):
    emulate(Quiz(MANY), (40, 8)).press(PAGE_DOWN * 40, "Question 1?", "30 Hacienda", "help")


def test_a_note_that_has_no_room_shows_once_it_is_marked(emulate):
    terminal = emulate(Quiz([offer._replace(note=f"{offer.does} cubes") for offer in MANY[:9]]), (40, 8))
    assert "cubes" not in terminal.text
    terminal.press(RIGHT * 2, "2 cubes")


def test_an_optional_question_is_skipped_by_its_offer_or_tab_but_not_by_enter_alone(emulate):
    terminal = emulate(Quiz([button("skip", "")], is_optional=True))
    terminal.press("\r", "Question 1").click("skip").press(f"{RIGHT}\r").press("\t")
    assert terminal.conversation.taken == ["", "", ""]
