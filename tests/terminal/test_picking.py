"""Picking a game and editing a card with the arrows, on a real pseudo-terminal. Every card is made up."""

import shlex
import shutil

import pytest

from diaz_assist.core.cards.description import noun
from diaz_assist.core.cards.facts import facts_of
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.deck import deck_file
from tests.support.program import DIAZ, ROOT

pytest.importorskip("termios")
from tests.support.terminal import DOWN, LEFT, UP, Terminal

ESCAPE, CLEAR, CTRL_D, CTRL_Z = "\x1b", "\x15", "\x04", "\x1a"
ALT_DOWN, UNKNOWN_KEY = "\x1b[1;3B", "\x1b[27;5;101~"
FORM = "Change what on"


@pytest.fixture
def form(diaz):
    diaz("cards", "import", ROOT / "examples/cards.csv")
    return Terminal("cards", "edit", 901, PROMPT_TOOLKIT_NO_CPR="1").see(FORM)


def test_the_form_has_every_fact_filled_in_and_saves_each_type_of_value(form):
    before, facts = deck_file.read()[901], facts_of(Kind.ENTERPRISE)
    assert all(noun(fact).lower() in form.text.lower() for fact in facts)
    at = -1
    for fact, shown, keys in (
        ("name", "Name: Made-up Mine", LEFT * 4 + "[red] "),
        ("prestige", "Prestige: Loyalty", f"{CLEAR}2 command"),
        ("faction", "» Red", DOWN),
        ("slave_revolt", "» no", UP),
        ("districts", "● Sonora", f"{DOWN} "),
    ):
        form.press(DOWN * (facts.index(fact) - at) + "\r", shown).press(f"{keys}\r", FORM)
        at = facts.index(fact)
    form.child.send(UP * (at + 1) + "\r")
    assert form.finish() == 0
    changes = {"name": "Made-up [red] Mine", "prestige": {"command": 2}, "faction": "green", "slave_revolt": True}
    assert deck_file.read()[901] == before.model_copy(update=changes | {"districts": ("sonora", "chihuahua")})


def test_the_form_takes_only_a_free_number_and_no_key_loses_an_edit(form):
    """One run, since the real program is slow to start."""
    form.press(f"{DOWN * 2}\r", "Name:").press(f"x{ALT_DOWN}{UNKNOWN_KEY}yz\r", FORM, "Minexyz")
    form.press(f"{ALT_DOWN}{UNKNOWN_KEY}\r", "Name:").press(f"{LEFT}{CTRL_D}\r", FORM)  # it deletes a letter
    form.press("\r", "Name:").press(f"{CLEAR}{CTRL_D}", FORM)  # on an empty line, it leaves the fact as it was
    form.press(f"{UP}\r", "Number: 901").press(f"{CLEAR}902\r", "#902 is in the deck already")
    form.press(f"{CLEAR}41\r", f"{FORM} #41").child.send(f"{UP}\r")
    assert (form.finish(), deck_file.read()[41].name, 901 in deck_file.read()) == (0, "Made-up Minexy", False)


@pytest.mark.parametrize(("key", "status"), [(ESCAPE, 0), (CTRL_D, 0), ("\x03", 130)])
def test_leaving_the_form_saves_nothing(form, key, status):
    before = deck_file.read()
    form.press(f"{DOWN * 2}\r", "Name:").press("x\r", "Minex").child.send(key)
    assert (form.finish(), deck_file.read()) == (status, before)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_suspends_the_form_and_it_comes_back_with_its_edits(diaz):
    diaz("cards", "import", ROOT / "examples/cards.csv")
    shell = Terminal(command=["bash", "--norc", "-i"], PROMPT_TOOLKIT_NO_CPR="1", HISTFILE="")
    shell.press(f"{shlex.join(DIAZ)} cards edit 901\r", FORM).press(f"{DOWN * 2}\r", "Name:")
    shell.press(f"x{CTRL_Z}", "Stopped").press("clear; fg\r", "Name: Made-up Minex").press("\r", FORM)
    shell.press(f"{UP * 2}\r", "Now:").child.close(force=True)
    assert deck_file.read()[901].name == "Made-up Minex"


def test_a_game_is_picked_by_an_arrow_or_its_number(diaz, home):
    diaz("play", home / "first.toml", script="Your turn > regime martial law")
    diaz("play", home / "second.toml", script="Your turn > regime anarchy")
    terminal = Terminal("games", PROMPT_TOOLKIT_NO_CPR="1").see("Play which?")
    terminal.press("2", "» 2)").press(UP, "» 1)").press(DOWN, "» 2)")
    rows = terminal.screen.buffer
    assert [terminal.screen.display[y].split()[1] for y in rows if any(c.reverse for c in rows[y].values())] == ["2)"]
    terminal.press("\r", "Turn 1 · Martial Law").child.terminate(force=True)
