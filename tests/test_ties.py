"""Clause ties, and how your side is remembered."""

import pytest

from tests.scenes import bought, card, his, ruled, step, yours


def target(you=(), diaz=(), extra=(), **table):
    numbers = [each["number"] for each in (*you, *diaz)]
    return ruled(you, diaz, bought={"kind": "black", "targets": [*numbers, *extra]}, **table)["target"]


def partner(number, *types, **fields):
    return card(number, "partner", prestige=dict.fromkeys(types, 1), **fields)


def test_ties_enterprise_most_cubes_first():
    assert target([card(1, "enterprise", cubes=3, unrest=2), card(2, "enterprise", cubes=2)]) == 1


def test_ties_enterprise_then_least_unrest():
    assert target([card(1, "enterprise", unrest=1), card(2, "enterprise", unrest=2)]) == 1


def test_ties_enterprise_then_highest_number():
    assert target([card(8, "enterprise"), card(30, "enterprise"), card(9, "enterprise")]) == 30


def test_ties_his_enterprise_counts_your_cubes():
    assert target(diaz=[card(1, "enterprise", cubes=1), card(2, "enterprise")]) == 1


def test_ties_your_partner_by_your_strongest_eligible_type():
    held = {"revolution": 9, "command": 2, "loyalty": 1}
    assert target([partner(1, "command"), partner(2, "loyalty")], prestige=held) == 1


def test_ties_his_partner_by_your_weakest_type():
    assert target(diaz=[partner(1, "loyalty"), partner(2, "command")], prestige={"command": 2}) == 1


@pytest.mark.parametrize("side", ["you", "diaz"])
def test_ties_partner_without_prestige_ranks_last(side):
    assert target(**{side: [partner(1, "command"), partner(2)]}, prestige={"command": 3}) == 1


def test_ties_partner_with_zero_points_has_no_prestige():
    assert target([partner(1, "loyalty"), card(2, "partner", prestige={"command": 0})], prestige={"command": 3}) == 1


def test_ties_partner_with_several_types_ranks_by_its_best():
    cards, held = [partner(1, "command", "loyalty"), partner(2, "outrage")], {"command": 3, "outrage": 2}
    assert target(cards, prestige=held) == target(diaz=cards, prestige=held) == 1


def test_ties_partner_level_types_go_to_unrest_then_number():
    assert target([partner(1, "command"), partner(2, "loyalty"), partner(3, "loyalty", unrest=1)]) == 2


def test_ties_troops_by_number_alone():
    assert target([card(1, "troop", cubes=2, prestige={"command": 1}), card(2, "troop", unrest=1)]) == 2


def test_ties_kinds_enterprise_troop_partner_hacendado():
    cards = [card(1, "enterprise"), card(2, "troop"), card(3, "partner")]
    assert [target(cards[skip:], extra=["hacendado"]) for skip in range(4)] == [1, 2, 3, "hacendado"]
    assert target(diaz=cards) == 1


def test_ties_asks_each_fact_only_when_it_can_matter():
    cards = yours(1, "enterprise"), yours(2, "enterprise")
    assert bought("o e 1 n", *cards).topics[7:-2] == []
    assert bought("o e 1,2 3 2 n", *cards).topics[7:-2] == ["cubes", "cubes"]
    assert bought("o e 1,2 3 3 n 1 0 n", *cards).topics[7:-2] == ["cubes", "cubes", "same-unrest", "unrest", "unrest"]
    assert bought("o e 1,2 3 3 y 1 n", *cards).topics[7:-2] == ["cubes", "cubes", "same-unrest", "highest"]


def test_ties_reason_names_each_test_that_narrowed():
    cards = [yours(id, "enterprise", cubes=cubes, unrest=id % 2) for id, cubes in ((1, 3), (2, 3), (3, 1))]
    why = bought("o e 1,2,3 y y n", *cards).order("attack").why
    assert why.startswith("Of 3 Enterprises, it has the most player cubes (3), and among those the least Unrest (0).")


def test_ties_confirms_your_cubes_again_after_an_order_touches_your_side():
    cards = yours(1, "enterprise", cubes=3), yours(2, "enterprise", cubes=2)
    scene = step("d y 7 7 o e 1,2 y n o e 1,2 n 1 2 n", *cards)
    assert [order.cards for order in scene.orders if order.action == "attack"] == [(1,), (2,)]


def test_ties_asks_printed_facts_once():
    scene = step("d y 7 7 b p 1,2 l l y 2 n b p 1,2 y n", yours(1, "partner"), yours(2, "partner"))
    assert (scene.topics.count("card-icons"), scene.topics.count("highest")) == (2, 1)


def test_ties_asks_which_types_are_level():
    cards = [yours(id, "partner", prestige={type_: 1}) for id, type_ in enumerate(("loyalty", "outrage", "command"), 1)]
    scene = bought("b p 1,2,3 = l,o y 2 n", *cards)
    assert scene.order("attack").cards == (2,)


def test_your_list_gains_and_loses_cards_and_labels_never_shift():
    scene = step("d y 7 7 b t 2 _ _ 1 n b t - 1 1,+ _ 2 n")
    assert [card.label for card in scene.table.cards.values()] == ["Troop B", "Troop C"]


def test_dropping_your_enterprise_from_the_list_strands_his_troop():
    assert bought("o e - 0", yours(1, "enterprise"), his(2, "troop", on=1)).table.cards == {}


def test_only_digits_after_a_hash_are_a_card_number():
    cards = bought("b t 3 Mine#41 57 57 1 n").table.cards.values()
    assert [(card.label, card.number) for card in cards] == [("Mine #41", 41), ("57", 0), ("57 C", 0)]
