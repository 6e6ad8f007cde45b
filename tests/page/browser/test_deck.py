"""The deck on a phone. Every card is made up."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from diaz_assist.core.cards.facts import known_facts
from diaz_assist.deck import deck_file
from tests.page.browser.test_looks import check_screen
from tests.session.test_teaching import knowing
from tests.support.browser import control, settle, tap


@pytest.fixture
def home_screen(page, url):
    page.goto(url.partition("pair")[0])
    return page


def upload(page, data, name="friend.csv"):
    page.get_by_label("The sheet").set_input_files({"name": name, "mimeType": "text/csv", "buffer": data})
    tap(page, "Preview")


def test_a_deck_that_is_taught_downloaded_and_uploaded_into_an_empty_home_is_the_same(
    home_screen, tmp_path, monkeypatch
):
    page = home_screen
    tap(page, "Teach cards", "Enterprise", "Sonora", "Mine", "Red", "Slave Revolt", "Name")
    page.get_by_role("textbox").fill('=Compañía "Alba", S.A.')
    tap(page, "OK", "Nothing else")
    tap(page, "Troop", "None", "Nothing else")
    tap(page, "Nothing else")
    tap(page, "Partner", "Two sides", "Loyalty", "Outrage", "Blue", "Nothing else")
    tap(page, "Black", "Hacendado", "Steals gold", "1 gold", "Nothing else")
    tap(page, "Headline", "Anarchy", "Not sure")
    tap(page, "Topple", "Bull", "All cards")
    taught = deck_file.read()
    with page.expect_download() as download:
        control(page, "Download").tap()
    assert download.value.suggested_filename == "diaz-cards.csv"

    monkeypatch.setenv("DIAZ_HOME", str(tmp_path / "a friend's"))
    page.reload()
    expect(page.get_by_text("Your deck is empty")).to_be_visible()
    tap(page, "Upload")
    upload(page, download.value.path().read_bytes())
    assert deck_file.read() == {}
    tap(page, "Import")
    expect(page.get_by_text("7 of 220 cards known")).to_be_visible()
    assert deck_file.read() == taught
    known = {number: known_facts(face) for number, face in deck_file.read().items()}
    assert known[1]["name"] == '=Compañía "Alba", S.A.'
    assert (known[2]["faction"], "faction" in known[3]) == ("none", False)
    assert (known[1]["regime"], "revolt_prestige" in known[1]) == (None, False)
    assert (known[4]["side_factions"], "trend" in known[6], known[7]["modifiers"]) == ({"outrage": "blue"}, False, {})


def test_a_number_that_is_typed_needs_no_ok(home_screen):
    tap(home_screen, "Teach cards", "Troop", "Red", "Nothing else", "#2")
    home_screen.keyboard.type("57")
    tap(home_screen, "Like the last", "Nothing else")
    assert {number: face.faction for number, face in deck_file.read().items()} == {1: "red", 57: "red"}


def test_a_file_of_any_size_gets_the_limit_of_the_command(home_screen):
    tap(home_screen, "Your deck", "Upload")
    upload(home_screen, b"x" * 7_000_000)
    expect(home_screen.locator(".complaint")).to_contain_text("friend.csv: is too large: the limit is 5 MB")


@pytest.mark.parametrize("kind", ["Enterprise", "Partner", "Troop"])
def test_the_smallest_phone_shows_every_row_of_a_usual_card(home_screen, kind):
    tap(home_screen, "Teach cards", kind)
    for words in ("Loyalty", "Green", "Nothing else"):
        expect(control(home_screen, words)).to_be_in_viewport(ratio=1)


def screens(page):
    """Leaves the page at each kind of screen in turn."""
    tap(page, "Your deck")
    yield
    knowing(f'1 "{"W" * 60}": mine in sonora, 1 loyalty, red', "2 troop", "3 topple bull")
    for taps in (["Teach"], ["Troop", "Nothing else", "Orange"], ["#5"], ["All cards"]):
        tap(page, *taps)
        yield
    control(page, "WWW").tap()
    settle(page)
    for taps in ([], ["Edit"], ["Cancel", "Forget…"], ["Keep it", "Close", "Upload"]):
        tap(page, *taps)
        yield
    for sheet in (b"number,kind\n1,dragon\n", b"number,kind,colour\n1,troop,\n9,troop,\n"):
        upload(page, sheet, name=f"{'w' * 80}.csv")
        yield


def test_every_screen_fits_and_has_no_serious_fault(home_screen):
    home_screen.evaluate(Axe().axe_script)
    for nth, _ in enumerate(screens(home_screen)):
        check_screen(home_screen, nth)
