"""Typing on the live screen."""

import pytest

from tests.support.terminal import CLEAR_LINE, DOWN, ESCAPE, LEFT, RIGHT, UP, pasted
from tests.terminal.quiz import Quiz

HOME, DELETE, BACKSPACE, CUT_WORD = "\x01", "\x1b[3~", "\x7f", "\x17"
TILDE, FAMILY = "\N{COMBINING TILDE}", "\N{MAN}\N{ZERO WIDTH JOINER}\N{GIRL}"


@pytest.fixture
def terminal(emulate):
    return emulate(Quiz())


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        (f"mine{HOME}gold \x05 2", "gold mine 2"),
        (f"gold mine{CUT_WORD}{HOME}\x19", "minegold "),
        (f"gold{CLEAR_LINE}mine", "mine"),
        ("gold mine\x1bb\x0bbank", "gold bank"),
        (f"gold mine{HOME}\x1bd", " mine"),
        ("gold mine\x1b\x7f2", "gold 2"),
        ("gold mine\x1b[1;5Dx", "gold xmine"),
        (f"mine{HOME}\x04", "ine"),
        ("mine\x0f\x11\x12\x1b#", "mine"),
        (f"Pen{TILDE}a{LEFT * 2}x", f"Pexn{TILDE}a"),
        (f"n{TILDE}a{HOME}{RIGHT}x", f"n{TILDE}xa"),
        (f"Pen{TILDE}a{LEFT * 2}{DELETE}", "Pea"),
        (f"a{FAMILY}{LEFT}x", f"ax{FAMILY}"),
        (f"{TILDE}a{HOME}x", f"x{TILDE}a"),
        ("El\N{NO-BREAK SPACE}Oro", "El\N{NO-BREAK SPACE}Oro"),
        ("“El Oro?", "“El Oro?"),
        ("\x1bOt\x1bOq\x1bOk", "41+"),
        (pasted("Rails\tare dear?\r\n"), "Rails are dear?"),
        (pasted("\x1b[31m"), "\\x1b[31m"),
    ],
)
def test_a_line_is_edited_as_in_a_shell_and_taken_as_typed(terminal, keys, taken):
    assert terminal.press(keys).conversation.taken == []
    assert terminal.press("\r").conversation.taken == [taken]


def test_the_cursor_is_where_the_next_letter_will_go(terminal):
    for keys, line, column in (("", ">", 2), ("add ", "> add", 6), ("銀山", "> add 銀山", 10)):
        assert (terminal.press(keys).line, terminal.screen.cursor.x) == (line, column)


def test_the_end_of_a_long_line_stays_in_view(terminal):
    assert terminal.press("mine " * 40 + "end").line.endswith("mine end")


def test_the_reading_shows_before_enter(terminal):
    terminal.press("troop", "> troop Read as troop").press(" zebra", "No such word.")


@pytest.mark.parametrize(
    ("typed", "completed"), [("tr", "troop "), ("t", "t"), ("troop o", "troop out"), ("mine", "mine")]
)
def test_tab_completes_as_far_as_the_words_agree(terminal, typed, completed):
    assert terminal.press(f"{typed}\t\r").conversation.taken == [completed]


def test_the_words_that_can_come_next_take_the_answers_place(terminal):
    terminal.press("troop ou", "Question 1? outrage outlaw > troop ou")


def test_a_refused_line_is_kept_with_its_word_marked_until_the_next_key(terminal):
    terminal.press("a zebra here\r", "! No such word.")
    assert (terminal.line, terminal.marked) == ("> a zebra here", "zebra")
    assert (terminal.press(LEFT).marked, "!" in terminal.text) == ("", False)


def test_lines_typed_ahead_answer_in_turn_but_none_gets_past_a_refusal(terminal):
    terminal.press("one\rtwo\nzebra\rfour\r", "> zebrafour")
    assert terminal.conversation.taken == ["one", "two"]


def test_up_recalls_earlier_lines(terminal):
    terminal.press("one\r").press("two\r")
    assert [terminal.press(key).line for key in (UP, UP, DOWN, DOWN)] == ["> two", "> one", "> two", ">"]


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        ("", "troop"),
        (" outrage", "troop outrage"),
        (f"{BACKSPACE * 3}ap", "trap"),
        (f"{LEFT}{RIGHT}{RIGHT}s", "troops"),
        ("topple", "topple"),
        (RIGHT, "none"),
    ],
)
def test_back_returns_its_line_to_edit_or_to_replace(terminal, keys, taken):
    assert terminal.press("troop\rback\r", "Question 1", "loyalty").line == "> troop"
    assert terminal.press(f"{keys}\r").conversation.taken == [taken]


@pytest.mark.parametrize("newline", ["\r", "\n", "\r\n", "\N{LINE SEPARATOR}"])
def test_a_paste_of_several_lines_is_refused(terminal, newline):
    terminal.press(pasted(f"orange steals gold{newline}troop 1 outrage"), "2 lines").press("\r")
    assert (terminal.line, terminal.conversation.taken) == (">", [])


def test_a_paste_beyond_the_longest_line_is_refused(terminal):
    assert terminal.press(pasted("x" * 501), "at most 500 characters").line == ">"


def test_a_question_mark_on_an_empty_line_is_help(terminal):
    terminal.press("?", "Help 1.")


def test_a_letter_after_the_escape_key_is_typed(terminal):
    assert terminal.press(ESCAPE).press("done").line == "> done"


def test_ctrl_d_on_an_empty_line_quits(terminal):
    assert terminal.press("\x04").conversation.taken == ["quit"]
