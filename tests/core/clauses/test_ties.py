import pytest

from diaz_assist.core.clauses.attack import Attack, Strawman
from diaz_assist.core.clauses.ties import (
    CubesOn,
    Eligible,
    FittingType,
    HighestNumber,
    HighestNumbered,
    IconsOn,
    KindComesFirst,
    LeastUnrest,
    Merit,
    MostCubes,
    YourPrestige,
)
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import InTurn, bought, his, his_turn, hitting, ids, is_ruling, reason, yours


def attacked(facts, *cards, hacendado=False):
    """An Orange or Black card for which all of `cards` are eligible."""
    face = hitting(*{card.kind for card in cards}, *["hacendado"] * hacendado)
    return bought("black", {Look: face, Eligible: ids(cards)} | facts, *cards)


def choice(facts, *cards, **aimed):
    return attacked(facts, *cards, **aimed).order(Attack | Strawman)


def target(facts, *cards):
    return choice(facts, *cards).target.id


def merits(order):
    return [each for each in order.reasons if isinstance(each, Merit)]


def partner(whose, id, *types, **fields):
    return whose(id, "partner", prestige=dict.fromkeys(types, 1), **fields)


def test_enterprise_most_cubes_first():
    order = choice({}, yours(1, "enterprise", cubes=3, unrest=2), yours(2, "enterprise", cubes=2))
    assert (order.target.id, is_ruling(order)) == (1, False)


def test_enterprise_then_least_unrest():
    assert target({}, yours(1, "enterprise", unrest=2), yours(2, "enterprise", unrest=1)) == 2


def test_enterprise_then_highest_number():
    assert target({}, *(yours(id, "enterprise", number=number) for id, number in enumerate((8, 30, 9), 1))) == 2


def test_his_enterprise_counts_your_cubes_by_our_ruling():
    order = choice({}, his(1, "enterprise", cubes=1, number=1), his(2, "enterprise", number=2))
    assert (order.target.id, is_ruling(order)) == (1, True)


def test_your_partner_by_your_strongest_eligible_type():
    held = {YourPrestige: {"revolution": 9, "command": 2, "loyalty": 1}}
    order = choice(held, partner(yours, 1, "command"), partner(yours, 2, "loyalty"))
    assert (order.target.id, is_ruling(order)) == (1, False)


def test_his_partner_by_your_weakest_type():
    assert target({YourPrestige: {"command": 1}}, partner(his, 1, "loyalty"), partner(his, 2, "command")) == 1


@pytest.mark.parametrize("whose", [yours, his])
def test_a_partner_without_prestige_ranks_last(whose):
    order = choice({}, partner(whose, 1, "command", number=1), partner(whose, 2, number=2))
    assert (order.target.id, is_ruling(order)) == (1, True)


def test_partners_that_all_lack_prestige_go_to_the_number():
    assert target({}, partner(yours, 1, number=1), partner(yours, 2, number=2)) == 2


@pytest.mark.parametrize("whose", [yours, his])
def test_a_partner_with_several_types_ranks_by_its_best(whose):
    cards = partner(whose, 1, "command", "loyalty"), partner(whose, 2, "outrage")
    order = choice({YourPrestige: {"command": 3, "outrage": 2}}, *cards)
    assert (order.target.id, is_ruling(order)) == (1, True)


def test_partners_of_level_types_go_to_unrest_then_number():
    cards = [partner(yours, 1, "command", number=1), partner(yours, 2, "loyalty", number=2)]
    assert target({YourPrestige: {}}, *cards, partner(yours, 3, "loyalty", unrest=1, number=3)) == 2


def test_troops_by_number_alone():
    cards = yours(1, "troop", cubes=2, prestige={"command": 1}, number=1), yours(2, "troop", unrest=1, number=2)
    order = choice({}, *cards)
    assert (order.target.id, is_ruling(order)) == (2, True)


@pytest.mark.parametrize("kinds", [("partner", "troop", "enterprise"), ("partner", "troop"), ("partner",)])
def test_kinds_go_enterprise_troop_partner_hacendado(kinds):
    order = choice({}, *(yours(id, kind) for id, kind in enumerate(kinds, 1)), hacendado=True)
    assert order.target.kind == reason(order, KindComesFirst).kind == kinds[-1]


def test_kind_is_no_reason_when_no_other_kind_could_be_hit():
    assert not reason(choice({}, yours(1, "enterprise"), his(2, "enterprise")), KindComesFirst)


def test_each_fact_is_asked_only_when_it_can_matter():
    one, other = yours(1, "enterprise"), yours(2, "enterprise")
    assert not attacked({}, one).asked(CubesOn)
    assert not attacked({CubesOn: InTurn(3, 2)}, one, other).asked(HighestNumber)
    assert not attacked({CubesOn: InTurn(3, 3)}, one.changed(unrest=1), other).asked(HighestNumber)
    assert target({HighestNumber: 2}, one, other) == 2


def test_his_own_figures_are_never_asked():
    assert not attacked({}, his(1, "enterprise", unrest=1), his(2, "enterprise")).asked(CubesOn)


def test_the_reason_names_each_test_that_narrowed():
    cards = [yours(id, "enterprise", cubes=cubes, unrest=id % 2) for id, cubes in ((1, 3), (2, 3), (3, 1))]
    most, least = merits(choice({}, *cards))
    assert (type(most), most.cubes, type(least), least.unrest) == (MostCubes, 3, LeastUnrest, 0)


def test_the_reason_leaves_out_the_tests_on_which_they_were_level():
    order = choice({HighestNumber: 1}, yours(1, "enterprise"), yours(2, "enterprise"))
    assert [type(merit) for merit in merits(order)] == [HighestNumbered]


def test_your_cubes_are_remembered_for_his_second_card():
    facts = {Look: hitting("enterprise"), Eligible: [1, 2], CubesOn: InTurn(2, 3)}
    scene = his_turn(["orange", "orange"], facts, yours(1, "enterprise"), yours(2, "enterprise"))
    assert [order.target.id for order in scene.orders(Attack)] == [2, 2]


def test_printed_facts_are_asked_once():
    facts = {Look: hitting("partner"), Eligible: [1, 2], IconsOn: {"loyalty": 1}}
    scene = his_turn(["black", "black"], facts, yours(1, "partner", number=1), yours(2, "partner", number=2))
    assert [order.target.id for order in scene.orders(Attack)] == [2, 2]
    assert len(scene.asked(IconsOn)) == 2


def test_a_card_known_to_be_outranked_is_not_offered_as_highest():
    cards = yours(1, "troop", number=5), yours(2, "troop", number=9), yours(3, "troop")
    scene = attacked({HighestNumber: 2}, *cards)
    assert ids(scene.asked(HighestNumber)[0].cards) == [2, 3]


def test_a_comparison_of_numbers_that_an_older_game_recorded_still_decides():
    assert target({}, yours(1, "troop", outranks=(2,)), yours(2, "troop")) == 1


@pytest.mark.parametrize(("whose", "extreme", "fitting"), [(yours, "most", "command"), (his, "least", "loyalty")])
def test_the_reason_names_the_type_that_fitted(whose, extreme, fitting):
    scene = attacked({YourPrestige: {"command": 1}}, partner(whose, 1, "loyalty"), partner(whose, 2, "command"))
    best = reason(scene.order(Attack | Strawman), FittingType)
    assert scene.asked(YourPrestige)[0].extreme == extreme
    assert list(best.types) == [fitting]


def test_a_test_between_two_that_narrowed_is_left_out_of_the_reason():
    cards = [yours(id, "enterprise", cubes=cubes, number=id) for id, cubes in ((1, 3), (2, 3), (3, 1))]
    assert [type(merit) for merit in merits(choice({}, *cards))] == [MostCubes, HighestNumbered]
