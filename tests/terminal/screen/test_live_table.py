"""The screen's promises, read from a real pseudo-terminal. Every card is made up."""

import os
import random
import re
import signal

import pytest

if os.name != "posix":
    pytest.skip("needs a POSIX terminal", allow_module_level=True)

from bench.words import count
from diaz_assist.core.rulebook.catalogue import clauses
from tests.support.script import LOSS
from tests.support.terminal import DOWN, LEFT, Terminal

HIS = "Granja", "Gazette", "Riders", "Editor", "Finca", "Banker"
YOURS = "Cananea", "Banco", "Yaqui", "Rancho", "Hilos", "Notary"
SIX_A_SIDE = """
    Your turn    > add Cananea 3 cubes, Banco 2 cubes, Yaqui 2 cubes 1 unrest, Rancho 1 cube, Hilos 0 cubes
    Your turn    > add partner Notary 1 loyalty
    Your turn    > done
    Top card     > Granja: enterprise, 1 loyalty
    Bottom card  > Gazette: partner, 1 outrage
    Your turn    > done
    Top card     > Riders: troop, 1 command, martial law
    Can his      > Cananea
    Bottom card  > Editor: partner, 1 revolution, 1 loyalty during toppling
    Your turn    > jail him
    Your turn    > done
    Top card     > Finca: enterprise, 1 outrage, slave revolt
    Bottom card  > Banker: partner, 1 command
"""
TWO_TURNS = [
    "Your turn > add Cananea 3 cubes, Banco 2 cubes",
    "Your turn > done",
    "Top card > Granja: enterprise, 1 loyalty",
    "Bottom card > enterprise",
    "Your turn > done",
    "Top card > troop, 1 command",
    "Can his > Cananea",
    "Bottom card > headline, bear",
]
CLAUSE_NAME = re.compile(rf"\[({'|'.join(clauses())})\b")


@pytest.fixture
def resumed(diaz, tmp_path):
    """Pipes some lines to a new game, and opens it on the live screen."""
    terminals = []

    def resume(script, **options):
        path = tmp_path / "game.toml"
        run = diaz("play", path, "--seed", 1, "--plain", "--pace", "quick", script=script)
        assert run.status == 0, run.err
        assert not CLAUSE_NAME.search(run.out)
        terminals.append(Terminal("play", path, **options))
        return terminals[-1]

    yield resume
    for terminal in terminals:
        terminal.child.close(force=True)


def rows_of(terminal, names):
    """The row on which each name starts a line of a tableau."""
    display = terminal.screen.display
    return [next(nth for nth, row in enumerate(display) if re.search(rf"(^|  ){name}  ", row)) for name in names]


@pytest.mark.parametrize("colour", [{}, {"NO_COLOR": "1"}])
def test_six_cards_a_side_are_all_in_view_one_a_line(resumed, colour):
    terminal = resumed(SIX_A_SIDE, **colour).see("Your turn", "[Command]", "Grudge Pile", "Banker ➜ Add it")
    for names in (HIS, YOURS):
        first, *_ = rows = rows_of(terminal, names)
        assert rows == list(range(first, first + 6))
    assert not CLAUSE_NAME.search(terminal.output)


def test_40_columns_hold_them_one_under_the_other(resumed):
    terminal = resumed(SIX_A_SIDE, size=(40, 34)).see("Your turn", "[Com]", "Add it to his tableau")
    assert len(set(rows_of(terminal, HIS + YOURS))) == 12


def test_an_ordinary_second_turn_leaves_at_most_100_words(resumed):
    terminal = resumed(TWO_TURNS).see("Your turn", "Put it on your Cananea", "most cubes", "Bull-Bear pile")
    assert count(*terminal.see("undo why help").screen.display) <= 100


def test_the_end_gives_the_result_each_toppling_and_the_record_before_it_asks(diaz, resumed):
    diaz("--pace", "guided", script=LOSS)
    terminal = resumed(
        [
            "Your turn > topple bull",
            "start the Toppling > yes",
            "own points > none",
            "Your Loyalty > 3",
            "Your turn > done",
            "Top card > enterprise",
            "Bottom card > enterprise",
            "Your turn > topple bear",
            "start the Toppling > yes",
            "own points > none",
            "Your Loyalty > 9",
        ]
    ).see("Hacendado")
    marks = (
        "You win, on turn 2",
        "Turn 1: your 3 Loyalty against his 4",
        "Turn 2: your 9 Loyalty against his 4",
        "You have won 1 of 2 finished games.",
        "Hacendado",
    )
    places = [terminal.text.index(mark) for mark in marks]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "Top card"),
        ("Cañón 銀山: troop, 1 command, martial law" + LEFT * 9, "brings Martial Law"),
        ("troop outarge\r", "did you mean"),
        (f"troop\r{DOWN}", "> Banco"),
        ("?", "card line"),
        ("table\r", "Enter returns"),
        ("log\r", "Enter returns"),
        ("odds\r", "Enter returns"),
        ("why\r", "Enter returns"),
    ],
    ids=["question", "mid-line", "refusal", "list", "help", "table", "log", "odds", "why"],
)
def test_no_window_size_hangs_or_crashes_it_and_sigterm_always_ends_it(resumed, keys, shown):
    terminal, dice = resumed([SIX_A_SIDE, "Your turn > done"]).see("Top card").press(keys, shown), random.Random(keys)
    before = terminal.text
    small = [(dice.randint(1, most), dice.randint(2, 30)) for most in (5, 10, 20, 40, 70, 70)]
    for size in [(1, 1), (2, 24), (3, 2), (80, 1), *small]:
        terminal.resize(*size).see()
    terminal.resize(1, 9).see().resize(80, 24).see(before)
    terminal.resize(1, 1).child.kill(signal.SIGTERM)
    assert terminal.finish() == 128 + signal.SIGTERM
