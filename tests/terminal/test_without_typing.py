"""A whole game needs no letter. Every card is made up."""

import random
import time

import pytest

from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game import game_file
from diaz_assist.language.refusals import Refusal
from diaz_assist.terminal.canvas import DOUBLE_CLICK
from tests.support.program import posix_only
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import exchanges
from tests.support.terminal import RIGHT, Terminal, click_at

# The words of the buttons that are pressed at each question.
WHOLE_GAME = """
    Your turn        > done
    Top card         > enterprise / nothing else
    Bottom card      > partner / loyalty / nothing else
    Your turn        > more / add
    Which kind       > enterprise / nothing else
    Your turn        > more / dice
    Your turn        > done
    top row          > 7
    bottom row       > 12
    Top card         > orange / back / troop / command / martial law / yes
    Bottom card      > number / 4 / 1 / ok / partner / outrage / nothing else
    Your turn        > regime
    Regime           > anarchy
    Your turn        > undo
    Your turn        > topple
    the Toppling     > yes
    own points       > still there
    Your Command     > 9
"""
# At 80x24, each plays a turn with every word clicked at its last place on the screen.
TURNS = {
    "done / enterprise / nothing else / partner / loyalty / nothing else": ("Pax Porfiriana", "Partner"),
    "done / troop / command / martial law / yours / headline / bear": ("Martial Law", "Troop"),
}


def by_click(terminal, word):
    if not terminal.place_of(word):
        terminal.click("see the rest")
    terminal.click(word)


def by_arrows(terminal, word):
    for _ in range(80):
        if f"[{word}]" in terminal.press(RIGHT).text:
            return terminal.press("\r")
    pytest.fail(f"the arrows never reach {word}: {terminal.text}")


def by_a_hurried_click(terminal, word):
    """It waits only where a click would be the second half of a double click."""
    if terminal.is_beside_the_last_click(word):
        time.sleep(DOUBLE_CLICK)
    terminal.click(word)


@posix_only
@pytest.mark.parametrize("pick", [by_a_hurried_click, by_arrows])
@pytest.mark.parametrize("words", TURNS)
def test_a_turn_is_played_on_the_pad(tmp_path, words, pick):
    terminal = Terminal("play", path := tmp_path / "game.toml", "--seed", 1).see("Your turn")
    for word in words.split(" / "):
        pick(terminal.see(word), word)
    terminal.see("Turn 2", "Your turn").child.close(force=True)
    table = game_file.read(path)[0].table
    assert (table.regime.label, *(card.kind.label for card in table.his())) == TURNS[words]


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
@pytest.mark.parametrize("pick", [by_click, by_arrows])
def test_a_whole_game_is_picked(on_screen, pick, size):
    terminal = on_screen(game := blank_game(3), size)
    for question, words in exchanges(WHOLE_GAME):
        if terminal.place_of("close"):  # undo's checklist
            terminal.press("\r")
        terminal.see(question)
        for word in words.split(" / "):
            pick(terminal, word)
    terminal.see("You win, on turn 3 under Martial Law.")
    assert [card.label for card in game.table.his()] == ["Loyalty Partner", "Troop", "Outrage Partner #41"]


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
def test_the_kinds_back_and_help_keep_their_places_from_kind_to_kind_and_card_to_card(on_screen, size):
    terminal = on_screen(blank_game(1), size).click("done")
    words = "black", "headline", "topple", "empty", "back", "help"
    places = {word: terminal.place_of(word) for word in (*words, "enterprise", "partner", "troop", "orange")}
    for card in ("Top card", "Bottom card"):
        for kind in ("enterprise", "partner", "troop", "orange", "black", "headline", "topple"):
            terminal.press(click_at(*places[kind]), card, f"✓{kind}")
            assert [terminal.place_of(word) for word in words] == [places[word] for word in words]
        terminal.press("enterprise only\r")
    assert [terminal.see("Your turn").place_of(word) for word in ("back", "help")] == [places["back"], places["help"]]


def test_the_largest_pad_fits_with_the_last_order_in_view(on_screen):
    terminal = on_screen(blank_game(1)).press("done\rpartner 1 loyalty only\r")
    for word in ("orange", "enterprise", "steals gold", "name…", "special", "sherman", "number"):
        terminal.click(word)
    terminal.see("Add it to his tableau.", "Bottom card", "Hits", "Regime", "gun store", "erase")
    assert not (terminal.place_of("see the rest") or terminal.place_of("to the top"))


def pick_until_the_menu(game, dice):
    """Returns the topics of the questions on the way."""
    topics = set()
    for _ in range(300):
        prompt = game.prompt
        if prompt.is_menu:
            return topics
        topics.add(prompt.topic)
        for offer in dice.sample(list(prompt.offers), len(prompt.offers)):
            try:
                game.take(answer_to(prompt, offer.word))
            except Refusal:  # such as a second Troop on one Enterprise
                continue
            break
        else:
            pytest.fail(f'no offer answers "{prompt.text}"')
    pytest.fail(f'picking never leads on from "{game.prompt.text}"')


def test_wherever_a_game_has_come_to_its_step_can_be_finished_by_picking():
    topics = set()
    for seed in range(9):
        game, dice = blank_game(seed, own_dice=seed % 3 == 0), random.Random(seed)
        while len(game.steps) < 30 and game.table.hacendado is None:
            for _ in range(dice.randint(1, 3)):  # these type whole lines too, and so reach what picks seldom do
                answer_anyhow(game, dice)
            topics |= pick_until_the_menu(game, dice)
    assert topics >= {"RowTotal", "WhereItGoes", "HighestLegal", "FactionOf", "YourTotal", "FixWhat", "Note"}
    assert len(topics) > 55


def test_what_stands_in_a_field_is_kept_without_its_ok(on_screen):
    terminal = on_screen(game := blank_game(1)).click("done").click("number").click("4").click("1")
    terminal.click("partner", "✓partner", "#41").click("loyalty").click("name…").click("name", "Type it here")
    terminal.press("El Oro").click("nothing else", "Bottom card")
    assert [card.label for card in game.table.his()] == ["El Oro #41"]


def test_a_known_number_without_its_ok_keeps_the_kind_that_it_ticks(diaz, on_screen):
    diaz("cards", "add", 41, "partner 1 loyalty")
    on_screen(blank_game(1)).click("done").click("number").press("41").click("partner", "✓partner", "nothing else")


@pytest.mark.parametrize("kind", ["enterprise", "partner"])
def test_a_common_card_needs_no_scrolling_in_a_phones_window(on_screen, kind):
    terminal = on_screen(blank_game(1), (40, 20)).click("done", "Take top cost 2, bottom cost 2")
    terminal.click(kind).click("loyalty").click("nothing else", "Add it to his tableau", "Bottom card")
