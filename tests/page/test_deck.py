"""The deck on the page: its list, one card, and uploading a sheet. Every card is made up."""

import io
from pathlib import Path

import pytest

from diaz_assist.deck import deck_file
from tests.session.test_teaching import facts, knowing

STALE = "That tap was for an earlier screen"
SHEET = b"number,kind,faction\n41,enterprise,blue\n42,troop,red\n43,partner,?\n"


@pytest.fixture
def owner(newcomer):
    knowing("41 Alba: mine in sonora, 1 loyalty, red", "42 troop, in sonora")
    newcomer.tap("Your deck")
    return newcomer


def upload(visitor, data=SHEET, name="friend.csv"):
    visitor.visit("/deck/upload")
    return visitor.tap("Preview", sheet=(io.BytesIO(data), name))


def listed(screen):
    return [int(name.split()[0][1:]) for name in screen.names if name.startswith("#")]


def test_teaching_shows_how_far_it_has_got_and_saves_each_card(owner):
    screen = owner.tap("Teach", "Partner", "Outrage", "Nothing else")
    assert facts(1) == {"number": 1, "kind": "partner", "prestige": {"outrage": 1}}
    assert "3 of 220 cards known Missing: 2-40, 43-220 A game would still ask about: 1, 42" in screen.text
    assert '<progress max="220" value="3"' in screen.html
    owner.tap("Back")
    assert sorted(deck_file.read()) == [41, 42]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("", [41, 42]),
        ("find=alb", [41]),
        ("find=%2342", [42]),
        ("find=Sonora", [41, 42]),
        ("find=sonora+troop", [42]),
        ("find=1", []),
        ("unfinished", [42]),
    ],
)
def test_cards_are_found_by_number_name_or_fact(owner, query, numbers):
    assert listed(owner.visit(f"/deck?{query}")) == numbers


def test_the_list_names_every_gap(owner):
    knowing(*(f"{number} troop, red" for number in range(2, 16, 2)))
    assert "Missing: 1, 3, 5, 7, 9, 11, 13, 15-40, 43-220" in owner.visit("/deck").text


def test_the_details_keep_unknown_and_none_apart(owner):
    assert "Prestige none Regime change none Faction unknown" in owner.visit("/deck/42").text


def test_a_card_that_is_not_there_leads_to_the_list(owner):
    assert "Your deck has no #7." in owner.visit("/deck/7").text


def test_a_name_stays_text(owner):
    upload(owner, b"number,kind,name\n1,troop,<i>x</i>\n", name="<i>.csv")
    screens = [owner.screen, owner.tap("Import"), owner.visit("/deck/1"), owner.tap("Edit")]
    assert [("<i>" in each.html, "<i>x</i>" in each.text) for each in screens] == [(False, True)] * 4


def test_the_editor_saves_what_was_changed_and_shows_the_card(owner):
    owner.visit("/deck/42")
    owner.tap("Edit", "Anarchy", "Cancel", "Edit", "Green", "Save")
    assert facts(42) == {"number": 42, "kind": "troop", "districts": ("sonora",), "faction": "green"}
    assert owner.screen.path == "/deck/42"


def test_forgetting_is_confirmed_and_counts_once(owner):
    owner.visit("/deck/41")
    stamp = owner.tap("Forget…").stamp
    assert 41 in deck_file.read()
    assert 'Forgotten: "Alba" #41' in owner.tap("Forget it").text
    assert list(deck_file.read()) == [42]
    knowing("41 Alba: mine in sonora, 1 loyalty, red")
    assert (owner.post("/deck/41/forget", stamp=stamp).status, 41 in deck_file.read()) == (409, True)


def test_a_card_that_has_changed_since_it_was_shown_is_not_forgotten(owner):
    owner.visit("/deck/41/forget")
    knowing("41 troop")
    assert STALE in owner.tap("Forget it").text
    assert facts(41)["kind"] == "troop"


def test_a_preview_changes_nothing_and_a_card_that_differs_is_kept(owner):
    before = deck_file.path().read_bytes()
    text = upload(owner).text
    assert "3 cards in the file: 1 new, 0 the same, 1 filled in, 1 different." in text
    assert 'Alba #41: faction is "Red" in the deck and "Blue" in the file' in text
    assert deck_file.path().read_bytes() == before
    owner.tap("Import")
    assert [facts(number).get("faction") for number in (41, 42, 43)] == ["red", "red", None]


def test_replacing_keeps_a_copy_of_the_old_deck_and_names_no_path(owner):
    before, folder = deck_file.path().read_bytes(), deck_file.path().parent
    upload(owner)
    screen = owner.tap("Import", differing="replace")
    assert facts(41)["faction"] == "blue"
    assert before in [each.read_bytes() for each in folder.iterdir() if each.is_file()]
    assert "A copy of the old deck is kept" in screen.text
    assert str(folder) not in screen.text


def test_a_repeated_confirmation_changes_nothing(owner):
    stamp = upload(owner).stamp
    owner.tap("Import")
    assert STALE in owner.post("/deck/preview", stamp=stamp, differing="replace").text
    assert facts(41)["faction"] == "red"


def test_a_yes_to_one_sheet_does_not_take_another(owner):
    stamp = upload(owner).stamp
    upload(owner, b"number,kind\n9,troop\n")
    assert (owner.post("/deck/preview", stamp=stamp).status, sorted(deck_file.read())) == (409, [41, 42])


def test_a_preview_that_the_deck_has_overtaken_is_shown_afresh(owner):
    upload(owner)
    knowing("43 topple, bull")
    assert "0 new, 0 the same, 1 filled in, 2 different" in owner.tap("Import", differing="replace").text
    assert [facts(41)["faction"], facts(43)["kind"]] == ["red", "topple"]


def test_teaching_goes_on_at_the_first_gap_after_an_upload(owner):
    owner.tap("Teach")
    upload(owner, b"number,kind\n1,troop\n2,troop\n")
    assert "Card #3" in owner.tap("Import", "Teach").text


def test_columns_that_are_not_read_are_named(owner):
    assert 'Columns not read: "fraction"' in upload(owner, b"number,kind,fraction\n1,troop,red\n").text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"number,kind\n1,troop\n2,dragon\n1,troop\n", 'row 4, column number: "1" is also the number in row 2'),
        (b"number,kind\n", "holds no cards"),
        (b"", "has no header row"),
        (b"number,kind\n1,tr\xf6\xf6p\n", "is not UTF-8 text"),
        (b"deck_format = 99\n", "is in format 99"),
        (b"x" * 5_000_001, "is too large: the limit is 5 MB"),
    ],
    ids=["bad rows", "no cards", "empty", "not UTF-8", "a newer deck", "too large"],
)
def test_a_bad_sheet_is_refused_in_the_words_of_the_command(owner, diaz, data, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("friend.csv").write_bytes(data)
    upload(owner)
    screen = upload(owner, data)
    assert (screen.status, f"friend.csv: {message}" in screen.text) == (422, True)
    said = diaz("cards", "import", "friend.csv").err.splitlines()
    assert said
    assert [line for line in said if line.removeprefix("diaz: ") not in screen.text] == []
    assert (owner.visit("/deck/preview").path, sorted(deck_file.read())) == ("/deck", [41, 42])


def test_the_name_of_an_upload_is_never_opened(owner, tmp_path):
    (sheet := tmp_path / "real.csv").write_bytes(SHEET)
    assert "has no header row" in upload(owner, b"", name=str(sheet)).text


def test_an_upload_with_no_file_asks_for_one(owner):
    assert "Choose a file first." in owner.tap("Upload", "Preview").text
