"""Lines of every form, each with its meaning written out."""

import pytest

from diaz_assist.language.commands import Command, command_forms
from diaz_assist.language.descriptions import describe
from diaz_assist.language.reader import read
from tests.language.lines import COMMANDS, LINES
from tests.language.places import DECK, game_after

CASES = [(before, line, meaning) for before, lines in LINES.items() for line, meaning in lines.items()]


@pytest.mark.parametrize(("before", "line", "meaning"), CASES, ids=[line for _, line, _ in CASES])
def test_a_line_has_its_meaning_and_so_has_the_description_of_that(before, line, meaning):
    forms = game_after(*before).prompt.forms
    assert read(forms, line, lambda: DECK) == meaning
    if "found" not in meaning:  # a search is described by the cards that it found
        assert read(forms, describe(forms, meaning)) == meaning


@pytest.mark.parametrize(("line", "meaning"), COMMANDS.items())
def test_a_command_has_its_meaning(line, meaning):
    forms = command_forms(Command, at_menu=True)
    assert read(forms, line) == read(forms, describe(forms, meaning)) == meaning


def test_every_form_of_the_menu_and_every_command_has_a_line():
    verbs = {meaning["verb"] for *_, meaning in CASES} | {meaning["verb"] for meaning in COMMANDS.values()}
    assert {form.verb for form in game_after().prompt.forms if form.starts_line} | {*Command} <= verbs


@pytest.mark.parametrize(
    ("kind", "slots", "description"),
    [("enterprise", {"enterprise_types": ["ranch"]}, "Ranch"), ("partner", {"office": "General"}, "General")],
)
def test_a_tick_is_described_without_the_kind_that_its_word_implies(kind, slots, description):
    assert describe(game_after("done", kind).prompt.forms, {"verb": "card", **slots}) == description
