"""A target of yours that is not on record: the order gives the rule that finds it, and a stand-in takes its place."""

import pytest

from diaz_assist.core.clauses.attack import Attack, WhichWent
from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.clauses.troop import Extort
from diaz_assist.core.engine import extortions
from diaz_assist.core.engine.extortions import StillInPlace, StillYours
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.terms import Side
from tests.support.named_facts import Face, InTurn, bought, his, his_turn, hitting, step, yours

ENTERPRISE = "your legal Enterprise with most cubes (then least Unrest, then highest number)"
TROOP = "your legal Troop with the highest number"
PARTNER = "your legal Partner with the Prestige type that you have most of (then least Unrest, then highest number)"
EXTORTED_BY_EYE = yours(1, "enterprise", unlisted=True), his(2, "troop", on=1)


def test_his_troop_extorts_a_stand_in_that_is_in_no_list():
    scene = bought("troop", {Look: Face(prestige={"command": 1}), Eligible: "yours"}, his(1, "enterprise"))
    (held,), (troop,) = scene.table.extorted(Side.YOU), scene.table.his("troop")
    assert str(scene.order(Extort)) == f"Put it, with a white cube, on {ENTERPRISE}. Any defender retreats."
    assert (held.is_unlisted, held.kind, troop.on) == (True, "enterprise", held.id)
    assert (scene.table.yours(), scene.need("command")) == ([], 6)


def test_a_second_troop_is_kept_off_the_first():
    scene = his_turn(["troop", "troop"], {Eligible: "yours"})
    assert ["never under a Troop of his" in str(order) for order in scene.orders(Extort)] == [False, True]
    assert [troop.on for troop in scene.table.his()] == [1, 3]


@pytest.mark.parametrize(
    ("kinds", "rule"),
    [
        (["enterprise"], ENTERPRISE),
        (["troop"], TROOP),
        (["partner"], PARTNER),
        (["partner", "troop", "enterprise"], f"{ENTERPRISE}; or else {TROOP}; or else {PARTNER}"),
    ],
)
def test_an_attack_gives_the_rule_for_each_kind_in_his_order(kinds, rule):
    scene = bought("orange", {Look: hitting(*kinds, adds_unrest=1), Eligible: "yours"})
    assert (str(scene.order(Attack)), scene.order(Attack).as_event().why) == (f"Play it on {rule}.", "by eye")
    assert scene.table.yours() == []


def test_a_further_target_leaves_out_the_first():
    scene = bought("orange", {Look: hitting("troop", targets=2), Eligible: "yours"})
    assert list(map(str, scene.orders(Attack))) == [
        f"Play it on {TROOP}.",
        f"Play it on {TROOP}, leaving out any that it has hit.",
    ]


def test_a_listed_card_stays_if_the_one_that_went_was_another():
    listed = yours(1, "enterprise", cubes=2)
    facts = {Look: hitting("enterprise", removes=True, targets=2), Eligible: InTurn("yours", []), WhichWent: None}
    assert bought("black", facts, listed).cards == {1: listed}


def test_a_second_removal_asks_which_other_card_went():
    facts = {Look: hitting("enterprise", removes=True, targets=2), Eligible: "yours", WhichWent: None}
    scene = bought("black", facts, yours(1, "enterprise", cubes=2))
    assert list(map(str, scene.asked(WhichWent))) == ["Which card went?", "Which other card went?"]


@pytest.mark.parametrize(("is_in_place", "left"), [(True, [1, 2]), (False, [])])
def test_an_enterprise_that_he_removes_by_eye_may_be_the_one_under_his_troop(is_in_place, left):
    facts = {Look: hitting("enterprise", removes=True), Eligible: "yours", StillInPlace: is_in_place}
    assert list(bought("black", facts | ({} if is_in_place else {StillYours: False}), *EXTORTED_BY_EYE).cards) == left


def test_a_listed_enterprise_that_you_lose_may_be_the_one_under_his_troop():
    listed = yours(3, "enterprise")
    gone = {StillInPlace: False, StillYours: False}
    scene = step(lambda game: extortions.lose(game, listed), gone, *EXTORTED_BY_EYE, listed)
    assert (scene.order(DiscardRetreating).target.id, scene.cards) == (2, {})
