"""`diaz cards`: listing, searching and editing the deck."""

import json
import subprocess
import sys

import pytest
import typer

from diaz_assist.cli import cards as cards_command
from diaz_assist.deck import deck_file
from tests.support.program import ROOT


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


@pytest.mark.parametrize("command", list(typer.main.get_command(cards_command.app).commands))
def test_help_has_an_example(cards, command):
    assert f"Example: diaz cards {command}" in cards(command, "--help").text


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
    assert "1 Troop (3 facts unknown)" in cards().text


@pytest.mark.parametrize("words", [["search", "CAPITAN"], ["capitan"], ["up", "capi"], ["904"], ["search", "#904"]])
def test_search_by_name_or_number(cards, example, words):
    assert "904 Made-up Capitán Partner" in cards(*words).text
    assert [card["number"] for card in json.loads(cards(*words, "--json").out)["cards"]] == [904]
    assert cards("--json", *words).out == cards(*words, "--json").out


def test_a_search_can_find_nothing_and_a_misspelt_command_is_no_search(cards, example):
    assert "No card matches" in cards("railway").text
    assert cards("improt", "cards.csv").status == 2


@pytest.mark.parametrize("line", [["h -"], ["h", "-"], ["x -"], ["x", "dm-1", "-"]])
def test_a_line_can_hold_a_minus(cards, line):
    assert cards("add", 1, *line).status == 0
    assert deck_file.read()[1].trend == "bear"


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
        (["add", 1, "e z"], "z: not a key"),
        (["add", 1, "e" + "l" * 10], "from 1 to 9"),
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
            "is printed > help",
            "is printed > Mine: enterprise, 1 loyalty",
            "card's number >",
            "card's number > 41",
            "card's number > 7 headline, bear",
            "card's number > 8",
            "is printed > troop, 1 command",
        ],
    )
    assert names() == {7: "", 8: "", 41: "Mine"}
    assert all(words in run.text for words in ("Slave Revolt", 'Known: "Mine" #41', "Saved 3 cards."))


def test_a_piped_stack_may_have_a_bom_and_crlf(cards):
    assert cards("add", keys=["\ufeff41\r", "e l\r", "\ufeffMine\r"]).status == 0
    assert names() == {41: "Mine"}


def test_back_in_a_stack_unlearns(cards):
    cards(
        "add",
        script=[
            "card's number > 1",
            "is printed > back",
            "card's number > 2",
            "is printed > e",
            "The name > <",
            "is printed > Riders: troop",
            "card's number > 3",
            "is printed > Boss: partner",
            "card's number > back",
            "card's number > 2 enterprise",
            "card's number > back",
            "card's number > quit",
        ],
    )
    assert names() == {2: "Riders"}
    assert deck_file.read()[2].kind == "troop"


def test_a_wrong_line_stops_a_pipe_and_is_asked_again_on_a_terminal(cards):
    first = "card's number > 1", "is printed > Mine: enterprise"
    wrong = "card's number > 2", "is printed > zebra"
    run = cards("add", script=[*first, *wrong], keys=["troop", "Riders"])
    assert (run.status, names()) == (2, {1: "Mine"})
    assert "Line 4" in run.err
    assert cards("add", script=[*wrong, "is printed > Riders: troop"], tty=True).status == 0
    assert names() == {1: "Mine", 2: "Riders"}


def test_a_game_and_the_command_share_one_deck(diaz, cards, example):
    run = diaz(
        "play",
        "--pace",
        "quick",
        "--seed",
        1,
        script=["Your turn > done", "Top card > 901", "Bottom card > 41", "is printed > Gazette: partner, 1 outrage"],
    )
    assert "Made-up Mine #901" in run.text
    assert "41 Gazette Partner 1 Outrage" in cards().text


def test_the_list_is_a_table(cards, example):
    cards("add", 7, "t c", "--name", "騎兵")
    heading, riders, mine, *_ = cards().out.splitlines()
    assert heading.split() == ["No.", "Name", "Kind", "Facts"]
    assert heading.index("Kind") == mine.index("Enterprise") == riders.index("Troop") + len("騎兵")
