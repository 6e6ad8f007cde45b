import pytest

from diaz_assist.core.clauses.headline import ApplyYourEvent
from diaz_assist.core.clauses.strife import (
    DieDecides,
    DiscardFaction,
    FactionOf,
    FactionPrestige,
    HoldsBoth,
    StrifeMisses,
    StrifeOnCard,
    WhichColours,
    WorthLess,
)
from diaz_assist.core.clauses.zero_cost import KindAtCostZero
from diaz_assist.core.model.dice import TieDie
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, InTurn, his, ids, reason, step, without_table

WHITE_BLUE = {Look: Face(strife=("white", "blue"))}


def test_he_keeps_more_prestige_of_any_type_ignoring_unrest():
    blue = his(1, "enterprise", faction="blue", unrest=2, prestige={"outrage": 1, "loyalty": 1})
    white = his(2, "troop", faction="white", prestige={"command": 1}), his(3, "troop", faction="white")
    scene = step("headline", WHITE_BLUE, blue, *white)
    order = scene.order(DiscardFaction)
    why = reason(order, WorthLess)
    assert (order.colour, ids(order.discards), list(scene.cards)) == ("white", [2, 3], [1])
    assert (why.points, why.kept, why.kept_points) == (1, "blue", 2)


@pytest.mark.parametrize(("die", "kept"), [(1, 1), (6, 2)])
def test_a_die_breaks_a_tie_and_his_grudge_pile_is_safe(die, kept):
    facts = WHITE_BLUE | {FactionOf: InTurn("white", "blue"), TieDie: die}
    scene = step("headline", facts, his(1, "partner"), his(2, "partner"), grudge={"loyalty": 2})
    why, (asked,) = reason(scene.order(DiscardFaction), DieDecides), scene.asked(TieDie)
    assert (list(scene.cards), scene.table.grudge, scene.table.rolls) == ([kept], {"loyalty": 2}, {"strife": 1})
    assert (why.points, why.die, why.low, why.high) == (0, die, "blue", "white")
    assert (asked.low, asked.high) == (why.low, why.high)


def test_it_misses_unless_he_has_both_colours():
    scene = step("headline", WHITE_BLUE, his(1, "partner", faction="white"), his(2, "partner", faction="red"))
    assert (list(scene.order(StrifeMisses).lacking), list(scene.cards)) == (["blue"], [1, 2])


def test_colours_from_other_house_rules_are_asked_afresh():
    cards = his(1, "partner", faction="white"), his(2, "partner", faction="blue", prestige={"loyalty": 1})
    facts = {Look: Face(strife=("white", "purple")), WhichColours: ("white", "blue")}
    assert list(step("headline", facts, *cards).cards) == [2]


@pytest.mark.parametrize(
    ("factions", "can_hit"),
    [(["red", "red"], False), (["red", "none"], False), ([""], False), (["red", ""], True), (["red", "blue"], True)],
)
def test_it_is_asked_only_when_it_could_hit(factions, can_hit):
    scene = step("headline", {}, *(his(id, "partner", faction=each) for id, each in enumerate(factions, 1)))
    assert bool(scene.asked(StrifeOnCard)) == scene.order(ApplyYourEvent).strife_can_hit == can_hit


def test_only_unknown_colours_are_asked_and_they_are_remembered():
    cards = his(1, "partner", faction="white"), his(2, "partner")
    scene = step("headline", {Look: Face(strife=("green", "white")), FactionOf: "red"}, *cards)
    assert ([asked.card.id for asked in scene.asked(FactionOf)], scene.cards[2].face.faction) == ([2], "red")


def test_one_from_the_zero_cost_column_can_strand_a_troop():
    cards = his(1, "enterprise", faction="red"), his(2, "troop", faction="blue", on=1, prestige={"command": 1})
    facts = {KindAtCostZero: "headline", Look: Face(regime="pax-porfiriana", strife=("red", "blue"))}
    assert step("zero", facts, *cards).cards == {}


def test_with_no_table_his_factions_are_asked():
    colours = {WhichColours: ("white", "blue")}
    worth = {HoldsBoth: True, FactionPrestige: lambda asked: {"white": 3, "blue": 1}[asked.colour]}
    assert without_table("strife", colours | worth).order(DiscardFaction).colour == "blue"
    assert list(without_table("strife", colours | {HoldsBoth: False}).order(StrifeMisses).lacking) == []
