import pytest

from diaz_assist.core.clauses.headline import ApplyYourEvent, RestoresPax
from diaz_assist.core.clauses.strife import (
    DieDecides,
    DiscardFaction,
    FactionPrestige,
    Factions,
    FirstColour,
    HoldsBoth,
    OtherColour,
    StrifeMisses,
    StrifeOnCard,
    WorthLess,
)
from diaz_assist.core.clauses.zero_cost import AtCostZero
from diaz_assist.core.model.dice import RowTotals, TieDie
from tests.support.named_facts import his, his_turn, ids, reason, step, without_table

WHITE_BLUE = {StrifeOnCard: "white", OtherColour: "blue"}


def test_he_keeps_more_prestige_of_any_type_ignoring_unrest():
    blue = his(1, "enterprise", faction="blue", unrest=2, prestige={"outrage": 1, "loyalty": 1})
    white = his(2, "troop", faction="white", prestige={"command": 1}), his(3, "troop", faction="white")
    scene = step("headline", WHITE_BLUE, blue, *white)
    order = scene.order(DiscardFaction)
    why = reason(order, WorthLess)
    assert (order.colour, ids(order.discards), list(scene.cards)) == ("white", [2, 3], [1])
    assert (why.points, [(each.colour, each.points) for each in why.kept]) == (1, [("blue", 2)])


@pytest.mark.parametrize(("die", "kept"), [(1, 1), (6, 2)])
def test_a_die_breaks_a_tie_and_his_grudge_pile_is_safe(die, kept):
    facts = WHITE_BLUE | {Factions: ["white", "blue"], TieDie: die}
    scene = step("headline", facts, his(1, "partner"), his(2, "partner"), grudge={"loyalty": 2})
    why, (asked,) = reason(scene.order(DiscardFaction), DieDecides), scene.asked(TieDie)
    assert (list(scene.cards), scene.table.grudge, scene.table.rolls) == ([kept], {"loyalty": 2}, {"strife": 1})
    assert (why.points, why.die, why.low, why.high) == (0, die, "blue", "white")
    assert (asked.low, asked.high) == (why.low, why.high)


@pytest.mark.parametrize("colours", [WHITE_BLUE, {StrifeOnCard: "blue"}])
def test_it_misses_unless_he_has_both_colours(colours):
    scene = step("headline", colours, his(1, "partner", faction="white"), his(2, "partner", faction="red"))
    assert (list(scene.order(StrifeMisses).lacking), list(scene.cards)) == (["blue"], [1, 2])


def test_the_other_colour_is_not_asked_when_the_first_loses_to_any():
    colours = enumerate(("blue", "red", "green"), 2)
    strong = [his(id, "partner", faction=colour, prestige={"loyalty": 1}) for id, colour in colours]
    scene = step("headline", {StrifeOnCard: "white"}, his(1, "partner", faction="white"), *strong)
    assert (ids(scene.order(DiscardFaction).discards), scene.asked(OtherColour)) == ([1], [])


@pytest.mark.parametrize(
    ("factions", "can_hit"),
    [(["red", "red"], False), (["red", "none"], False), ([""], False), (["red", ""], True), (["red", "blue"], True)],
)
def test_it_is_asked_only_when_it_could_hit(factions, can_hit):
    scene = step("headline", {}, *(his(id, "partner", faction=each) for id, each in enumerate(factions, 1)))
    assert bool(scene.asked(StrifeOnCard)) == scene.order(ApplyYourEvent).strife_can_hit == can_hit


def test_only_unknown_colours_are_asked_and_they_are_remembered():
    cards = his(1, "partner", faction="white"), his(2, "partner")
    scene = step("headline", {StrifeOnCard: "green", Factions: ["red"]}, *cards)
    assert (ids(scene.asked(Factions)[0].cards), scene.cards[2].face.faction) == ([2], "red")


def test_one_from_the_zero_cost_column_can_strand_a_troop():
    cards = his(1, "enterprise", faction="red"), his(2, "troop", faction="blue", on=1, prestige={"command": 1})
    facts = {RowTotals: (7, 9), AtCostZero: "headline", RestoresPax: True, StrifeOnCard: "red", OtherColour: "blue"}
    assert his_turn([None, None], facts, *cards).cards == {}


def test_with_no_table_his_factions_are_asked():
    colours = {FirstColour: "white", OtherColour: "blue"}
    worth = {HoldsBoth: True, FactionPrestige: lambda asked: {"white": 3, "blue": 1}[asked.colour]}
    assert without_table("strife", colours | worth).order(DiscardFaction).colour == "blue"
    assert list(without_table("strife", colours | {HoldsBoth: False}).order(StrifeMisses).lacking) == []
