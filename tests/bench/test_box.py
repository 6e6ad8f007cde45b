"""The person who teaches the box, and that each of the measures can fail."""

from dataclasses import replace

import pytest

from bench import box, cards, typists
from bench.cards import Card, Orientation
from diaz_assist.core.cards.facts import face_from, known_facts

MINE = Card(1, "", "enterprise", (Orientation("loyalty", "red"),), districts=("sonora",), enterprise_types=("mine",))
PARTNER = Card(2, "", "partner")


def test_every_tap_is_counted_and_so_is_each_digit_of_a_number_out_of_order():
    pile = [MINE, PARTNER, *(replace(PARTNER, number=number) for number in (3, 117, 58, 140))]
    assert box.teach(pile).taps == [6, 3, 2, 7, 6, 6]


def test_the_first_cards_of_the_box_are_taught_whole():
    evening = box.teach(list(cards.box().values())[:30])
    assert (len(evening.deck), evening.wrong_facts) == (30, [])


def test_a_wrong_fact_and_a_lacking_one_are_both_found():
    facts = known_facts(box.teach([MINE]).deck[1]) | {"faction": "blue", "districts": ()}
    assert box.faults(MINE, face_from(facts)) == [
        "enterprise  #1 has faction red, and the deck says blue",
        "the deck lacks the districts of enterprise  #1",
    ]


@pytest.mark.parametrize(("forgotten", "is_asked"), [("name", False), ("prestige", True)])
def test_a_game_asks_what_a_numbered_card_shows_only_if_the_deck_lacks_it(forgotten, is_asked):
    deck = {
        number: face_from({name: value for name, value in known_facts(face).items() if name != forgotten})
        for number, face in typists.taught(cards.box().values()).items()
    }
    asked = box.play(deck, range(1))
    assert (bool(asked.of_numbered_cards), asked.wrong_rulings) == (is_asked, [])
