import pytest

from diaz_assist.core.clauses.attack import (
    AddedUnrest,
    AddToGrudgePile,
    Attack,
    AttackHacendado,
    DiscardAttack,
    Harm,
    NewRegime,
    NoTargetOnYourSide,
    OtherEffects,
    ReadItsText,
    RemoveStrawman,
    Strawman,
    VictimsPrestige,
    WhatItHits,
    XIsZero,
)
from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.engine.extortions import StillInPlace
from tests.support.named_facts import aim, bought, cites, his, is_ruling, reason, without_table, yours


def played(aimed, eligible, facts, *cards, **table):
    return bought("orange", {WhatItHits: aimed, Eligible: eligible} | facts, *cards, **table)


@pytest.mark.parametrize("colour", ["orange", "black"])
def test_he_hits_you_when_he_can(colour):
    facts = {WhatItHits: aim("enterprise"), Eligible: [1, 2]}
    scene = bought(colour, facts, his(1, "enterprise"), yours(2, "enterprise"))
    assert (scene.order(Attack).target.id, list(scene.cards)) == (2, [1, 2])


def test_your_hacendado_comes_before_any_strawman():
    assert played(aim("enterprise", hacendado=True), [1], {}, his(1, "enterprise")).order(AttackHacendado)


def test_removing_your_enterprise_strands_his_troop():
    cards = yours(1, "enterprise"), his(2, "troop", on=1, prestige={"command": 1})
    scene = played(aim("enterprise"), [1], {OtherEffects: ["removes"]}, *cards)
    assert (scene.order(DiscardRetreating).target.id, scene.cards, scene.need("command")) == (2, {}, 5)


def test_hitting_your_troop_may_end_your_extortion():
    cards = his(1, "enterprise", extorted=True, cubes=1), yours(2, "troop")
    assert not played(aim("troop"), [2], {OtherEffects: ["removes"], StillInPlace: False}, *cards).cards[1].extorted


def test_hitting_another_kind_leaves_your_extortion_alone():
    cards = his(1, "enterprise", extorted=True, cubes=1), yours(2, "partner")
    assert not played(aim("partner"), [2], {}, *cards).asked(StillInPlace)


def test_it_can_change_the_regime():
    scene = played(aim(hacendado=True), [], {OtherEffects: ["regime"], NewRegime: "us-intervention"})
    assert scene.table.regime == "us-intervention"


def test_a_strawman_costs_him_unrest_and_earns_him_the_victims_prestige():
    facts = {Harm: "unrest", AddedUnrest: 2, VictimsPrestige: {"revolution": 1}}
    scene = played(aim("enterprise"), [1], facts, his(1, "enterprise", prestige={"loyalty": 1}))
    assert scene.order(Strawman).target.id == 1
    assert reason(scene.order(Strawman), NoTargetOnYourSide)
    assert scene.order(AddToGrudgePile).icons == {"revolution": 1}
    assert (scene.cards[1].unrest, scene.need("loyalty"), scene.need("revolution")) == (2, 5, 6)


def test_a_strawman_can_cost_him_the_card():
    scene = played(aim("partner"), [1], {Harm: "removes"}, his(1, "partner"))
    assert (scene.order(RemoveStrawman).target.id, scene.cards) == (1, {})


def test_a_strawman_is_of_a_kind_that_the_card_can_hit():
    assert played(aim("partner"), [1, 2], {}, his(1, "enterprise"), his(2, "partner")).order(Strawman).target.id == 2


@pytest.mark.parametrize("aimed", [aim(x_is_zero=True), aim("enterprise", hacendado=True, x_is_zero=True)])
def test_with_x_0_he_plays_a_strawman_though_he_could_hit_you(aimed):
    order = played(aimed, [1, 2], {}, yours(1, "enterprise"), his(2, "enterprise")).order(Strawman)
    assert order.target.id == 2
    assert reason(order, XIsZero)


def test_with_x_0_and_no_strawman_he_discards_it():
    order = played(aim("enterprise", x_is_zero=True), [1], {}, yours(1, "enterprise")).order(DiscardAttack)
    assert (order.x_is_zero, is_ruling(order)) == (True, True)


def test_a_strawman_prefers_an_enterprise_by_our_ruling():
    order = played(aim(), [1, 2], {}, his(1, "partner"), his(2, "enterprise")).order(Strawman)
    assert (order.target.id, is_ruling(order)) == (2, True)


@pytest.mark.parametrize("aimed", [aim("troop"), aim()])
def test_his_troops_are_never_strawmen(aimed):
    order = played(aimed, [1], {}, his(1, "troop")).order(DiscardAttack)
    assert (cites(order)[0], order.x_is_zero) == ("attack", False)


def test_only_a_card_of_yours_can_be_removed_as_another_effect():
    assert "removes" not in played(aim(hacendado=True), [], {}).asked(OtherEffects)[0].choices()


@pytest.mark.parametrize("aimed", [aim("enterprise"), aim("enterprise", hacendado=True)])
def test_an_ordinary_card_goes_by_its_text_and_no_named_rule(aimed):
    scene = played(aimed, [1], {}, yours(1, "enterprise"))
    (asked,) = scene.asked(Eligible)
    assert (asked.clause, type(asked.search.hint)) == ("attack", ReadItsText)
    assert "named-cards" not in cites(scene.order(Attack))


def test_a_strawman_can_change_the_regime():
    scene = played(aim(), [1], {OtherEffects: ["regime"], NewRegime: "martial-law"}, his(1, "partner"))
    assert scene.table.regime == "martial-law"


def test_a_kind_that_he_lacks_is_searched_only_when_his_cards_are_not_on_record():
    facts = {WhatItHits: aim("partner", x_is_zero=True), Eligible: []}
    assert list(bought("black", facts).asked(Eligible)[0].search.groups) == []
    assert list(without_table("black", facts).asked(Eligible)[0].search.groups) == [("diaz", "partner")]
