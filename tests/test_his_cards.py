"""Clauses enterprise, partner, troop, attack, named-cards and hand."""

import pytest

from tests.scenes import bought, card, his, ruled, step, yours


def test_enterprise_with_prestige_is_kept():
    assert bought("e o n").need("outrage") == 8


def test_enterprise_with_several_icons_counts_them_all():
    scene = bought("e m l l c n n")
    assert (scene.need("loyalty"), scene.need("command")) == (7, 6)


def test_enterprise_with_a_slave_revolt_is_kept_but_counts_nothing():
    scene = bought("e s n")
    assert (scene.table.cards[1].slave_revolt, scene.need("revolution")) == (True, 5)


def test_enterprise_without_prestige_is_discarded():
    assert bought("e n").table.cards == {}


def test_partner_is_kept_even_without_prestige():
    assert len(bought("p n n").table.his()) == 1


def test_partner_during_toppling_text_is_in_the_status_line():
    assert bought("p n d c").need("command") == 6


def test_partner_orientation_follows_your_stronger_type():
    assert bought("p 2 l c c n").order("tableau").orientation == "command"


def test_partner_orientation_then_fills_his_weaker_type():
    assert bought("p 2 l c = n", grudge={"command": 1}).table.cards[1].prestige == {"loyalty": 1}


def test_partner_orientation_does_not_count_his_enterprise_in_unrest():
    mine = his(1, "enterprise", prestige={"command": 2}, unrest=1)
    assert bought("p 2 l c = n", mine, grudge={"loyalty": 1}).order("tableau").orientation == "command"


def test_partner_orientation_ignores_great_britain():
    assert bought("p 2 l o = n", grudge={"loyalty": 1}).order("tableau").orientation == "outrage"


@pytest.mark.parametrize(("die", "side"), [(3, "loyalty"), (4, "command")])
def test_partner_orientation_lastly_goes_to_a_die(die, side):
    assert bought(f"p 2 c l = {die} n").order("tableau").orientation == side


def test_partner_side_with_a_point_beats_a_blank():
    order = bought("p 2 n r n").order("tableau")
    assert (order.orientation, order.ruling) == ("revolution", True)


def test_partner_with_two_blank_sides():
    assert bought("p 2 n n n").order("tableau").orientation == "none"


def test_partner_ability_is_shown_where_it_could_matter():
    scene = step("d y 7 7 p n g 1 +1-firepower t 0")
    assert scene.questions[-1].facts == ("His General (turn 1) gives him: +1-firepower",)


def test_troop_extorts_and_brings_its_prestige_and_regime():
    scene = bought("t 1 Mine c m n")
    assert "your Mine with a white Extortion cube" in scene.order("extort").text
    assert (scene.table.cards[2].on, scene.table.regime, scene.need("command")) == (1, "martial-law", 6)


def test_troop_deploys_to_his_own_when_it_cannot_extort():
    assert bought("t n 1 n n n", his(1, "enterprise"), yours(2, "enterprise")).order("deploy").cards == (1,)


def test_troop_with_nowhere_to_go_is_discarded():
    scene = bought("t 0")
    assert (scene.order("discard").clauses, scene.table.cards) == (("troop",), {})


def test_troop_never_displaces_his_own():
    cards = yours(1, "enterprise"), his(2, "troop", on=1), his(3, "enterprise"), his(4, "troop", on=3)
    scene = bought("t 0", *cards)
    assert scene.questions[-2].facts == ("Leave out Y1: he has a Troop there.",)
    assert scene.order("discard")


def test_troop_displaces_yours_and_ends_its_extortion():
    scene = bought("t 0 1 n n n", his(1, "enterprise", extorted=True, cubes=1))
    assert "Your Troop there retreats" in scene.order("deploy").text
    assert not scene.table.cards[1].extorted


def test_attack_hits_you_when_it_can():
    assert bought("o e 1 n", yours(1, "enterprise"), his(2, "enterprise")).order("attack").cards == (1,)


def test_attack_on_your_hacendado():
    assert "Hacendado" in bought("b h n").order("attack").text


def test_attack_that_removes_your_enterprise_strands_his_troop():
    scene = bought("o e 1 k", yours(1, "enterprise"), his(2, "troop", on=1, prestige={"command": 1}))
    assert (scene.order("retreat").cards, scene.need("command")) == ((2,), 5)


def test_attack_on_your_troop_may_end_your_extortion():
    scene = bought("b t 1 _ k n", his(1, "enterprise", extorted=True, cubes=1))
    assert not scene.table.cards[1].extorted


def test_attack_can_change_the_regime():
    assert bought("b h r u").table.regime == "us-intervention"


def test_attack_strawman_costs_unrest_and_earns_grudge():
    scene = bought("o e 0 1 u 2 r n", his(1, "enterprise", prestige={"loyalty": 1}))
    assert (scene.table.cards[1].unrest, scene.need("loyalty"), scene.need("revolution")) == (2, 5, 6)


def test_attack_strawman_can_cost_the_card():
    assert bought("b p 0 1 k n n", his(1, "partner")).table.cards == {}


def test_attack_with_x_zero_never_hits_you():
    assert bought("o 0 1 n n n", yours(1, "enterprise"), his(2, "enterprise")).order("strawman").cards == (2,)
    assert bought("o 0", yours(1, "enterprise")).order("discard").ruling


def test_attack_strawman_prefers_an_enterprise_by_our_ruling():
    order = bought("o n 1 n n n", his(1, "enterprise"), his(2, "partner")).order("strawman")
    assert (order.cards, order.ruling) == ((1,), True)


def test_attack_never_strawmans_his_troops():
    assert bought("b t 0", his(1, "troop")).order("discard").clauses == ("attack",)


def test_attack_that_fits_no_question_can_use_ties_and_be_recorded_by_hand():
    cards = his(1, "troop", number=9), his(2, "troop", number=5)
    scene = bought("b f t d t 1,2 k 1 g o n n", *cards)
    assert (scene.order("pick").cards, list(scene.table.cards), scene.table.grudge) == ((1,), [2], {"outrage": 1})


def test_named_cards_cientificos_takes_the_dearest_and_plays_it():
    scene = bought("b s 1 n b n p l n")
    assert scene.order("take").text.startswith("Take the bottom card at cost 8")
    assert scene.need("loyalty") == 6


def test_named_cards_cientificos_takes_the_higher_number_of_equals():
    assert bought("b s 1 2 1 n e n").order("take").text.startswith("Take the top card at cost 16")
    market = [{"number": 3, "cost": 8}, {"number": 70, "cost": 8}, {"number": 9, "cost": 8}, {"number": 99, "cost": 4}]
    assert ruled(bought={"kind": "black", "named": "cientificos", "market": market})["target"] == 70


def test_named_cards_cientificos_with_nothing_on_offer():
    assert bought("b s 1 n n n n n n").order("discard").clauses == ("named-cards",)


@pytest.mark.parametrize(
    ("key", "hint"), [(2, "connection cube"), (3, "every US Enterprise"), (4, "select"), (5, "select")]
)
def test_named_cards_others_say_what_is_eligible_and_follow_ties(key, hint):
    scene = bought(f"o s {key} e 1,2 y n", yours(1, "enterprise", cubes=1), yours(2, "enterprise", cubes=2))
    assert hint in scene.questions[scene.topics.index("eligible")].hint
    assert (scene.order("attack").cards, scene.order("attack").clauses) == ((2,), ("attack", "named-cards", "ties"))


def test_named_cards_with_x_zero_still_spare_you():
    matter = {"kind": "orange", "named": "sherman-antitrust-act", "x": 0, "targets": [1]}
    assert ruled([card(1, "enterprise")], bought=matter)["action"] == "discard"


def test_hand_card_is_played_at_once_on_your_turn():
    assert step("a h p c n").need("command") == 6


def test_hand_can_chain():
    scene = step("a h b h h b s 1 t n x")
    assert (scene.topics.count("kind"), scene.table.topples) == (3, 3)
