"""Districts and types rule out a target, and a target that the player confirms is explained from the record."""

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import attack, ties, troop
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, house, lay_out, run, yours

ANYWHERE = ties.Search("troop", [])


def is_ruled_out(goes, rules=None, kind="enterprise", **card):
    return bool(ties.ruled_out(ANYWHERE._replace(**goes), yours(1, kind, **card), rules or house()))


@pytest.mark.parametrize(
    ("goes", "card", "expected"),
    [
        ({"districts": ("sonora", "us")}, {"districts": ["chihuahua"]}, True),
        ({"districts": ("sonora", "us")}, {"districts": ["us"]}, False),
        ({"districts": ("sonora",)}, {"enterprise_types": ["mine"]}, False),
        ({}, {"districts": ["us"], "enterprise_types": ["mine"]}, False),
        ({"enterprise_types": ("ranch",)}, {"enterprise_types": ["mine"]}, True),
        ({"districts": ("us",), "enterprise_types": ("ranch",)}, {"districts": ["us"], "name": "Old Mine"}, True),
    ],
)
def test_a_card_is_ruled_out_only_where_both_have_spoken_and_disagree(goes, card, expected):
    assert is_ruled_out(goes, **card) == expected


@pytest.mark.parametrize(
    ("name", "types"),
    [
        ("Gold Hill MINE", ["mine"]),
        ("Twin Ranches", ["ranch"]),
        ("Pike's Gun Store", ["gun-store"]),
        ("Carmine Bankside", []),
    ],
)
def test_a_whole_type_word_in_a_name_counts(name, types):
    assert ties.types_of(yours(1, "enterprise", name=name), house()) == types


def test_a_type_that_was_given_beats_the_name():
    assert not is_ruled_out({"enterprise_types": ("ranch",)}, name="River Bank", enterprise_types=["ranch"])


def test_only_an_enterprise_is_ruled_out():
    assert not is_ruled_out({"enterprise_types": ("ranch",)}, kind="partner", name="Bank Clerk")


def test_house_rules_change_the_type_words():
    rules = house(targets={"enterprise_types": ["ranch", "foundry"]})
    assert is_ruled_out({"enterprise_types": ("ranch",)}, rules, name="Twin Foundries")
    assert not is_ruled_out({"enterprise_types": ("ranch",)}, rules, name="Old Mine")


@pytest.mark.parametrize(("districts", "expected"), [(["sonora"], True), (["us"], False), ([], False)])
def test_the_sherman_act_rules_out_what_is_known_not_to_be_in_the_us(districts, expected):
    card = yours(1, "enterprise", districts=districts)
    sherman = attack.Aim(CardFace(kind="black", hits=["enterprise"], named="sherman-antitrust-act"))
    assert bool(ties.ruled_out(attack.search(lay_out(card), sherman), card, house())) == expected


def confirmed(id):
    """The order for a Troop that goes in Sonora, once the player has confirmed a card from his list."""
    game = lay_out(
        yours(1, "enterprise", cubes=4, districts=["us"]),
        yours(2, "enterprise", cubes=3),
        yours(3, "enterprise", cubes=2),
    )
    facts = {Look: Face(districts=["sonora"]), ties.Eligible: game.table.cards[id]}
    return run(troop.decide, game, facts).result.as_event()


@pytest.mark.parametrize(("id", "why"), [(2, "most cubes"), (3, "most cubes"), (1, "your choice")])
def test_the_why_is_a_few_words_about_this_choice(id, why):
    assert confirmed(id).why == why


def test_the_detail_has_what_was_ruled_out_then_the_tests_and_claims_nothing_of_your_figures():
    ruled_out, tests, verdict = confirmed(2).detail
    assert ruled_out == "Since your Y1 is in the U.S., it is ruled out."
    assert "most player cubes, then the least Unrest, then the highest card number" in tests
    assert verdict == "You said that this is the first in that order that it can go on."
