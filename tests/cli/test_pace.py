"""`--pace` on the command line."""

import json
import shutil

import pytest

from diaz_assist.saves import game_file
from tests.support.program import FIXTURES

QUICK = "--plain", "--pace", "quick"


@pytest.mark.parametrize("lines", [["d", "e l", "p o"], ["d", "el", "po"]])
def test_a_first_turn_in_plain_mode(diaz, lines):
    run = diaz(*QUICK, keys=lines)
    assert run.status == 0
    assert "Turn 2 · Pax Porfiriana" in run.text
    assert "[Loyalty] Outrage Command Revolution To topple him 6 8 5 5" in run.text


def test_plain_mode_is_guided_whatever_was_chosen_before(diaz):
    diaz(*QUICK, keys=["d", "e l", "p o"])
    assert "? Still Pax" in diaz("--plain", keys="d").text


def test_a_key_switches_pace(diaz):
    assert "Top card" in diaz("--plain", keys="p p d").text


def test_a_wrong_line_on_a_pipe_names_its_cause(diaz):
    run = diaz(*QUICK, keys=["d", "e z"])
    assert run.status == 2
    assert "Line 2" in run.err


def test_help_at_a_card_line_lists_every_key(diaz):
    text = diaz(*QUICK, keys="d ?").text
    assert all(word in text for word in ("slave revolt (s)", "científicos (s1)", "bear (-)"))


def test_a_format_1_game_goes_on_at_the_quick_pace(diaz, tmp_path):
    path = shutil.copy(FIXTURES / "format-1-mid-question.toml", tmp_path)
    assert diaz("play", path, *QUICK, keys=["2", "n", "n", "n", "d", "7 7", "p l", "n"]).status == 0
    assert game_file.read(tmp_path / "format-1-mid-question.toml")[0].table.turn == 4


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["e l"], {"action": "tableau"}),
        (["h m +"], {"action": "discard"}),
        (["h p", "a"], {"action": "event"}),
        (["b h"], {"action": "attack", "target": "hacendado"}),
        (["p l/c", "c"], {"orientation": "command"}),
        (["o e 0"], {"action": "first-legal", "choices": [{"side": "diaz", "kind": "enterprise"}]}),
        (["b p h k"], {"choices": [{"side": "you", "kind": "partner"}], "otherwise": "hacendado"}),
        (["t c m"], {"action": "first-legal", "rule": "troop", "otherwise": "discard"}),
    ],
)
def test_resolve_takes_a_card_line_and_names_no_cards(diaz, home, lines, expected):
    assert json.loads(diaz("resolve", "--json", *QUICK, keys=lines).out).items() >= expected.items()
    assert not home.exists()


@pytest.mark.parametrize(
    ("word", "clause"),
    [("newspaper", "partner"), ("Governor", "partner"), ("depression", "bull-bear"), ("cientificos", "named-cards")],
)
def test_rules_finds_a_word(diaz, word, clause):
    assert f"[{clause}]" in diaz("rules", word).out.splitlines()[0]
