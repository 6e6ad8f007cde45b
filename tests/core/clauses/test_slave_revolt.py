import pytest

from diaz_assist.core.clauses.extorting_diaz import HasIncome
from diaz_assist.core.clauses.retreat import RetreatYours
from diaz_assist.core.clauses.slave_revolt import KeepAsRevolt, RemoveRevolt, RevoltIcons, Revolts, WhoTakesIt
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.engine.your_turn import RegimeNow
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import bought, his, hit, hitting, step

PLANTATION = his(1, "enterprise", slave_revolt=True)
HIS_REVOLT = {Revolts: True, WhoTakesIt: "diaz", RevoltIcons: {"revolution": 1}}


def test_it_may_not_happen_yet():
    scene = hit("unrest", {Revolts: False}, PLANTATION, unrest=1)
    assert (scene.cards[1].kind, scene.asked(Revolts)[0].card.unrest) == ("enterprise", 1)


def test_it_needs_both_unrest_and_a_slave_revolt():
    cards = PLANTATION, his(2, "enterprise", unrest=3)
    assert not step("regime", {RegimeNow: "martial-law"}, *cards).asked(Revolts)


def test_its_prestige_counts_for_him_and_his_troop_is_stranded():
    scene = hit("unrest", HIS_REVOLT, PLANTATION, his(2, "troop", on=1), unrest=2)
    assert (scene.order(KeepAsRevolt).target.id, scene.order(KeepAsRevolt).icons) == (1, {"revolution": 1})
    assert ([card.kind for card in scene.table.his()], scene.need("revolution")) == (["revolt"], 6)


def test_a_revolt_clears_the_card_and_is_no_nationalization():
    scene = hit("unrest", HIS_REVOLT, PLANTATION.changed(extorted=True, cubes=1), unrest=2)
    card = scene.cards[1]
    assert (card.face.slave_revolt, card.extorted, card.cubes, card.unrest) == (False, False, 0, 0)
    assert scene.order(RetreatYours)
    assert not scene.asked(HasIncome)


@pytest.mark.parametrize("taker", ["you", None])
def test_its_prestige_may_be_yours_or_nobodys(taker):
    scene = hit("unrest", {Revolts: True, WhoTakesIt: taker}, PLANTATION, unrest=2)
    assert (scene.order(RemoveRevolt).taker, scene.cards) == (taker, {})


def test_his_own_strawman_can_start_it():
    facts = {Look: hitting("enterprise", adds_unrest=1), Eligible: [1]}
    assert bought("orange", facts | HIS_REVOLT, PLANTATION).need("revolution") == 6


def test_a_regime_change_can_start_it():
    scene = step("regime", {RegimeNow: "martial-law"} | HIS_REVOLT, PLANTATION.changed(unrest=1))
    assert scene.cards[1].kind == "revolt"
