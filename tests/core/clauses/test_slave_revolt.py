import pytest

from diaz_assist.core.clauses.attack import AddedUnrest, Harm, WhatItHits
from diaz_assist.core.clauses.extorting_diaz import HasIncome
from diaz_assist.core.clauses.retreat import RetreatYours
from diaz_assist.core.clauses.slave_revolt import KeepAsRevolt, RemoveRevolt, RevoltIcons, Revolts, WhoTakesIt
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.engine.your_turn import RegimeNow
from tests.support.named_facts import aim, bought, his, hit, step

PLANTATION = his(1, "enterprise", slave_revolt=True)
HIS_REVOLT = {Revolts: True, WhoTakesIt: "diaz", RevoltIcons: {"revolution": 1}}


def test_it_may_not_happen_yet():
    scene = hit("unrest", {AddedUnrest: 1, Revolts: False}, PLANTATION)
    assert (scene.cards[1].kind, scene.asked(Revolts)[0].card.unrest) == ("enterprise", 1)


def test_it_needs_both_unrest_and_a_slave_revolt():
    cards = PLANTATION, his(2, "enterprise", unrest=3)
    assert not step("regime", {RegimeNow: "martial-law"}, *cards).asked(Revolts)


def test_its_prestige_counts_for_him_and_his_troop_is_stranded():
    scene = hit("unrest", {AddedUnrest: 2} | HIS_REVOLT, PLANTATION, his(2, "troop", on=1))
    assert (scene.order(KeepAsRevolt).target.id, scene.order(KeepAsRevolt).icons) == (1, {"revolution": 1})
    assert ([card.kind for card in scene.table.his()], scene.need("revolution")) == (["revolt"], 6)


def test_a_revolt_clears_the_card_and_is_no_nationalization():
    scene = hit("unrest", {AddedUnrest: 2} | HIS_REVOLT, PLANTATION.changed(extorted=True, cubes=1))
    card = scene.cards[1]
    assert (card.face.slave_revolt, card.extorted, card.cubes, card.unrest) == (False, False, 0, 0)
    assert scene.order(RetreatYours)
    assert not scene.asked(HasIncome)


@pytest.mark.parametrize("taker", ["you", None])
def test_its_prestige_may_be_yours_or_nobodys(taker):
    scene = hit("unrest", {AddedUnrest: 2, Revolts: True, WhoTakesIt: taker}, PLANTATION)
    assert (scene.order(RemoveRevolt).taker, scene.cards) == (taker, {})


def test_his_own_strawman_can_start_it():
    facts = {WhatItHits: aim(x_is_zero=True), Eligible: [1], Harm: "unrest", AddedUnrest: 1}
    assert bought("orange", facts | HIS_REVOLT, PLANTATION).need("revolution") == 6


def test_a_regime_change_can_start_it():
    scene = step("regime", {RegimeNow: "martial-law"} | HIS_REVOLT, PLANTATION.changed(unrest=1))
    assert scene.cards[1].kind == "revolt"
