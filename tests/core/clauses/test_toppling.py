import pytest

from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.clauses.toppling import (
    CountTripartite,
    FraudAdds,
    FraudCards,
    FraudCounts,
    HisPrestige,
    YourTotal,
)
from diaz_assist.core.engine.one_off import CurrentRegime
from diaz_assist.core.model.events import Toppling
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, InTurn, his, house, ids, topple, without_table


def tripartite(facts, *cards, **table):
    return topple(0, facts, *cards, **table).order(CountTripartite).tripartite


@pytest.mark.parametrize(
    ("regime", "type_", "total"),
    [
        ("pax-porfiriana", "loyalty", 4),
        ("us-intervention", "outrage", 6),
        ("martial-law", "command", 4),
        ("anarchy", "revolution", 4),
    ],
)
def test_the_bare_tripartite(regime, type_, total):
    scene = topple(0, {}, regime=regime)
    order, (asked,) = scene.order(CountTripartite), scene.asked(YourTotal)
    assert (order.type_, order.tripartite.total) == (type_, total)
    assert (asked.type_, asked.needed) == (type_, total + 1)


@pytest.mark.parametrize(("total", "toppled"), [(4, False), (5, True)])
def test_you_need_more_than_the_tripartite(total, toppled):
    scene = topple(total, {})
    (verdict,) = scene.events(Toppling)
    assert (verdict.tripartite, verdict.yours, verdict.toppled) == (4, total, toppled)
    assert (scene.table.winner, scene.table.topples) == ("you" if toppled else None, 3)


@pytest.mark.parametrize(("total", "winner"), [(4, "diaz"), (5, "you")])
def test_the_last_topple_decides_the_game(total, winner):
    assert topple(total, {}, topples=1).table.winner == winner


def test_the_sum_is_itemised():
    cards = his(1, "partner", prestige={"revolution": 3}), his(2, "partner", prestige={"command": 1})
    sums = tripartite(
        {Look: Face(modifiers={"anarchy": -1, "martial-law": 3})}, *cards, grudge={"revolution": 4, "command": 1}
    ).sums
    assert [points for _, points in sums] == [1, 2, 3, 4]
    assert sums[2][0] == "H1"


def test_unrest_cancels_an_enterprise_unless_house_ruled():
    mine = his(1, "enterprise", unrest=1, prestige={"revolution": 1})
    assert tripartite({}, mine).total == 4
    assert tripartite({}, mine, rules=house(prestige={"unrest_cancels": False})).total == 5


def test_unrest_cancels_no_other_kind():
    assert tripartite({}, his(1, "partner", unrest=1, prestige={"revolution": 1})).total == 5


def test_he_discards_only_what_raises_the_total():
    result = tripartite(
        {},
        his(1, "partner", prestige={"revolution": 1}, during_toppling={"revolution": 2}),
        his(2, "partner", prestige={"revolution": 1}, during_toppling={"revolution": 1}),
        his(3, "partner", during_toppling={"command": 1}),
        his(4, "enterprise", unrest=1, prestige={"revolution": 1}, during_toppling={"revolution": 1}),
    )
    assert (result.total, ids(result.discards)) == (8, [1, 4])


def test_he_discards_even_when_safe_and_the_gain_does_not_last():
    scene = topple(0, {}, his(1, "partner", during_toppling={"revolution": 2}))
    assert (scene.cards, scene.need("revolution"), scene.table.topples) == ({}, 5, 3)


def test_a_troop_on_a_discarded_enterprise_counts_and_then_retreats():
    cards = his(1, "enterprise", during_toppling={"revolution": 1}), his(2, "troop", on=1, prestige={"revolution": 1})
    scene = topple(0, {}, *cards)
    assert (scene.order(CountTripartite).tripartite.total, scene.order(DiscardRetreating).target.id) == (6, 2)


def test_house_rules_change_all_three():
    rules = house(tripartite={"diaz": 3, "corral": 0, "great_britain": 5})
    assert tripartite({Look: Face(modifiers={"us-intervention": 1})}, regime="us-intervention", rules=rules).total == 9


def during_toppling(adds):
    """His cards that add so much, and count nothing if he keeps them."""
    return {FraudCards: len(adds)} | ({FraudAdds: InTurn(*adds), FraudCounts: 0} if adds else {})


@pytest.mark.parametrize(("adds", "total"), [([], 7), ([2], 9)])
def test_with_no_table_his_cards_are_asked(adds, total):
    facts = during_toppling(adds) | {CurrentRegime: "martial-law", HisPrestige: 3, YourTotal: 8}
    scene = without_table("toppling", facts)
    (asked,) = scene.asked(HisPrestige)
    assert scene.result is scene.order(CountTripartite)
    assert scene.result.tripartite.total == total
    assert (asked.type_, asked.unrest_cancels, asked.has_fraud_cards) == ("command", True, bool(adds))


def test_the_sum_names_a_card_that_he_discards():
    label, points = tripartite({}, his(1, "partner", during_toppling={"revolution": 3})).sums[-1]
    assert ("H1" in label, points) == (True, 3)


@pytest.mark.parametrize("cancels", [True, False])
@pytest.mark.parametrize("adds", [[], [2]])
def test_with_no_table_you_are_told_what_to_leave_out(cancels, adds):
    facts = during_toppling(adds) | {CurrentRegime: "martial-law", HisPrestige: 0, YourTotal: 0}
    scene = without_table("toppling", facts, rules=house(prestige={"unrest_cancels": cancels}))
    hint = scene.asked(HisPrestige)[0].part("hint")
    assert ("Unrest" in hint, "during Toppling" in hint) == (cancels, bool(adds))
