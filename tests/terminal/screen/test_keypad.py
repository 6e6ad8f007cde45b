"""A line as it is typed and edited, without a terminal. Every card is made up."""

import random

import pytest

from diaz_assist.language.commands import Command
from diaz_assist.language.reader import Dialect, Line
from diaz_assist.terminal.screen.keypad import Keypad
from diaz_assist.terminal.screen.keys import Key
from diaz_assist.text import LONGEST_LINE
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import quick_game

MENU = ()
CARD = ("Your turn > done",)
LIST = "Your turn > add Cananea 3 cubes, Banco 2 cubes", *CARD, "Top card > troop"
NOTE = ("Your turn > note",)
YES_OR_NO = ("Your turn > topple bull",)
NUMBER = *YES_OR_NO, "start the Toppling > yes", "own points > none"
OPTIONAL_NAME = *NUMBER, "Your Loyalty > 9"
QUESTIONS = {"menu": MENU, "card": CARD, "list": LIST, "yes or no": YES_OR_NO, "number": NUMBER}


def keypad_of(game, **options):
    return Keypad(game.prompt, lambda typed: game.offers(Line(typed, Dialect.TERMINAL)), **options)


def after(script, *keys):
    """The keypad at the end of `script`, once `keys` have been pressed and have answered nothing."""
    keypad = keypad_of(quick_game(*script))
    for each in keys:
        for key in each if isinstance(each, str) else [each]:
            assert keypad.press(key) is None
    return keypad


def shown(keypad):
    return f"{keypad.typed[: keypad.cursor]}|{keypad.typed[keypad.cursor :]}"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ([Key.LEFT, Key.LEFT, "x"], "troop 2 commax|nd"),
        ([Key.HOME, Key.LEFT, Key.BACKSPACE, Key.RIGHT], "t|roop 2 command"),
        ([Key.HOME, Key.END, Key.RIGHT, Key.DELETE], "troop 2 command|"),
        ([Key.BACKSPACE], "troop 2 comman|"),
        ([Key.HOME, Key.DELETE], "|roop 2 command"),
        ([Key.WORD_LEFT, Key.WORD_LEFT], "troop |2 command"),
        ([Key.HOME, Key.WORD_RIGHT, Key.WORD_RIGHT], "troop 2| command"),
        ([Key.CUT_WORD_BEFORE, Key.CUT_WORD_BEFORE], "troop |"),
        ([Key.HOME, Key.CUT_WORD_AFTER], "| 2 command"),
        ([Key.WORD_LEFT, Key.CUT_TO_START], "|command"),
        ([Key.WORD_LEFT, Key.CUT_TO_END], "troop 2 |"),
        ([Key.CUT_WORD_BEFORE, Key.HOME, Key.PASTE_CUT], "command|troop 2 "),
        ([Key.CUT_TO_START, Key.CUT_TO_START, Key.PASTE_CUT], "troop 2 command|"),
        ([Key.UP, Key.DOWN, Key.ESCAPE], "troop 2 command|"),
    ],
)
def test_a_line_is_edited_as_in_a_shell(keys, expected):
    assert shown(after(CARD, "troop 2 command", *keys)) == expected


def test_enter_sends_the_whole_line_from_anywhere_in_it():
    assert after(CARD, "troop 2 command", Key.WORD_LEFT).press(Key.ENTER) == "troop 2 command"


def test_a_line_stops_growing_just_past_its_limit_so_that_it_is_refused():
    keypad = after(NOTE)
    keypad.insert("x" * 100_000)
    assert LONGEST_LINE < len(keypad.press(Key.ENTER)) < 2 * LONGEST_LINE


@pytest.mark.parametrize(
    ("script", "keys", "expected"),
    [
        (MENU, ["hea"], "headline |"),
        (CARD, ["ent"], "enterprise |"),
        (CARD, ["troop OUT"], "troop outrage |"),
        (CARD, ["troop martial l"], "troop martial law |"),
        (CARD, ["troop in the u"], "troop in the us |"),
        (CARD, ["tro, anarchy", *[Key.LEFT] * 9], "troop |, anarchy"),
        (CARD, ["t"], "t|"),
        (CARD, ["zz"], "zz|"),
        (CARD, [], "|"),
        (LIST, ["can"], "cananea |"),
        (NOTE, ["hea"], "hea|"),
    ],
)
def test_tab_finishes_a_word_only_where_one_fits(script, keys, expected):
    assert shown(after(script, *keys, Key.TAB)).lower() == expected


@pytest.mark.parametrize(
    ("keys", "reading"),
    [([Key.DOWN], "Cananea"), ([Key.DOWN, Key.DOWN], "Banco"), ([Key.RIGHT, Key.RIGHT, Key.UP], "Cananea")],
)
def test_arrows_move_along_a_list_and_enter_picks(keys, reading):
    assert reading in quick_game(*LIST).preview(Line(after(LIST, *keys).press(Key.ENTER), Dialect.TERMINAL))


def test_the_arrows_go_round():
    assert after(YES_OR_NO, Key.UP).typed == after(YES_OR_NO, *[Key.DOWN] * 4).typed == "no"


@pytest.mark.parametrize("seed", range(4))
def test_at_any_list_the_arrows_write_a_line_that_means_the_marked_option(seed):
    game, dice, checked = quick_game() if seed % 2 else blank_game(), random.Random(seed), 0
    for _ in range(80):
        keypad, grammar = keypad_of(game), game.prompt.grammar
        for _ in () if game.prompt.is_menu else game.prompt.options:
            keypad.press(Key.DOWN)
            (key,) = keypad.marked
            if key not in grammar.opens:
                assert grammar.read(Line(keypad.reply(), Dialect.TERMINAL)).value == grammar.read(Line(key)).value
                checked += 1
        answer_anyhow(game, dice)
    assert checked > 40


@pytest.mark.parametrize("script", [*QUESTIONS.values(), NOTE, OPTIONAL_NAME], ids=[*QUESTIONS, "note", "name"])
def test_enter_alone_decides_nothing(script):
    assert after(script, Key.ENTER, "  ").press(Key.ENTER) is None


def test_a_name_is_skipped_by_tab_or_where_it_is_asked_for_by_enter():
    assert after(OPTIONAL_NAME).press(Key.TAB) == ""
    assert keypad_of(quick_game(*OPTIONAL_NAME), enter_skips=True).press(Key.ENTER) == ""
    assert keypad_of(quick_game(*CARD), enter_skips=True).press(Key.ENTER) is None


@pytest.mark.parametrize("script", QUESTIONS.values(), ids=QUESTIONS)
def test_help_acts_at_once_but_undo_and_quit_wait_for_enter(script):
    assert after(script).press("?") is Command.HELP
    assert after(script, "*").press(Key.ENTER) is Command.UNDO
    assert after(script, "!").press(Key.ENTER) is Command.QUIT


@pytest.mark.parametrize(("script", "line"), [(NOTE, "why?"), (MENU, "note why?"), (CARD, 'troop "Who?')])
def test_a_question_mark_in_a_note_or_a_name_is_text(script, line):
    assert after(script, line).typed == line
