"""The live screen, as a terminal shows it. Every card is made up."""

import os
import signal
import sys

import pytest

if os.name != "posix":
    pytest.skip("needs a POSIX terminal", allow_module_level=True)

import termios

from diaz_assist.game import game_file
from tests.support.program import DIAZ
from tests.support.terminal import PAGE_DOWN, PAGE_UP, Terminal

SIZES = [(80, 24), (40, 20)]
WIDE = "銀山の鉱山"
GUIDED = "--pace", "guided", "--one-key"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def play(path, *flags, **options):
    return Terminal("play", path, "--seed", 1, *flags, **options)


@pytest.fixture
def long_game(diaz, path):
    """Twelve cards of his, and four of yours."""
    script = [
        f"Your turn > add {WIDE}二 2 cubes, Ranch 3 cubes 1 unrest, Bank 1 cube, partner Editor 1 loyalty",
        "Your turn > done",
        f"Top card > {WIDE}: enterprise, 1 loyalty",
        "Bottom card > partner, 1 outrage",
        *["Your turn > done", "Top card > partner, 1 command", "Bottom card > enterprise, 1 revolution"] * 5,
    ]
    assert diaz("play", path, "--seed", 1, "--plain", "--pace", "quick", script=script).status == 0
    return path


@pytest.mark.parametrize("size", SIZES)
def test_a_quick_turn(path, size):
    terminal = play(path, size=size).see("You go first", "Your turn.")
    terminal.press("\rdone\r", "Top card?").press("troop command martial law", "Troop · 1 Command · brings Martial Law")
    terminal.press("\radd ", "Cananea 2 cubes").press("Mine 2 cubes\r", "go on your Mine")
    terminal.press("yes\r", "Troop ➜ Put it on your Mine", "Bottom card").press(
        "enterprise\r", "Turn 2", "Enterprise ➜ Discard it."
    )
    terminal.child.send("q\r")
    assert terminal.finish() == 0
    assert all(text in terminal.scrollback for text in ("Put it on your Mine", "Go on with"))
    play(path, size=size).see("Mine 2 cubes, his Troop", "Your turn.").child.close(force=True)


def test_a_long_tableau_is_whole_at_80_by_24(long_game):
    terminal = play(long_game).see("Turn 7", "[Loyalty]", "Partner ➜ Add it", "Enterprise ➜ Add it", "help")
    assert all(card.label in terminal.text for card in game_file.read(long_game)[0].table.cards.values())
    terminal.child.close(force=True)


@pytest.mark.parametrize("size", SIZES)
def test_the_question_and_its_keys_are_never_given_up(long_game, size):
    terminal = play(long_game, size=size).see("Your turn.", "done", "help")
    terminal.press("done\r", "Top card", "enterprise", "empty").press(
        "o e u", "Top card", "kills", "> o e u", "1 Unrest"
    )
    terminal.press("\r", "Can his card hit your Ranch", "1 Ranch", f"2 {WIDE}二", "9 his", "none")
    terminal.child.close(force=True)


def test_a_crowded_screen_keeps_your_latest_orders_and_every_card(long_game):
    terminal = play(long_game).see("Your turn.").press("headline anarchy, strife white red, bull\r", "Faction colours")
    terminal.press("white " * 12 + "\r", "Your turn.", "Apply your Headline", "now Anarchy")
    assert all(card.label in terminal.text for card in game_file.read(long_game)[0].table.cards.values())
    terminal.child.close(force=True)


def test_a_list_that_is_too_long_scrolls_under_its_question(long_game):
    terminal = (
        play(long_game, size=(40, 12)).see("Your turn.").press("a\rk ", "What did you do", f"1 {WIDE}", "show more")
    )
    terminal.press(PAGE_DOWN * 9, "What did you do", "12 ", "> k").child.close(force=True)


def test_wide_characters_keep_the_columns_straight(path):
    terminal = (
        play(path)
        .see("Your turn.")
        .press(f"add Bank 1 cube\rdone\r{WIDE}: enterprise, 1 loyalty\renterprise\r", "Turn 2", WIDE)
    )
    rows = [terminal.screen.buffer[row] for row in range(24)]
    starts = {
        next(x for x in range(36, 80) if row[x].data.strip())
        for row, text in zip(rows, terminal.screen.display, strict=True)
        if "Bank" in text
    }
    heading = next(text for text in terminal.screen.display if "Yours" in text)
    assert starts == {heading.index("Yours")}
    terminal.child.close(force=True)


def test_it_survives_a_resize_in_mid_line(long_game):
    terminal = play(long_game).see("Your turn.").press("done\rtroop", "> troop")
    terminal.resize(40, 20)
    terminal.see("Top card", "> troop", "Turn 7")
    terminal.resize(100, 40)
    terminal.see("> troop", "[Loyalty]", "Yours").child.close(force=True)


def test_the_log_and_help_scroll_and_take_no_answer(long_game):
    terminal = play(long_game, size=(40, 20)).see("Your turn.").press("log\r", "Enter returns", "Turn 6")
    terminal.press(PAGE_UP * 20, "Pax Porfiriana against").press("d\r", "Your turn.")
    terminal.press("done\r?", "The card line").press(" " * 20, "At any question").press("e\r", "Top card")
    assert "> e" not in terminal.text
    terminal.child.close(force=True)


def test_a_guided_turn_and_the_pace_is_remembered(path):
    terminal = play(path, *GUIDED).see("Which Regime?")
    for keys, prompt in [
        ("p", "Your turn."),
        ("\rd", "Still Pax"),
        ("y", "Top card"),
        ("z", "is not one of the keys"),
        ("t", "could it extort?"),
        ("1\r", "A name for"),
        ("\rMine\r", "icon?"),
        ("cmn", "Put it on your Mine"),
        ("oe1nn", "Turn 2"),
    ]:
        terminal.press(keys, prompt)
    terminal.child.send("q")
    assert terminal.finish() == 0
    play(path).see("Martial Law").press("d", "Still Martial Law").child.close(force=True)


def test_the_status_shows_the_figure_that_a_topple_card_has_changed(path):
    play(path, *GUIDED).see("Which Regime?").press("pxyy-1", "You need 4", "To topple him 4 7").child.close(force=True)


def test_back_at_a_name_is_shown_as_a_command_and_waits_for_enter(path):
    terminal = play(path).see("Your turn.").press("topple bull\ryes\rnone\r9\r", "which Hacendado")
    terminal.press("<", "> < back").press("\r", "Your Loyalty?").child.close(force=True)


def test_keys_that_we_do_not_know_decide_nothing(path):
    terminal = play(path, *GUIDED).see("Which Regime?").press("pdy", "Top card")
    for sequence in ("\x1b[1;3P", "\x1bb", "\x1b[27;5;101~", "\x1bOp", "\x1b[200~p\x1b[201~", "\x10"):
        terminal.press(sequence, "Top card")
    terminal.press("z", "is not one of the keys", "Top card").child.close(force=True)


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
@pytest.mark.parametrize(("typed", "prompt"), [("pdyt", "could it extort?"), ("pdyt1\r", "A name for")])
def test_ctrl_c_and_ctrl_d_keep_every_answer_even_typed_ahead(path, key, status, typed, prompt):
    terminal = play(path, *GUIDED).see("Which Regime?").press(typed, prompt)
    terminal.child.send(key)
    assert terminal.finish() == status
    assert prompt in game_file.read(path)[0].prompt.text


def test_sigterm_restores_the_terminal(path):
    terminal = play(path).see("Your turn.")
    assert not termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
    terminal.child.kill(signal.SIGTERM)
    terminal.see("Go on with")
    assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
    assert terminal.finish() == 128 + signal.SIGTERM


def test_ctrl_z_suspends_and_fg_redraws(path):
    shell = Terminal(command=["bash", "--norc", "-i"], PS1="ready ").see("ready")
    shell.press(f"'{sys.executable}' {' '.join(DIAZ[1:])} play '{path}'\r", "Your turn.").press(
        "note\rhello", "> hello"
    )
    shell.press("\x1a", "Stopped").press("clear; fg\r", "Your note", "> hello").press("\r", "Note: hello")
    shell.child.close(force=True)


def test_resolve_leaves_its_ruling_on_the_screen():
    terminal = Terminal("resolve").see("What did he buy").press("t c m", "Martial Law")
    terminal.child.send("\r")
    assert terminal.finish() == 0
    assert "Failing that" in terminal.output


def test_a_dumb_terminal_gets_plain_lines(path):
    terminal = play(path, TERM="dumb")
    terminal.child.send("pax\nquit\n")
    assert terminal.finish() == 0
    assert "Turn 1" in terminal.output
    assert "\x1b" not in terminal.output


def test_no_color(path):
    terminal = play(path, NO_COLOR="1").see("Your turn.").press("done\r", "Take top cost 2")
    terminal.child.send("!\r")
    assert terminal.finish() == 0
    assert "38;5" not in terminal.output


def test_a_list_of_what_to_put_back_that_is_too_long_for_the_window_opens_as_a_page(long_game):
    terminal = play(long_game).see("Your turn.").press("undo 5\r", "Undone: 5 steps", "scroll")
    terminal.press(" " * 5, "Give back your income.")
    assert "Undone" not in terminal.text
    terminal.press("\r", "Your turn.").press("redo\r", "Redone", "Your turn.")
    assert "scroll" not in terminal.text
