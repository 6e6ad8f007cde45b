from diaz_assist.core.clauses.headline import (
    AlreadyPax,
    ApplyYourEvent,
    DiscardHeadline,
    PlayEvent,
    RestoresPax,
    WouldNotRestorePax,
)
from diaz_assist.core.clauses.strife import StrifeOnCard
from diaz_assist.core.engine.extortions import StillInPlace, StillYours
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, bought, cites, his, reason, step, yours


def test_he_plays_an_event_that_restores_pax():
    scene = bought("headline", {Look: Face(regime="pax-porfiriana")})
    assert (scene.order(PlayEvent).at_cost_0, scene.table.regime) == (False, "pax-porfiriana")


def test_he_discards_any_other():
    scene = bought("headline", {Look: Face(regime="martial-law")})
    order = scene.order(DiscardHeadline)
    assert reason(order, WouldNotRestorePax)
    assert (cites(order)[0], scene.table.regime) == ("headline", "anarchy")


def test_under_pax_he_discards_it_unread():
    scene = bought("headline", {}, regime="pax-porfiriana")
    assert reason(scene.order(DiscardHeadline), AlreadyPax)
    assert not scene.asked(RestoresPax)


def test_yours_reaches_him_by_regime_and_strife_only():
    scene = step("headline", {Look: Face(regime="martial-law")}, his(1, "partner"), his(2, "troop"))
    assert scene.order(ApplyYourEvent).strife_can_hit
    assert scene.asked(StrifeOnCard)
    assert (scene.table.regime, list(scene.cards)) == ("martial-law", [1, 2])


def test_his_event_can_bring_a_strife():
    cards = his(1, "partner", faction="red"), his(2, "partner", faction="blue", prestige={"loyalty": 1})
    assert list(bought("headline", {Look: Face(regime="pax-porfiriana", strife=("red", "blue"))}, *cards).cards) == [2]


def test_an_event_may_remove_the_enterprise_under_his_troop():
    cards, gone = (yours(1, "enterprise"), his(2, "troop", on=1)), {StillInPlace: False, StillYours: False}
    assert bought("headline", {Look: Face(regime="pax-porfiriana")} | gone, *cards).cards == {}
    assert step("headline", gone, *cards).cards == {}
