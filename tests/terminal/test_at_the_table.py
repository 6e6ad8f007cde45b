"""A game on the live screen. Every card is made up."""

import random
import re

import pytest

from diaz_assist.core.rulebook.catalogue import clauses
from tests.support.script import LOSS, new_game, play, quick_game
from tests.support.terminal import CLEAR_LINE, DOWN, ESCAPE, LEFT, PAGE_UP, RIGHT, UP
from tests.terminal.games import HIS, SIX_A_SIDE, YOURS, crowded_game

SIZES = [(80, 24), (40, 20)]


def rows_of(terminal, names):
    """The row on which each name starts a line of a tableau."""
    display = terminal.screen.display
    return [next(nth for nth, row in enumerate(display) if re.search(rf"(^|  ){name}  ", row)) for name in names]


@pytest.mark.parametrize("size", SIZES)
def test_a_typed_turn(on_screen, size):
    terminal = on_screen(new_game("Your turn > add Mine 2 cubes"), size).press("done\r", "Top card")
    terminal.press("tro\t1 com\tanar\t", "> troop 1 command anarchy", "Troop · 1 Command · ")
    terminal.press("only\r", "Is your Mine").press("yes\r", "Put it on your Mine", "Bottom card")
    terminal.press("enterprise only\r", "Turn 2", "Enterprise ➜ Discard it.")


def test_a_refused_line_is_kept_with_its_word_marked(on_screen):
    terminal = on_screen(new_game("Your turn > done")).press("troop outarge anarchy\r", "troop outrage anarchy")
    assert (terminal.line, terminal.marked) == ("> troop outarge anarchy", "outarge")


def test_back_returns_the_line_as_it_was_typed(on_screen):
    terminal = on_screen(new_game("Your turn > done")).press("Granja: ent 1 loy only\r", "Bottom card")
    assert terminal.click("back", "Top card", "Take his Granja out").line == "> Granja: ent 1 loy only"


def test_six_cards_a_side_are_all_in_view_one_a_line(on_screen):
    terminal = on_screen(quick_game(SIX_A_SIDE)).see("Your turn", "[Command]", "Grudge Pile", "Banker ➜ Add it")
    for names in (HIS, YOURS):
        rows = rows_of(terminal, names)
        assert rows == sorted(set(rows))
    assert not re.search(rf"\[({'|'.join(clauses())})\b", terminal.text)


def test_40_columns_hold_them_one_under_the_other(on_screen):
    terminal = on_screen(quick_game(SIX_A_SIDE), (40, 34)).see("Your turn", "[Com]")
    assert len(set(rows_of(terminal, HIS + YOURS))) == 12


def test_a_long_tableau_is_whole_at_80_by_24(on_screen):
    game = crowded_game()
    on_screen(game).see("Turn 7", "[Loyalty]", "Enterprise ➜ Add it", *(card.label for card in game.table.his()))


def test_an_ordinary_second_turn_leaves_at_most_80_words_above_the_menu(on_screen):
    first = "Your turn > done", "Top card > Granja: enterprise, 1 loyalty", "Bottom card > enterprise"
    second = "Your turn > done", "Top card > troop, 1 command", "Is your > yes", "Bottom card > headline, bear"
    terminal = on_screen(quick_game("Your turn > add Cananea 3 cubes, Banco 2 cubes", *first, *second))
    terminal.see("Put it on your Cananea", "most cubes", "Bull-Bear pile", "? Your turn")
    words = terminal.text.partition("? Your turn")[0].split()
    assert len([word for word in words if any(map(str.isalnum, word))]) <= 80


def test_wide_characters_keep_the_columns_straight(on_screen):
    game = quick_game("Your turn > add Bank 1 cube", "Your turn > done", "Top card > 銀山の鉱山: enterprise, 1 loyalty")
    terminal = on_screen(game)
    (x, _), (_, y) = terminal.place_of("Yours"), terminal.place_of("Bank")
    assert ("銀山の鉱山" in terminal.screen.display[y], terminal.screen.buffer[y][x].data) == (True, "B")


@pytest.mark.parametrize("size", SIZES)
def test_the_question_and_its_answers_are_never_given_up(on_screen, size):
    game = play(crowded_game(), "Your turn > done", "Top card > orange, 1 unrest on an enterprise")
    on_screen(game, size).see("Is your Ranch", *(offer.shown[:20] for offer in game.prompt.offers), "back")


def test_after_a_long_undo_escape_shows_the_table(on_screen):
    terminal = on_screen(quick_game(SIX_A_SIDE)).press("undo 3\r", "Undone: 3 steps", "Take his Banker out")
    terminal.press(ESCAPE, "To topple him", "Granja", "Cananea", "Your turn.")
    assert "More above" not in terminal.text


def test_the_log_opens_at_its_end(on_screen):
    terminal = on_screen(crowded_game(), (40, 20)).press("log\r", "Turn 6", "close")
    terminal.press(PAGE_UP * 20, "Pax Porfiriana against")


def test_the_end_gives_the_result_each_toppling_and_the_record_before_it_asks(diaz, on_screen):
    diaz(script=LOSS)
    attempt = "Your turn > topple bull", "start the Toppling > yes", "own points > no change"
    turn = "Your turn > done", "Top card > enterprise", "Bottom card > enterprise"
    game = quick_game(*attempt, "Your Loyalty > 3", *turn, *attempt, "Your Loyalty > 9")
    marks = (
        "You win, on turn 2",
        "Turn 1: your 3 Loyalty against his 4",
        "Turn 2: your 9 Loyalty against his 4",
        "You have won 0 of 1 finished game.",  # this game is not in the games folder
        "Hacendado",
    )
    text = on_screen(game).see(*marks).text
    assert sorted(marks, key=text.index) == list(marks)


@pytest.mark.parametrize(
    "keys",
    [RIGHT * 8, "Cañón 銀山: troop, 1 command" + LEFT * 9, "troop outarge\r", f"troop\r{LEFT}", "?", "odds\r", "why\r"],
    ids=["marked", "mid-line", "refusal", "list", "help", "odds", "why"],
)
def test_no_window_size_hangs_or_crashes_it(on_screen, keys):
    terminal, dice = on_screen(quick_game(SIX_A_SIDE, "Your turn > done")).press(keys), random.Random(keys)
    before = terminal.text
    small = [(dice.randint(1, most), dice.randint(2, 30)) for most in (5, 10, 20, 40, 70)]
    for size in [(1, 1), (2, 24), (3, 2), (80, 1), *small, (80, 24)]:
        terminal.resize(*size)
    assert terminal.text == before


def test_a_failed_save_offers_only_what_works(on_screen, tmp_path):
    terminal = on_screen(new_game()).press("note one\r")
    (tmp_path / ".game-0.toml.tmp").mkdir()
    terminal.press("regime anarchy\r", "Cannot save", "retry", "elsewhere", "quit without saving")
    assert not any(map(terminal.place_of, ("back", "help", "undo")))
    terminal.click("elsewhere", "Path of a new file").click("back", "What now?").click("elsewhere")
    terminal.press(f"{CLEAR_LINE}{tmp_path / 'other.toml'}\r", "From now on", "Turn 1 · Anarchy", "Your turn.")


def test_a_kept_original_is_named(on_screen, tmp_path):
    terminal, path = on_screen(new_game(), (40, 20)).press("note one\r"), tmp_path / "game-0.toml"
    path.write_bytes(path.read_bytes() + b"# mine\n")
    terminal.press("note two\r", "game-0.toml.kept-1")


@pytest.mark.parametrize("command", ["undo", "back"])
@pytest.mark.parametrize(
    "entry",
    [
        ["Your turn > regime pax"],
        ["Your turn > hit", "What did you do > grudge"],
        ["Your turn > fix", "want to fix > regime", "Regime > pax"],
    ],
    ids=["regime", "hit", "fix"],
)
def test_an_entry_that_changed_nothing_is_taken_back_alone(on_screen, command, entry):
    turn = "Your turn > done", "Top card > Granja: enterprise, 1 loyalty", "Bottom card > enterprise"
    on_screen(quick_game(*turn, *entry)).click(command, "Nothing moves", "Granja Loyalty")


def test_the_menu_gives_each_move_its_word_and_its_meaning(on_screen):
    for size in SIZES:
        terminal = on_screen(new_game("Your turn > note a"), size).see("done End my turn hit I hit him")
        assert terminal.text.count("…") <= 1


def test_details_use_the_free_rows(on_screen):
    card = "Hacienda Encinillas: ranch, 2 revolution, 1 command, in chihuahua, red"
    yours = "Your turn > add Compañía Minera Norte 12 cubes, 3 unrest, mine, in chihuahua"
    terminal = on_screen(quick_game(yours, "Your turn > done", f"Top card > {card}", "Bottom card > empty"))
    assert "…" not in terminal.see("3 Unrest, in Chihuahua", "red Faction").text


def test_every_order_is_seen_whole_in_a_small_window(on_screen):
    game = quick_game("Your turn > add Compañía Minera Norte 3 cubes", "Your turn > done")
    terminal = on_screen(game, (40, 14)).press("orange, 2 unrest on an enterprise, 1 outrage, anarchy, only\ryes\r")
    orders = [order.text for order in terminal.conversation.view.turn.orders if order.is_new]
    assert len(" ".join(orders)) > 3 * 40
    terminal.see(*orders, "close").click("close", "Bottom card").click("more above", *orders)


@pytest.mark.parametrize("size", [*SIZES, (24, 9), (64, 30)])
def test_no_run_of_clicks_and_arrows_crashes_it(on_screen, size):
    terminal, dice = on_screen(game := new_game(), size), random.Random(size[0])
    for _ in range(200):
        words = [each.word for each in terminal.conversation.panel.buttons if each.word not in ("quit", "undo")]
        word = dice.choice([*words, "close", "see the rest"])
        if terminal.place_of(word):
            terminal.click(word)
        else:
            terminal.press(dice.choice([LEFT, RIGHT, UP, DOWN, PAGE_UP, ESCAPE, "\r"]))
    assert len(game.steps) > 1


def test_an_order_stays_new_until_the_last_question_about_its_card_is_answered(on_screen):
    terminal = on_screen(new_game("Your turn > done", "Top card > troop 1 command"))
    terminal.press("yours\r", "Anything else").press("martial law, only\r", "Bottom card", "Martial Law", "white cube")
    (order,) = (each for each in terminal.conversation.view.turn.orders if "white cube" in each.text)
    assert order.is_new
