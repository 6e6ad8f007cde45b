"""`diaz cards`: listing, searching and editing the deck."""

import json
import subprocess
import sys

import pytest

from diaz_assist.deck import deck_file
from diaz_assist.files import safe_writing
from tests.support.program import DIAZ, ROOT


@pytest.fixture
def cards(diaz):
    return lambda *arguments, **how: diaz("cards", *arguments, **how)


@pytest.fixture
def example(cards):
    assert cards("import", ROOT / "examples/cards.csv").status == 0


def names():
    return {number: face.name for number, face in deck_file.read().items()}


def test_an_empty_deck_says_how_to_start(cards, home):
    assert "diaz cards add" in cards().text
    assert json.loads(cards("--json").out) == {"cards": []}
    assert not home.exists()


def test_a_command_loads_no_other():
    code = "import sys, atexit, diaz_assist.cli as cli; atexit.register(lambda: print(*sys.modules)); cli.main()"
    loaded = subprocess.run([sys.executable, "-c", code, "roll"], capture_output=True, text=True).stdout.split()
    assert "diaz_assist.cli.roll" in loaded
    assert not {"diaz_assist.cli.cards", "diaz_assist.cli.play", "diaz_assist.core.model", "rich"} & set(loaded)


def test_json_has_the_same_keys_for_every_card_by_number(cards, example):
    cards("add", 41, "e l", "--name", "Mine")
    mine, *rest = json.loads(cards("--json").out)["cards"]
    assert mine.items() >= {"number": 41, "name": "Mine", "kind": "enterprise", "prestige": {"loyalty": 1}}.items()
    assert [card["number"] for card in rest] == list(range(901, 910))
    assert all(card.keys() == mine.keys() for card in rest)


def test_unknown_is_told_from_none(cards, tmp_path):
    (tmp_path / "in.csv").write_text("number,kind,prestige,regime,faction\n1,Troop,?,?,?\n2,Troop,,,")
    cards("import", tmp_path / "in.csv")
    facts = [(card["prestige"], card["regime"], card["faction"]) for card in json.loads(cards("--json").out)["cards"]]
    assert facts == [(None, None, None), ({}, "none", "none")]
    assert "prestige unknown regime unknown" in cards("show", 1).text
    assert "prestige none regime none" in cards("show", 2).text
    assert "districts not given" in cards("show", 2).text
    assert "1 Troop (3 facts unknown)" in cards().text


@pytest.mark.parametrize("words", [["search", "CAPITAN"], ["capitan"], ["up", "capi"], ["904"], ["search", "#904"]])
def test_search_by_name_or_number(cards, example, words):
    assert "904 Made-up Capitán Partner" in cards(*words).text
    assert [card["number"] for card in json.loads(cards(*words, "--json").out)["cards"]] == [904]
    assert cards("--json", *words).out == cards(*words, "--json").out


def test_a_search_can_find_nothing_and_a_misspelt_command_is_no_search(cards, example):
    assert "No card matches" in cards("railway").text
    assert cards("improt", "cards.csv").status == 2


@pytest.mark.parametrize("line", [["topple, -1 under anarchy"], ["topple", "--", "-1", "under", "anarchy"]])
def test_a_line_can_hold_a_minus(cards, line):
    assert cards("add", 1, *line).status == 0
    assert deck_file.read()[1].modifiers == {"anarchy": -1}


def test_add_and_edit_name_what_is_absent(cards):
    assert "no Prestige" in cards("add", 1, "enterprise").text
    assert "no Regime" in cards("edit", 1, "troop 1 command").text.partition("Now:")[2]
    assert "no Slave Revolt · nothing during Toppling · no Regime" in " ".join(cards("add", 2, "mine").text.split())
    assert "no office" in " ".join(cards("add", 3, "partner 1 outrage").text.split())


def test_add_fills_in_what_was_unknown_and_changes_nothing_that_was_known(diaz, cards):
    diaz("resolve", "--card", "1 Mine: enterprise, 1 loyalty")
    run = cards("add", 1, "enterprise")
    assert (run.status, "1 Loyalty" in run.err) == (2, True)
    assert cards("add", 1, "enterprise, 1 loyalty, anarchy").status == 0
    face = deck_file.read()[1]
    assert (face.name, face.icons, face.regime, face.unknown) == ("Mine", {"loyalty": 1}, "anarchy", ())


def test_edit_keeps_the_rest(cards):
    cards("add", 1, "p o g", "--name", "Boss", "--faction", "RED", "--ability", "Made up")
    cards("edit", 1, "p c g")
    face = deck_file.read()[1]
    assert (face.icons, face.name, face.faction, face.ability) == ({"command": 1}, "Boss", "red", "Made up")
    cards("edit", 1, "--name", "", "--faction", "?")
    assert deck_file.read()[1] == face.model_copy(update={"name": "", "faction": ""})


def test_forget(cards, example):
    assert 'Forgotten: "Made-up Mine" #901' in cards("forget", 901, 902, 901).text
    assert list(names()) == list(range(903, 910))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["add", 901, "t"], "diaz cards edit 901"),
        (["add", 1], "card line"),
        (["add", "--name", "Mine"], "card line"),
        (["add", 0, "e"], "from 1 to 9999"),
        (["add", 1, "e z"], "not a card line"),
        (["add", 1, "enterprise, 10 loyalty"], "not a card line"),
        (["add", 1, "e", "--faction", "bleu"], "White, Blue, Red and Green"),
        (["add", 1, "e", "--ability", "Made up"], "does not belong"),
        (["add", 1, "e", "--name", "a" * 501], "500"),
        (["edit", 901], "--name"),
        (["edit", 1, "e"], "no #1"),
        (["show", 1], "no #1"),
        (["forget", 901, 1], "no #1"),
    ],
)
def test_bad_input_changes_nothing(cards, example, arguments, says):
    before = deck_file.path().read_bytes()
    run = cards(*arguments)
    assert (run.status, deck_file.path().read_bytes()) == (2, before)
    assert says in run.err


def test_a_name_stays_text(cards, tmp_path):
    (tmp_path / "in.csv").write_text("number,kind,name\n1,Troop,[/x] [red]\x1b[2J")
    for arguments in (["import", tmp_path / "in.csv"], [], ["show", 1], ["edit", 1, "e"], ["forget", 1]):
        assert r"[/x] [red]\x1b[2J" in cards(*arguments).text


def test_a_stack_is_entered_card_after_card(cards):
    run = cards(
        "add",
        script=[
            "card's number > 41",
            "#41 > help",
            "#41 > Mine: enterprise, 1 loyalty",
            "card's number > 41",
            "card's number > 7 headline, bear",
            "card's number > 8 troop, 1 command",
        ],
    )
    assert (run.status, names()) == (0, {7: "", 8: "", 41: "Mine"})
    assert all(words in run.text for words in ("no Regime", 'Known: "Mine" #41', "Saved 3 cards."))


def test_a_piped_stack_may_have_a_bom_and_crlf(cards):
    assert cards("add", keys=["\ufeff41\r", "\ufeffMine: e l\r"]).status == 0
    assert names() == {41: "Mine"}


def test_back_in_a_stack_unlearns(cards):
    lines = ["1", "back", "2 Riders: troop", "3 Boss: partner", "back", "2 Mine: enterprise", "correct it", "back"]
    cards("add", keys=[*lines, "the deck", "quit"])
    assert (names(), deck_file.read()[2].kind) == ({2: "Riders"}, "troop")


def test_a_wrong_line_stops_a_pipe_and_is_asked_again_on_a_terminal(cards):
    run = cards("add", keys=["1 Mine: enterprise", "2 zebra", "2 troop"])
    assert (run.status, names(), "Line 2" in run.err) == (2, {1: "Mine"}, True)
    assert cards("add", keys=["2 zebra", "2 Riders: troop"], tty=True).status == 0
    assert names() == {1: "Mine", 2: "Riders"}


@pytest.mark.parametrize("last", ["2", "1 Riders: troop"])
def test_a_stack_that_ends_in_mid_card_exits_2(cards, last):
    run = cards("add", keys=["1 Mine: enterprise", last])
    assert (run.status, names(), "was not answered" in run.err) == (2, {1: "Mine"}, True)


def test_a_stack_that_cannot_be_saved_says_so_and_exits_1(cards, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(safe_writing, "replace", full)
    run = cards("add", keys=["1 Mine: enterprise"])
    assert (run.status, "Saved 0 cards" in run.text, "could not take Mine #1" in run.err) == (1, True, True)


def test_a_dash_is_the_standard_stream(cards, example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before, sheet = deck_file.read(), cards("export", "-").out
    assert sheet.startswith("number,name,kind,")
    deck_file.path().unlink()
    subprocess.run([*DIAZ, "cards", "import", "-"], input=sheet.encode(), check=True, capture_output=True)
    assert (deck_file.read(), (tmp_path / "-").exists()) == (before, False)


def test_a_game_and_the_command_share_one_deck(diaz, cards, example):
    run = diaz(
        "play",
        "--pace",
        "quick",
        "--seed",
        1,
        script=["Your turn > done", "Top card > 901", "Bottom card > 41", "#41 > Gazette: partner, 1 outrage"],
    )
    assert "Made-up Mine #901" in run.text
    assert "41 Gazette Partner 1 Outrage" in cards().text


def test_the_list_is_a_table(cards, example):
    cards("add", 7, "t c", "--name", "騎兵")
    heading, riders, mine, *_ = cards().out.splitlines()
    assert heading.split() == ["No.", "Name", "Kind", "Facts"]
    assert heading.index("Kind") == mine.index("Enterprise") == riders.index("Troop") + len("騎兵")
