import pytest

from diaz_assist.core.clauses.attack import Attack, DiscardAttack, IsXZero
from diaz_assist.core.clauses.hand import KindInHand
from diaz_assist.core.clauses.headline import AlreadyPax, DiscardHeadline
from diaz_assist.core.clauses.named_cards import NothingOnOffer, Offers, TakeFromMarket
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.market import Slot
from tests.support.named_facts import Face, InTurn, bought, cites, hitting, reason, yours

CIENTIFICOS = {Look: Face(named="cientificos")}
TOP_16, BOTTOM_16, BOTTOM_8, TOP_4 = Slot("top", 16), Slot("bottom", 16), Slot("bottom", 8), Slot("top", 4)


def test_cientificos_takes_the_dearest_card_and_plays_it():
    faces = InTurn(Face(named="cientificos"), Face(prestige={"loyalty": 1}))
    scene = bought("black", {Look: faces, Offers: [TOP_4, BOTTOM_8], KindInHand: "partner"})
    order = scene.order(TakeFromMarket)
    assert (order.slot, order.by_number, scene.need("loyalty")) == (BOTTOM_8, False, 6)


@pytest.mark.parametrize(("higher", "lower"), [(TOP_16, BOTTOM_16), (BOTTOM_16, TOP_16)])
def test_cientificos_takes_the_higher_number_of_equals(higher, lower):
    facts = {Offers: [TOP_4, higher, lower], KindInHand: "topple"}
    scene = bought("black", CIENTIFICOS | facts, seed=1)
    order = scene.order(TakeFromMarket)
    assert (order.slot, order.by_number) == (higher, True)


def test_cientificos_with_nothing_on_offer_is_discarded():
    assert cites(bought("black", CIENTIFICOS | {Offers: []}).order(NothingOnOffer))[0] == "named-cards"


def test_cientificos_changes_the_regime_before_the_card_that_it_takes_is_played():
    facts = {Look: Face(named="cientificos", regime="pax-porfiriana"), Offers: [TOP_4], KindInHand: "headline"}
    assert reason(bought("black", facts).order(DiscardHeadline), AlreadyPax)


@pytest.mark.parametrize(
    "named", ["mormon-lumber", "sherman-antitrust-act", "creels-land-law", "disobedience-of-the-generals"]
)
def test_the_others_say_what_is_eligible_and_follow_ties(named):
    cards = yours(1, "enterprise", cubes=1), yours(2, "enterprise", cubes=2)
    scene = bought("orange", {Look: hitting("enterprise", named=named), Eligible: [1, 2]}, *cards)
    assert scene.asked(Eligible)[0].search.hint.named == named
    assert scene.order(Attack).target.id == 2
    assert set(cites(scene.order(Attack))) >= {"attack", "named-cards", "ties"}


def test_with_x_0_they_still_spare_you():
    face = hitting("enterprise", named="sherman-antitrust-act", has_x=True)
    order = bought("orange", {Look: face, IsXZero: True, Eligible: [1]}, yours(1, "enterprise")).order(DiscardAttack)
    assert "named-cards" in cites(order)


def test_cientificos_looks_through_the_market_from_the_dearest_down():
    slots = bought("black", CIENTIFICOS | {Offers: []}).asked(Offers)[0].slots
    assert list(slots[:2]) == [TOP_16, BOTTOM_16]
    assert [slot.cost for slot in slots] == sorted((slot.cost for slot in slots), reverse=True)
