"""A line that is typed under the pad never drops a tick unsaid. Every card is made up."""

import pytest

from diaz_assist.language.refusals import Refusal
from tests.pad.tapping import Tapped

DONE = "Your turn > done"


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("loyalty", "Troop · 1 Command and 1 Loyalty · Anarchy"),
        ("troop only", "Troop · 1 Command · Anarchy · nothing else"),
        ("41", "#41 · Troop · 1 Command · Anarchy"),
        ("pax", "Troop · 1 Command · Pax Porfiriana"),
        ("2 command", "Troop · 2 Command · Anarchy"),
        ("Rurales: troop", '"Rurales" · Troop · 1 Command · Anarchy'),
        ("partner", "Partner"),
        ("back", "back"),
    ],
)
def test_a_line_keeps_the_ticks_unless_it_is_about_something_else(line, meaning):
    assert Tapped(DONE).tap("troop", "command", "anarchy").preview(line) == meaning


def test_a_name_does_not_swallow_the_number():
    pad = Tapped(DONE).tap("number").fill("41")
    pad.enter("Granja: enterprise, only")
    assert pad.deck[41].name == "Granja"


def test_a_line_that_changes_one_tick_keeps_the_others():
    pad = Tapped(DONE)
    pad.take("41 enterprise")
    pad.tap("loyalty", "anarchy").enter("martial law, only")
    assert (pad.deck[41].prestige, pad.deck[41].regime) == ({"loyalty": 1}, "martial-law")


def test_the_ticks_that_back_has_returned_count():
    pad = Tapped(DONE)
    pad.take("41 partner")
    pad.tap("loyalty", "nothing else", "back").enter("only")
    assert pad.deck[41].prestige == {"loyalty": 1}


def test_a_line_in_the_number_field_keeps_the_ticks():
    pad = Tapped(DONE).tap("enterprise", "loyalty", "number").fill("41 enterprise only")
    assert pad.deck[41].prestige == {"loyalty": 1}


def test_one_of_two_sides_is_not_taken_for_an_icon():
    pad = Tapped(DONE).tap("partner", "two sides", "loyalty")
    with pytest.raises(Refusal, match="cannot be joined to these ticks"):
        pad.enter("only")
    assert pad.ticked == ["partner", "loyalty", "two sides"]


def test_a_tick_that_has_left_the_screen_does_not_join_the_line():
    pad = Tapped(DONE).tap("orange", "enterprise", "name…", "steals gold", "1 gold", "steals gold")
    assert pad.preview("only") == "Orange · hits Enterprise · nothing else"
