"""Games played by taps."""

import pytest
from playwright.sync_api import expect

from diaz_assist.game import game_file
from tests.support.browser import A_TURN, Serving, control, tap, words
from tests.support.program import posix_only

ANOTHER_TURN = "End my turn", "Troop", "Command", "Martial Law", "yours", "Headline", "Bear"


@posix_only
def test_the_command_plays_two_turns_for_a_robot_that_never_pauses(new_page, path):
    with Serving(path, "--seed", 1) as serving:
        page = new_page()
        page.goto(serving.url)
        assert page.url == f"{serving.origin}/game"
        for name in (*A_TURN, *ANOTHER_TURN):
            control(page, name).tap()  # it fails if the words fit two controls
        expect(page.locator("header")).to_contain_text("Turn 3 Martial Law")
    table = game_file.read(path)[0].table
    assert [(card.face.kind, card.face.prestige) for card in table.his()] == [
        ("partner", {"loyalty": 1}),
        ("troop", {"command": 1}),
    ]


def test_a_turn_plays_with_scripts_off(url, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(url)
    for name in A_TURN:
        with page.expect_navigation():
            control(page, name).tap()
    assert "Turn 2" in words(page)
    expect(page.locator("#newest")).to_contain_text("Add it to his tableau")
    expect(page.locator("#newest")).to_be_in_viewport(ratio=1)


def test_a_whole_game_is_lost_when_the_last_topple_goes(page, path):
    tap(page, *A_TURN)
    for trend in ("Bull", "Bear", "Bull"):
        tap(page, "End my turn", "Enterprise", "Nothing else", "Topple", trend)
    assert "1 Topple left" in words(page)
    tap(page, "End my turn", "Topple", "Nothing else")
    page.get_by_role("textbox").fill("Madero")
    tap(page, "OK")
    assert "Díaz wins on turn 5" in words(page)
    game = game_file.read(path)[0]
    assert (game.result, game.table.hacendado) == ("lost", "Madero")
    tap(page, "Another game", "Your record")
    assert "1 finished 0 won" in words(page)


def test_a_toppling_is_won(page, path):
    tap(page, *A_TURN, "I bought a Topple", "Yes", "Nothing else")
    assert "His Tripartite stands at 5 Loyalty" in words(page)
    tap(page, "6", "Skip")
    assert "You win, on turn 2" in words(page)
    assert game_file.read(path)[0].result == "won"


def test_a_strife_costs_him_the_weaker_faction(page, path):
    tap(page, "End my turn", "Partner", "Loyalty", "One more Loyalty", "Name…", "White", "Nothing else")
    tap(page, "Partner", "Outrage", "Name…", "Red", "Nothing else")
    tap(page, "I played a Headline", "White", "Red", "Bull")
    assert [card.face.prestige for card in game_file.read(path)[0].table.his()] == [{"loyalty": 2}]


def test_back_undo_redo_and_fix(page):
    tap(page, *A_TURN, "Back")
    assert "out of his tableau" in words(page)
    expect(control(page, "Loyalty").first).to_have_attribute("aria-pressed", "true")
    tap(page, "Nothing else", "More", "Undo the whole step")
    assert words(page).startswith("Turn 1")
    assert "Put his cards back in the Market" in words(page)
    tap(page, "More", "Redo", "My cards and more", "Fix the record", "Regime", "Anarchy")
    assert words(page).startswith("Turn 2 Anarchy")


def test_a_game_is_started_with_own_dice_resumed_and_conceded(page, home):
    tap(page, "More", "Save and close")
    page.get_by_label("Harder", exact=True).tap()
    page.get_by_label("I roll them").tap()
    tap(page, "Start a game", "End my turn", "9", "3")
    assert "Take top cost 2, bottom cost 8" in words(page)
    tap(page, "More", "Save and close")
    control(page, "harder").tap()
    expect(page.locator("#asked")).to_contain_text("Top card")
    tap(page, "More", "Concede…", "Concede")
    assert "It counts as a loss" in words(page)
    (saved,) = home.glob("*game-1.toml")
    assert game_file.read(saved)[0].put_aside == "conceded"


@pytest.mark.parametrize("confirms", [["OK"], []])
def test_a_number_takes_the_number_keys_and_is_kept_with_or_without_ok(page, confirms, diaz):
    tap(page, "End my turn", "Number")
    field = page.get_by_role("textbox")
    expect(field).to_have_attribute("inputmode", "numeric")
    expect(field).to_be_focused()
    field.fill("41")
    tap(page, *confirms, "Partner", "Loyalty", "Nothing else")
    assert "Partner" in diaz("cards", "show", 41).out
