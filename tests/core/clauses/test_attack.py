import pytest

from diaz_assist.core.clauses.attack import (
    AddedUnrest,
    AddToGrudgePile,
    Attack,
    AttackHacendado,
    CanHitHacendado,
    DiscardAttack,
    IsXZero,
    NoTargetOnYourSide,
    RemoveStrawman,
    Strawman,
    XIsZero,
)
from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.engine.extortions import StillInPlace
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import bought, cites, his, hitting, is_ruling, reason, without_table, yours

X_IS_0 = {IsXZero: True}


def played(face, eligible, facts, *cards, **table):
    return bought("orange", {Look: face, Eligible: eligible} | facts, *cards, **table)


@pytest.mark.parametrize("colour", ["orange", "black"])
def test_he_hits_you_when_he_can(colour):
    facts = {Look: hitting("enterprise"), Eligible: [1, 2]}
    scene = bought(colour, facts, his(1, "enterprise"), yours(2, "enterprise"))
    assert (scene.order(Attack).target.id, list(scene.cards)) == (2, [1, 2])


def test_your_hacendado_comes_before_any_strawman():
    assert played(hitting("enterprise", "hacendado"), [1], {}, his(1, "enterprise")).order(AttackHacendado)


def test_removing_your_enterprise_strands_his_troop():
    cards = yours(1, "enterprise"), his(2, "troop", on=1, prestige={"command": 1})
    scene = played(hitting("enterprise", removes=True), [1], {}, *cards)
    assert (scene.order(DiscardRetreating).target.id, scene.cards, scene.need("command")) == (2, {}, 5)


def test_hitting_your_troop_may_end_your_extortion():
    cards = his(1, "enterprise", extorted=True, cubes=1), yours(2, "troop")
    assert not played(hitting("troop", removes=True), [2], {StillInPlace: False}, *cards).cards[1].extorted


def test_hitting_another_kind_leaves_your_extortion_alone():
    cards = his(1, "enterprise", extorted=True, cubes=1), yours(2, "partner")
    assert not played(hitting("partner"), [2], {}, *cards).asked(StillInPlace)


def test_it_can_change_the_regime():
    scene = played(hitting("hacendado", regime="us-intervention"), [], {})
    assert scene.table.regime == "us-intervention"


def test_a_strawman_costs_him_unrest_and_earns_him_the_victims_prestige():
    face = hitting("enterprise", adds_unrest=2, prestige={"revolution": 1})
    scene = played(face, [1], {}, his(1, "enterprise", prestige={"loyalty": 1}))
    assert scene.order(Strawman).target.id == 1
    assert reason(scene.order(Strawman), NoTargetOnYourSide)
    assert scene.order(AddToGrudgePile).icons == {"revolution": 1}
    assert (scene.cards[1].unrest, scene.need("loyalty"), scene.need("revolution")) == (2, 5, 6)


def test_a_strawman_can_cost_him_the_card():
    scene = played(hitting("partner", removes=True), [1], {}, his(1, "partner"))
    assert (scene.order(RemoveStrawman).target.id, scene.cards) == (1, {})


def test_a_strawman_is_of_a_kind_that_the_card_can_hit():
    assert (
        played(hitting("partner"), [1, 2], {}, his(1, "enterprise"), his(2, "partner")).order(Strawman).target.id == 2
    )


@pytest.mark.parametrize("face", [hitting(has_x=True), hitting("enterprise", "hacendado", has_x=True)])
def test_with_x_0_he_plays_a_strawman_though_he_could_hit_you(face):
    order = played(face, [1, 2], X_IS_0, yours(1, "enterprise"), his(2, "enterprise")).order(Strawman)
    assert order.target.id == 2
    assert reason(order, XIsZero)


def test_with_x_0_and_no_strawman_he_discards_it():
    order = played(hitting("enterprise", has_x=True), [1], X_IS_0, yours(1, "enterprise")).order(DiscardAttack)
    assert (order.x_is_zero, is_ruling(order)) == (True, True)


def test_a_strawman_prefers_an_enterprise_by_our_ruling():
    order = played(hitting(), [1, 2], {}, his(1, "partner"), his(2, "enterprise")).order(Strawman)
    assert (order.target.id, is_ruling(order)) == (2, True)


@pytest.mark.parametrize("face", [hitting("troop"), hitting()])
def test_his_troops_are_never_strawmen(face):
    order = played(face, [1], {}, his(1, "troop")).order(DiscardAttack)
    assert (cites(order)[0], order.x_is_zero) == ("attack", False)


def test_a_card_that_hits_your_hacendado_removes_no_card():
    scene = played(hitting("partner", "hacendado", removes=True), [], {}, yours(1, "partner"))
    assert (list(scene.cards), "Remove" in scene.order(AttackHacendado).as_event().text) == ([1], False)


@pytest.mark.parametrize("face", [hitting("enterprise"), hitting("enterprise", "hacendado")])
def test_an_ordinary_card_goes_by_its_text_and_no_named_rule(face):
    scene = played(face, [1], {}, yours(1, "enterprise"))
    (asked,) = scene.asked(Eligible)
    assert (asked.search.clause, asked.search.hint) == ("attack", "")
    assert "named-cards" not in cites(scene.order(Attack))


def test_a_strawman_can_change_the_regime():
    scene = played(hitting(regime="martial-law"), [1], {}, his(1, "partner"))
    assert scene.table.regime == "martial-law"


def test_a_kind_that_he_lacks_is_searched_only_when_his_cards_are_not_on_record():
    facts = {Look: hitting("partner", has_x=True)} | X_IS_0
    assert list(bought("black", facts | {Eligible: []}).asked(Eligible)[0].search.groups) == []
    assert list(without_table("black", facts).result.search.groups) == [("diaz", "partner")]


def test_an_x_that_is_not_0_hits_you_and_may_say_how_much_unrest():
    face = hitting("enterprise", has_x=True, adds_unrest=1)
    scene = played(face, [1, 2], {IsXZero: False, AddedUnrest: 3}, yours(1, "enterprise"), his(2, "enterprise"))
    assert [card.unrest for card in scene.cards.values()] == [3, 0]


THEFT = hitting("enterprise", adds_unrest=1, steals=True)


def test_a_theft_of_gold_does_not_make_your_hacendado_a_second_target():
    assert played(THEFT, [], {}).order(DiscardAttack)
    assert played(THEFT, [1], {}, his(1, "enterprise")).order(Strawman).target.id == 1


def test_a_theft_that_hits_a_card_of_yours_pays_the_bank():
    assert played(THEFT, [1], {}, yours(1, "enterprise")).order(Attack).as_event().text == (
        "Play it on your Y1. Add 1 Unrest. Pay the stolen gold to the bank: the card says how much. "
        "Afterwards, discard the played card."
    )


def test_with_no_gold_to_steal_he_plays_a_strawman_of_a_kind_that_it_hits():
    cards = his(1, "enterprise"), his(2, "partner")
    assert (
        played(hitting("partner", "hacendado"), [1, 2], {CanHitHacendado: False}, *cards).order(Strawman).target.id == 2
    )


def test_with_no_gold_to_steal_and_no_strawman_he_discards_it():
    scene = played(hitting("hacendado", prestige={"outrage": 1}), [], {CanHitHacendado: False}, you_have={"outrage": 2})
    assert (scene.order(DiscardAttack).x_is_zero, scene.table.your_prestige.points) == (False, {"outrage": 2})


def test_your_gold_is_not_asked_about_while_a_card_of_yours_can_be_hit():
    assert not played(hitting("partner", "hacendado"), [1], {}, yours(1, "partner")).asked(CanHitHacendado)
