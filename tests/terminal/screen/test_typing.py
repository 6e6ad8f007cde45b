"""Typing on the live screen, on a real pseudo-terminal. Every card is made up."""

import signal
import time

import pytest

pytest.importorskip("termios")

from diaz_assist.game import game_file
from tests.support.terminal import DOWN, LEFT, Terminal

CUT_WORD, CLEAR, HOME = "\x17", "\x15", "\x01"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def start(path, *flags):
    return Terminal("play", path, "--seed", 1, *flags).see("Your turn")


def saved(path):
    return game_file.read(path)[0]


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def test_the_cursor_is_where_the_next_letter_will_go(path):
    terminal = start(path)
    for keys, line, column in (("", ">", 2), ("add ", "> add", 6), ("銀山", "> add 銀山", 10)):
        assert (terminal.press(keys, line).line, terminal.screen.cursor.x) == (line, column)
    assert "Enter returns" in terminal.press(f"{CLEAR}?", "Enter returns").line


def test_a_card_is_completed_edited_and_read_before_enter(path):
    terminal = start(path).press("add Cananea 3 cubes, Banco 2 cubes\rdone\r", "Top card")
    terminal.press("tro\tanar\t", "> troop anarchy", "brings Anarchy")
    terminal.press(f"{CUT_WORD}2 com\t{HOME}Riders: ", '"Riders" · Troop · 2 Command · no Regime change')
    assert (terminal.line, terminal.screen.cursor.x) == ("> Riders: troop 2 command", len("> Riders: "))
    terminal.press("\r\r", "Can his").press(DOWN * 2, "> Banco").press("\r", "Put it on your Banco", "Bottom card")


def test_a_refused_line_is_kept_with_its_word_marked(path):
    terminal = start(path).press("done\rtroop outarge anarchy\r", "! outarge: did you mean outrage?")
    assert (terminal.line, terminal.marked) == ("> troop outarge anarchy", "outarge")
    assert "Top card" in saved(path).prompt.text
    terminal.press(f"{LEFT * 8}{CUT_WORD}outrage", "1 Outrage · brings Anarchy")
    assert (terminal.marked, "did you mean" in terminal.text) == ("", False)


def test_help_keeps_the_line_and_a_slip_of_undo_or_quit_can_be_rubbed_out(path):
    terminal = start(path).press("done\rtroop ?", "The card line").press("\r", "Top card", "> troop")
    terminal.press(f"{CLEAR}*", "> * undo").press("\x7f!", "> ! quit").press("\x7fempty\r", "Bottom card")
    terminal.press("*\r", "Undone", "Your turn").child.send("!\r")
    assert terminal.finish() == 0


def test_a_slow_or_unknown_sequence_types_nothing(path):
    terminal = start(path).press("do", "> do")
    for byte in "\x1b[1;5D":
        terminal.child.send(byte)
        time.sleep(0.15)  # longer than prompt_toolkit waits for the rest of a sequence
    terminal.press("\x1b[27;5;101~\x1bOp\x1b]11;rgb:0/0/0\ane", "> done").press("\r", "Top card")


@pytest.mark.parametrize("newline", ["\r", "\r\n"])
def test_a_paste_of_several_lines_is_one_line_that_waits_for_enter(path, newline):
    terminal = start(path).press(pasted(f"note Rails{newline}are dear{newline}"), "dear")
    assert (terminal.line, saved(path).is_untouched) == ("> note Rails are dear", True)
    terminal.press("\r", "Note: Rails are dear")


def test_lines_typed_ahead_answer_in_turn_but_none_gets_past_a_refusal(path):
    start(path).press("done\rempty\rzebra\rempty\rdone\r", "Bottom card", "> zebraemptydone", "!")
    assert "Bottom card" in saved(path).prompt.text


def test_keys_need_their_spaces_and_enter(path):
    terminal = start(path).press("d", "> d").press("\rtcm\r", "Top card", "put spaces between them")
    assert terminal.marked == "tcm"


def test_one_key_answers_at_once_and_is_remembered_until_it_is_turned_off(path):
    terminal = start(path, "--one-key").press("d", "Top card").press("ec", "Enterprise · 1 Command")
    terminal.press("\rn\r", "Turn 2").child.send("q")
    assert terminal.finish() == 0
    terminal = start(path).press("r", "Which Regime").press("m", "Turn 2 · Martial Law")
    terminal.child.send("q")
    assert terminal.finish() == 0
    terminal = start(path, "--no-one-key").press("regime anarchy\r", "Turn 2 · Anarchy")
    terminal.child.send("quit\r")
    assert terminal.finish() == 0
    assert not saved(path).one_key


@pytest.mark.parametrize(
    ("arguments", "question"),
    [("resolve", "What did he buy"), ("cards add", "card's number"), ("--plain", "Which Regime")],
)
def test_sigterm_ends_the_other_dialogues_too(arguments, question):
    terminal = Terminal(*arguments.split()).see(question).press("41", "41")
    terminal.child.kill(signal.SIGTERM)
    assert terminal.finish() == 128 + signal.SIGTERM or terminal.child.signalstatus == signal.SIGTERM
