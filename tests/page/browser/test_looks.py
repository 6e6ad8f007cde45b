"""Every kind of screen fits, can be read, and can be tapped."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import control, tap

SIZES = (360, 640), (412, 915), (1024, 768)
LONG_NAMES = [
    'add "Compañía Minera de la Sierra Madre Occidental" mine, 3 cubes',
    "me 2 loyalty, 1 outrage, 3 command, 10 revolution",
    *("done", '"El Imparcial y todos sus redactores": partner 1 outrage, only', "Granja: enterprise 1 loyalty, only"),
    *("done", f'"{"W" * 40}": enterprise 2 outrage, only', "partner general 1 command, only"),
]
# What is amiss on the screen, in words.
FAULTS = """() => {
  const isShown = (each) => each.checkVisibility() && !each.matches(".unseen");
  const all = [...document.querySelectorAll("html, body, #screen, #screen *")].filter(isShown);
  const controls = all.filter((each) => each.matches("button, a, input, summary"));
  const isSmall = ({ width, height }) => width < 43.9 || height < 43.9;
  const overflows = (each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1;
  return [
    ...controls.filter((each) => isSmall(each.getBoundingClientRect())).map((each) => `small: ${each.outerHTML}`),
    ...all.filter(overflows).map((each) => `too wide: ${each.outerHTML.slice(0, 150)}`),
    ...(document.documentElement.scrollHeight > innerHeight ? ["the whole page scrolls"] : []),
  ];
}"""


@pytest.fixture
def full_table(desk):
    for line in LONG_NAMES:
        desk.game.take(line)


def screens(page):
    """Leaves the page at each kind of screen in turn."""
    yield
    for taps in (
        ["My cards and more"],
        ["Write a note"],
        ["Back", "End my turn", "Troop", "Command", "Number"],
        ["Orange", "Enterprise", "1 Unrest", "Outrage", "Name…"],
        ["Table"],
        ["Close", "Why"],
        ["Close", "More"],
        ["Concede…"],
        ["Close", "More", "Undo the whole step"],
        ["I bought a Topple", "Yes", "Nothing else"],
        ["9", "Skip"],
        ["Another game"],
        ["Your record"],
        ["Close", "The rules"],
        ["Close", "One roll"],
        ["Close", "One ruling", "Partner"],
    ):
        tap(page, *taps)
        yield


@pytest.mark.usefixtures("full_table")
def test_every_screen_fits_and_has_no_serious_fault(page):
    page.evaluate(Axe().axe_script)
    for nth, _ in enumerate(screens(page)):
        check_screen(page, nth)


def check_screen(page, nth):
    for width, height in reversed(SIZES):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS) == [], f"screen {nth} at {width}x{height}"
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], f"screen {nth}, {scheme}"


def test_a_long_order_is_seen_whole_above_the_largest_pad(page):
    tap(page, "End my turn", "Troop", "Command", "Martial Law")
    control(page, "yours").tap()
    tap(page, "Orange", "Partner", "Anarchy")
    expect(page.locator(".order").last).to_contain_text("white cube")
    expect(page.locator(".order").last).to_be_in_viewport(ratio=1)


def test_a_card_can_be_closed_only_from_under_its_last_row(page):
    tap(page, "End my turn", "Orange", "Partner")
    last_row = page.locator(".ticks > *").last.bounding_box()
    assert control(page, "yours").bounding_box()["y"] > last_row["y"] + last_row["height"]


def test_a_tap_on_the_sign_for_more_scrolls_and_presses_nothing_under_it(page):
    tap(page, "End my turn", "Black", "Partner")
    before = page.get_by_role("button", pressed=True).all_inner_texts()
    page.get_by_text("more below").tap()
    expect(control(page, "yours")).to_be_in_viewport()
    assert page.get_by_role("button", pressed=True).all_inner_texts() == before == ["Black", "Partner"]


def test_rows_that_are_out_of_sight_are_pointed_to(page):
    tap(page, "End my turn", "Enterprise")
    expect(page.get_by_text("more below")).to_be_hidden()
    tap(page, "Orange")
    expect(page.get_by_text("more below")).to_be_visible()


def test_nothing_moves_as_rows_and_screens_come_and_go(page):
    def places(*selectors):
        return [each.bounding_box() for selector in selectors for each in page.locator(selector).all()]

    bar, hit = places("nav > *"), control(page, "I hit him").bounding_box()
    tap(page, "My cards and more")
    assert control(page, "I hit him").bounding_box() == hit
    tap(page, "End my turn")
    kinds = places(".kinds button")
    assert (len(kinds), len(bar)) == (8, 5)
    for name in ("Orange", "Hacendado", "Partner", "Number", "Troop"):
        page.get_by_role("button", name=name, exact=True).first.tap()
        tap(page)
        assert (places(".kinds button"), places("nav > *")) == (kinds, bar)
    anarchy = control(page, "Anarchy").bounding_box()
    tap(page, "Command")
    assert control(page, "Anarchy").bounding_box() == anarchy


def test_a_long_checklist_is_seen_whole_above_the_menu(page):
    tap(page, "End my turn", "Partner", "Nothing else", "Troop", "Command", "Martial Law")
    control(page, "yours").tap()
    tap(page, "More", "Undo the whole step")
    expect(page.get_by_text("Set the Regime to Pax")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Undone")).to_be_in_viewport(ratio=1)
    expect(control(page, "End my turn")).to_be_in_viewport(ratio=0.99)
