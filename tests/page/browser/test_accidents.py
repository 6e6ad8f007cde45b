"""Whatever happens to the phone, a tap counts once and nothing is lost."""

import time

import pytest
from playwright.sync_api import expect

from diaz_assist.game import game_file
from tests.support.browser import A_TURN, Serving, centre, control, settle, tap, words
from tests.support.program import posix_only

SHOW_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"


def answers_in(path):
    game = game_file.read(path)[0]
    return sum(len(step.answers) for step in game.steps) + len(game.answers)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_screen(page, path):
    tap(page, "End my turn", "Enterprise", "Nothing else", "Partner")
    spot = centre(control(page, "Nothing else"))
    page.clock.install()  # so that a slow machine cannot turn it into two taps
    page.clock.pause_at(time.time() + 60)
    page.touchscreen.tap(*spot)
    expect(page.locator("header")).to_contain_text("Turn 2")
    page.clock.run_for(450)
    page.touchscreen.tap(*spot)
    settle(page)
    assert answers_in(path) == 3
    page.clock.run_for(100)
    page.touchscreen.tap(*spot)  # End my turn is now there
    expect(page.locator("#asked")).to_contain_text("Top card")


def test_taps_on_a_slow_network_count_once_each_and_in_order(page, path):
    tap(page, "End my turn", "Partner")
    held_up = []
    page.route("**/game", lambda route: held_up.append(route), times=1)
    for name in ("Loyalty", "Outrage", "Nothing else"):
        control(page, name).tap()
    page.touchscreen.tap(*centre(control(page, "Nothing else")))
    held_up[0].continue_()
    settle(page)
    assert [card.face.prestige for card in game_file.read(path)[0].table.his()] == [{"loyalty": 1, "outrage": 1}]
    assert answers_in(path) == 2
    assert "earlier screen" not in words(page)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_refresh_and_the_browsers_back_change_nothing(url, new_page, path, has_scripts):
    page = new_page(java_script_enabled=has_scripts)
    page.goto(url)
    control(page, "Help").tap()
    control(page, "Close").tap()
    control(page, "End my turn").tap()
    control(page, "Partner").tap()
    expect(control(page, "Loyalty")).to_be_visible()
    for move in (page.reload, page.go_back, page.go_forward):
        move()
        expect(page.locator("h1")).to_have_text("Help" if move == page.go_back and has_scripts else "Turn 1")
    expect(control(page, "Partner")).to_have_attribute("aria-pressed", "true")
    assert answers_in(path) == 1


def test_a_second_tab_is_told_that_its_tap_was_stale_and_catches_up_on_waking(page, path):
    other = page.context.new_page()
    other.goto(page.url)
    tap(page, "End my turn")
    tap(other, "I hit him")
    assert "That tap was for an earlier screen" in words(other)
    assert "Top card" in words(other)
    assert answers_in(path) == 1
    tap(other, "Enterprise", "Nothing else")
    page.evaluate(SHOW_AGAIN)
    expect(page.locator("#asked")).to_contain_text("Bottom card")


@posix_only
def test_the_phone_carries_on_after_a_restart_with_no_new_scan(new_page, path):
    page = new_page()
    with Serving(path, "--seed", 1) as serving:
        page.goto(serving.url)
        tap(page, *A_TURN[:4])
    tap(page, "Nothing else")
    expect(page.get_by_role("alert")).to_contain_text("No connection to your computer. Nothing is lost.")
    with Serving(port=serving.port):
        expect(page.get_by_text("No connection")).to_be_hidden(timeout=15_000)
        tap(page, *A_TURN[3:])
        assert words(page).startswith("Turn 2")


def test_a_name_that_looks_like_a_script_stays_text(page):
    name = "<img src=x onerror=alert(1)>"
    tap(page, "End my turn", "Partner", "Name…", "Name")
    page.get_by_role("textbox").fill(name)
    tap(page, "OK", "Nothing else", "Table")
    assert name in words(page)
    assert page.locator("img").count() == 0
