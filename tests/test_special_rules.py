"""Clauses jail, sack, extorting-diaz, retreat, slave-revolt, strife and toppling, and the rest of "I hit Díaz"."""

import pytest

from tests.scenes import bought, card, his, house, ruled, step, yours

COLOURS = ("white", "blue", "red", "green")
EXTORTED = his(1, "enterprise", prestige={"loyalty": 1}, extorted=True, cubes=1)
PLANTATION = his(1, "enterprise", slave_revolt=True)


def test_jail_gives_him_only_the_revolution_point():
    assert step("a j n").table.grudge == {"revolution": 1}


def test_sack_changes_nothing():
    scene = step("a s", EXTORTED)
    assert (scene.order("nothing").clauses, scene.table.cards) == (("sack",), {1: EXTORTED})


def test_hit_unrest_cancels_prestige_until_it_has_gone():
    mine = his(1, "enterprise", prestige={"loyalty": 1})
    hit = step("a u 1 o n", mine)
    assert (hit.need("loyalty"), hit.need("outrage")) == (5, 8)
    assert step("a c 0", hit.table.cards[1]).need("loyalty") == 6


def test_hit_removes_the_chosen_card():
    assert list(step("a k 2 n n", his(1, "partner"), his(2, "partner")).table.cards) == [1]


def test_hit_grudge_adds_up():
    assert step("a g m c c n", grudge={"command": 1}).table.grudge == {"command": 3}


def test_extorting_diaz_drives_off_his_troop_and_takes_a_cube():
    table = step("a e n y", his(1, "enterprise"), his(2, "troop", on=1)).table
    assert [(card.extorted, card.cubes) for card in table.his()] == [(True, 1)]


def test_extorting_diaz_without_income_has_no_cube_to_lose():
    card = step("a e n n", his(1, "enterprise")).table.cards[1]
    assert card.extorted
    assert not card.cubes
    assert step("r m y", card).table.cards[1].cubes == 1


@pytest.mark.parametrize(
    "keys",
    [
        "r m n",
        "h n y n",
        "a u 1 n n n",
        "x n n",
        "a h o f f r m n n n",
        "x y n r m n y n 0",
        "d y 7 7 h n n n",
        "d y 7 7 h y y n n",
        "d y 7 7 t 1 _ n m n n n",
        "d y 7 7 o 0 1 u 1 n n n n",
        "d y 7 9 n n h n n",
    ],
)
def test_extorting_diaz_nationalizes_whoever_ended_the_income(keys):
    scene = step(keys, EXTORTED)
    assert scene.order("nationalize").cards == (1,)
    assert "Retreat your Troop" in scene.order("dislodge").text
    assert scene.need("loyalty") == 5


def test_extorting_diaz_goes_on_while_there_is_income():
    assert step("r m y", EXTORTED).table.cards == {1: EXTORTED}


def test_extorting_diaz_is_not_checked_when_the_regime_stays():
    assert "income" not in step("r a", EXTORTED).topics


def test_extorting_diaz_can_simply_end():
    assert not step("a x", EXTORTED).table.cards[1].extorted


def test_retreat_discards_a_beaten_troop():
    assert step("a t n n", his(1, "troop")).table.cards == {}


def test_retreat_when_his_enterprise_leaves_play():
    assert step("a k 1 n n", his(1, "enterprise"), his(2, "troop", on=1)).order("retreat").ruling


def test_retreat_when_your_enterprise_leaves_play():
    assert step("a l", yours(1, "enterprise"), his(2, "troop", on=1)).table.cards == {}


def test_slave_revolt_may_not_happen_yet():
    assert step("a u 1 n n n", PLANTATION).table.cards[1].kind == "enterprise"


def test_slave_revolt_prestige_counts_for_him_and_strands_the_troop():
    scene = step("a u 2 y d r n n", PLANTATION, his(2, "troop", on=1))
    assert ([card.kind for card in scene.table.his()], scene.need("revolution")) == (["revolt"], 6)


def test_slave_revolt_prestige_may_be_yours():
    assert step("a u 2 y y n n", PLANTATION).table.cards == {}


def test_slave_revolt_from_his_own_strawman():
    assert bought("o 0 1 u 1 y d r n n", PLANTATION).need("revolution") == 6


def test_strife_keeps_more_prestige_of_any_type_ignoring_unrest():
    blue = card(1, "enterprise", faction="blue", unrest=2, prestige={"outrage": 1, "loyalty": 1})
    white = [card(2, "troop", faction="white", prestige={"command": 1}), card(3, "troop", faction="white")]
    assert ruled(diaz=[blue, *white], strife={"factions": ["white", "blue"]})["discards"] == [2, 3]


@pytest.mark.parametrize(("die", "kept"), [(1, 1), (6, 2)])
def test_strife_tie_goes_to_a_die(die, kept):
    scene = step(f"h n w w b b {die}", his(1, "partner"), his(2, "partner"), grudge={"loyalty": 2})
    assert (list(scene.table.cards), scene.table.grudge) == ([kept], {"loyalty": 2})


def test_strife_misses_without_both_colours():
    cards = his(1, "partner", faction="white"), his(2, "partner", faction="red")
    assert step("h n w b", *cards).order("strife").cards == ()
    assert step("h n b", *cards).order("strife").cards == ()


def test_strife_skips_the_other_colour_when_the_first_loses_to_any():
    strong = [his(id, "partner", faction=name, prestige={"loyalty": 1}) for id, name in enumerate(COLOURS[1:], 2)]
    assert step("h n w", his(1, "partner", faction="white"), *strong).order("strife").cards == (1,)


def test_strife_is_not_asked_when_it_cannot_hit():
    assert "strife" not in step("h n", his(1, "partner", faction="red"), his(2, "troop", faction="red")).topics


def test_strife_from_the_zero_cost_column_strands_a_troop():
    cards = (
        his(1, "enterprise", faction="red"),
        his(2, "troop", faction="blue", on=1, prestige={"command": 1}),
    )
    assert step("d y 7 9 n n h y r b", *cards).table.cards == {}


def tripartite(*cards, modifier=0, **table):
    return ruled(diaz=cards, toppling={"modifier": modifier}, **table)


@pytest.mark.parametrize(
    ("regime", "total"), [("pax-porfiriana", 4), ("us-intervention", 6), ("martial-law", 4), ("anarchy", 4)]
)
def test_toppling_bare_tripartite(regime, total):
    assert tripartite(regime=regime)["tripartite"] == total


def test_toppling_needs_more_than_the_tripartite():
    assert [step(f"x y y n {total}").table.winner for total in (4, 5)] == [None, "you"]


def test_toppling_failed_with_the_last_topple_loses():
    assert step("x y y n 4", topples=1).table.winner == "diaz"


def test_toppling_won_with_the_last_topple_wins():
    assert step("x y y n 5", topples=1).table.winner == "you"


def test_toppling_is_itemised():
    scene = step("x y y - 1 0", his(1, "partner", prestige={"revolution": 1}), grudge={"revolution": 2, "command": 1})
    assert scene.order("toppling").why == "Díaz 1 + Corral 2 + H1 1 + Grudge Pile 2."


def test_toppling_unrest_cancels_an_enterprise_unless_house_ruled():
    mine = card(1, "enterprise", unrest=1, prestige={"revolution": 1})
    assert tripartite(mine)["tripartite"] == 4
    assert tripartite(mine, rules=house(prestige={"unrest_cancels": False}))["tripartite"] == 5


def test_toppling_discards_only_what_raises_the_total():
    result = tripartite(
        card(1, "partner", prestige={"revolution": 1}, during_toppling={"revolution": 2}),
        card(2, "partner", prestige={"revolution": 1}, during_toppling={"revolution": 1}),
        card(3, "partner", during_toppling={"command": 1}),
        card(4, "enterprise", unrest=1, prestige={"revolution": 1}, during_toppling={"revolution": 1}),
    )
    assert (result["tripartite"], result["discards"]) == (8, [1, 4])


def test_toppling_discard_happens_when_he_is_safe_and_does_not_last():
    scene = step("x y y n 0", his(1, "partner", during_toppling={"revolution": 2}))
    assert (scene.table.cards, scene.need("revolution"), scene.table.topples) == ({}, 5, 3)


def test_toppling_lets_you_correct_his_cards_first():
    assert step("x y n g 0 0 0 3 y n 7").table.winner is None


def test_toppling_house_rules_change_all_three():
    rules = house(tripartite={"diaz": 3, "corral": 0, "great_britain": 5})
    assert tripartite(regime="us-intervention", rules=rules, modifier=1)["tripartite"] == 9
