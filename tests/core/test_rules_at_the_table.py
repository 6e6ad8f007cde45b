"""Rules that show only as a game goes on, played in the manual's words. Every card is made up."""

import pytest

from tests.support.piped import card, events, pipe
from tests.support.script import new_game

HIS_GRANJA = "done", "Granja: ranch, 1 loyalty", "empty"
HIS_GRANJA_AND_HIERRO = "done", "Granja: ranch, 1 loyalty", "Hierro: mine, 1 command"
YOU_EXTORT_GRANJA = "extort Granja", "yes"  # it has income
YOUR_ALBA = "add Alba 3 cubes, 1 loyalty", "me 3 loyalty"
ONE_UNREST = "orange, 1 unrest on an enterprise"


@pytest.fixture
def play(diaz, tmp_path):
    """The game once `lines` have finished a step. A second call goes on with it."""

    def played(*lines):
        path = tmp_path / "game.toml"
        game = pipe(diaz, path, *lines, "note no question is open", flags=[] if path.exists() else ["--seed", 3])
        assert game.steps[-1].events[-1].text == "no question is open"
        return game

    return played


def unrest(game, *names):
    return [card(game, name).unrest for name in names]


def names(game):
    return [each.face.name for each in game.table.cards.values()]


def orders(game, action):
    return [order for order in events(game, "order") if order.action == action]


def yours(game):
    """Your Prestige, without the types that you lack."""
    return {type_: points for type_, points in game.table.your_prestige.points.items() if points}


# attack


def test_his_unrest_adds_to_what_your_enterprise_has(play):
    game = play("add Alba 3 cubes, 1 unrest", "done", "orange, 2 unrest on an enterprise", "yes", "empty")
    assert unrest(game, "Alba") == [3]


def test_a_card_that_hits_a_card_of_yours_can_change_the_regime(play):
    assert play(*YOUR_ALBA, "done", f"{ONE_UNREST}, anarchy", "yes", "empty").table.regime == "anarchy"


def test_a_card_that_hits_a_card_of_yours_can_bring_one_to_his_hand(play):
    game = play(*YOUR_ALBA, "done", f"{ONE_UNREST}, card to his hand", "yes", "Gazette: partner, 1 outrage", "empty")
    assert card(game, "Gazette").side == "diaz"


def test_a_card_that_only_steals_gold_is_no_strawman_at_x_0(play):
    game = play(*HIS_GRANJA, "done", "orange, steals gold, x is 0", "empty")
    assert (len(orders(game, "discard")), orders(game, "strawman"), orders(game, "attack")) == (1, [], [])


def test_a_card_with_several_targets_takes_that_many_in_his_order(play):
    play("add Duna 1 cube", "add Brisa 3 cubes", "add Alba 4 cubes", "add Cima 2 cubes")
    game = play("done", f"{ONE_UNREST}, 3 targets", "yes", "yes", "yes", "empty")
    assert unrest(game, "Alba", "Brisa", "Cima", "Duna") == [1, 1, 1, 0]
    assert [game.table.cards[order.cards[0]].face.name for order in orders(game, "attack")] == ["Alba", "Brisa", "Cima"]


def test_a_card_that_has_hit_you_takes_no_further_target_of_his(play):
    play(*HIS_GRANJA, "add Alba 3 cubes", "add Brisa 2 cubes")
    game = play("done", f"{ONE_UNREST}, 2 targets", "yes", "no", "none", "empty")
    assert unrest(game, "Alba", "Brisa", "Granja") == [1, 0, 0]


def test_a_card_with_several_targets_awards_you_its_prestige_once(play):
    play(*YOUR_ALBA, "add Brisa 2 cubes")
    game = play("done", f"{ONE_UNREST}, 2 targets, victim gets 1 revolution", "yes", "yes", "empty")
    assert yours(game)["revolution"] == 1
    assert ["your Grudge Pile" in order.text for order in orders(game, "attack")] == [True, False]


def test_a_strawman_with_several_targets_hits_each_and_earns_its_prestige_once(play):
    play(*HIS_GRANJA_AND_HIERRO, *YOU_EXTORT_GRANJA)
    strawman = f"{ONE_UNREST}, 2 targets, x is 0, victim gets 1 revolution"
    game = play("done", strawman, "Granja", "yes", "Hierro", "empty")  # Granja still has income
    assert (unrest(game, "Granja", "Hierro"), game.table.grudge) == ([1, 1], {"revolution": 1})
    assert ["played card" in order.text for order in orders(game, "strawman")] == [False, False]


def test_a_strawman_that_awards_nothing_is_discarded_once(play):
    play(*HIS_GRANJA_AND_HIERRO)
    game = play("done", f"{ONE_UNREST}, 2 targets, x is 0", "Granja", "Hierro", "empty")
    assert ["discard the played card" in order.text for order in orders(game, "strawman")] == [True, False]


def test_a_new_regime_nationalizes_before_he_plays_the_card_in_his_hand(play):
    play(*HIS_GRANJA, *YOU_EXTORT_GRANJA)
    theft = "orange steals gold, anarchy, card to his hand", "some gold"
    game = play("done", *theft, "no", "Gazette: partner, 1 outrage", "empty")
    assert names(game) == ["Gazette"]


@pytest.mark.parametrize(
    ("line", "says", "never_says"),
    [
        ("orange, 2 unrest on an enterprise", ["2 Unrest", "discard the played card"], ["Remove", "bank"]),
        ("black, kills an enterprise", ["Remove your Alba", "discard the played card"], ["Add", "bank"]),
        ("orange, hits enterprise", ["what it says"], ["Add", "Remove", "bank"]),
    ],
)
def test_the_order_for_an_attack_says_what_it_does_to_your_card(play, line, says, never_says):
    (order,) = orders(play(*YOUR_ALBA, "done", line, "yes", "empty"), "attack")
    assert [words for words in says + never_says if words in order.text] == says


def test_a_theft_beside_unrest_never_falls_on_your_hacendado(play):
    game = play("done", "orange, 1 unrest on a bank, steals 3 gold", "none", "empty")
    assert (len(orders(game, "discard")), orders(game, "attack")) == (1, [])


def test_a_theft_is_discarded_if_you_have_no_gold(play):
    game = play("done", "orange, steals gold, no gold", "empty")
    assert (len(orders(game, "discard")), orders(game, "attack")) == (1, [])


@pytest.mark.parametrize(
    ("x", "script", "expected"), [(0, ["Can his card hit his Granja > yes"], [0, 1]), (2, [], [1, 0])]
)
def test_an_x_that_is_told_only_after_the_target_still_decides_whom_it_hits(x, script, expected):
    game = new_game(
        "Your turn > add Alba 3 cubes",
        "Your turn > done",
        "Top card > Granja: ranch, 1 loyalty, only",
        f"Bottom card > {ONE_UNREST}",
        "Is your Alba > yes",
        "award its victim > none",
        f"Anything else > x is {x}, only",
        *script,
    )
    assert unrest(game, "Alba", "Granja") == expected


# ties


def test_a_card_that_cannot_be_hit_is_passed_over_for_the_next_in_his_order(play):
    play("add Cima 1 cube", "add Alba 3 cubes", "add Brisa 2 cubes")
    assert unrest(play("done", ONE_UNREST, "Brisa", "empty"), "Alba", "Brisa", "Cima") == [0, 1, 0]


def test_a_card_for_one_type_of_enterprise_passes_over_the_others(play):
    play("add Alba mine, 3 cubes", "add Brisa ranch, 1 cube")
    game = play("done", "orange, 1 unrest on a ranch", "yes", "empty")
    assert {each.cubes: each.unrest for each in game.table.yours()} == {3: 0, 1: 1}


def test_your_partners_are_listed_by_the_type_that_you_have_most_of(play):
    play("add partner Banker 1 loyalty", "add partner Editor 1 outrage")
    assert names(play("done", "black, kills a partner", "1 loyalty, 3 outrage", "yes", "empty")) == ["Banker"]


# named-cards


def test_only_the_sherman_act_is_kept_to_the_us(play):
    play("add Alba mine in Sonora, 3 cubes", "add Brisa mine in the US, 1 cube")
    game = play("done", ONE_UNREST, "yes", "black, sherman antitrust act", "yes")
    assert [game.table.cards[order.cards[0]].cubes for order in orders(game, "attack")] == [3, 1]


def test_cientificos_cannot_take_from_a_slot_that_he_has_emptied(diaz, tmp_path):
    """He buys both cards at cost 16, so the first on offer costs 8. The Científicos that he takes finds that gone."""
    lines = "done", "2 12", "black, cientificos", "1", "black, cientificos", "1", "enterprise", "enterprise"
    first, second = orders(pipe(diaz, tmp_path / "game.toml", *lines, flags=["--own-dice"]), "take")
    assert ("top card at cost 8" in first.text, "bottom card at cost 8" in second.text) == (True, True)


# troop and retreat


def test_an_enterprise_under_his_troop_is_not_offered_to_the_next(play):
    play("add Alba 3 cubes", "add Brisa 1 cube")
    game = play("done", "Riders: troop", "yes", "Scouts: troop", "yes")
    assert [game.table.cards[card(game, troop).on].face.name for troop in ("Riders", "Scouts")] == ["Alba", "Brisa"]


def test_his_troop_leaves_your_cubes_on_the_enterprise_that_it_extorts(play):
    assert card(play("add Alba 3 cubes", "done", "troop", "yes", "empty"), "Alba").cubes == 3


@pytest.mark.parametrize(("place", "has_white_cube"), [("Alba", True), ("Granja", False)])
def test_a_beaten_troop_leaves_a_white_cube_only_on_an_enterprise_of_yours(play, place, has_white_cube):
    play("add Alba 3 cubes", "done", "Granja: ranch, 1 loyalty", "Riders: troop", place)
    (order,) = orders(play("beat Riders", *["no"] * (place == "Granja")), "retreat")  # your Troop is not there
    assert ("white cube" in order.text, "Unrest" in order.text) == (has_white_cube, False)


def test_your_troop_retreats_only_from_an_enterprise_that_it_stood_on(play):
    play(*HIS_GRANJA_AND_HIERRO, *YOU_EXTORT_GRANJA)
    assert len(orders(play("kill Hierro"), "dislodge")) == 0
    assert len(orders(play("kill Granja"), "dislodge")) == 1


# buy


def test_each_turn_has_a_new_roll(play):
    game = play("done", "empty", "empty", "done", "empty", "empty")
    assert [(roll.total, roll.cost) for roll in events(game, "roll")] == [(5, 2), (9, 2), (5, 2), (8, 1)]


# bull-bear


def test_a_game_starts_with_an_empty_pile_so_one_bear_is_no_depression(play):
    assert play("zero headline bear").table.pile.depression is False
    assert play("zero headline bear").table.pile.depression is True


def test_a_discard_that_changes_no_depression_checks_no_income(play):
    game = play(*HIS_GRANJA, *YOU_EXTORT_GRANJA, "zero headline bear", "zero topple bull")
    assert card(game, "Granja").cubes == 1


# Your hits on him


@pytest.mark.parametrize(
    ("added", "line", "left"),
    [(1, "calm Granja", 0), (2, "calm 2 unrest on Granja", 0), (2, "calm 1 unrest on Granja", 1)],
)
def test_calming_takes_off_some_or_all_of_a_cards_unrest(play, added, line, left):
    assert unrest(play(*HIS_GRANJA, f"{added} unrest on Granja", line), "Granja") == [left]


def test_calming_more_unrest_than_there_is_is_refused(play, diaz, tmp_path):
    play(*HIS_GRANJA, "2 unrest on Granja")
    assert diaz("play", tmp_path / "game.toml", "--plain", keys=["calm 3 unrest on Granja"]).status == 2
    assert unrest(play(), "Granja") == [2]


def test_a_card_that_only_goes_to_his_grudge_pile_can_change_the_regime(play):
    table = play("grudge 1 outrage, anarchy").table
    assert (table.grudge, table.regime) == ({"outrage": 1}, "anarchy")


# Your Prestige


def test_your_prestige_follows_the_cards_that_you_add_correct_and_lose(play):
    play("me 1 loyalty")
    played = ["add Alba 3 cubes, 2 loyalty", "just played"], ["add partner Banker 1 loyalty", "just played"]
    steps = played[0], ["Alba 1 unrest"], ["calm Alba"], played[1], ["Alba gone"]
    assert [yours(play(*lines))["loyalty"] for lines in steps] == [3, 1, 3, 4, 2]


def test_a_toppling_does_not_count_a_card_that_you_have_lost(play):
    game = play(
        "add partner Banker 2 loyalty", "me 5 loyalty", "Banker gone", "topple bull", "yes", "no change", "same"
    )
    assert [(each.yours, each.toppled) for each in events(game, "toppling")] == [(3, False)]


def test_a_card_that_hits_a_card_of_yours_awards_you_its_prestige(play):
    play("add partner Banker 1 loyalty", "me 3 loyalty")
    game = play("done", "black, kills a partner, victim gets 2 outrage", "yes", "empty")
    assert yours(game) == {"loyalty": 2, "outrage": 2}


def test_your_enterprise_loses_its_prestige_once_to_unrest_and_not_again_when_it_goes(play):
    assert yours(play(*YOUR_ALBA, "done", ONE_UNREST, "yes", "empty")) == {"loyalty": 2}
    assert yours(play("done", ONE_UNREST, "yes", "empty")) == {"loyalty": 2}
    game = play("done", "black, kills an enterprise", "yes", "empty")
    assert (names(game), yours(game)) == ([], {"loyalty": 2})


def test_unrest_costs_your_partner_no_prestige(play):
    game = play("add partner Banker 1 loyalty", "me 3 loyalty", "done", "orange, 1 unrest on a partner", "yes", "empty")
    assert (unrest(game, "Banker"), yours(game)) == ([1], {"loyalty": 3})


def test_a_toppling_keeps_your_other_types(play):
    game = play("me 1 loyalty, 2 outrage", "topple bull", "yes", "no change", "3")
    assert yours(game) == {"loyalty": 3, "outrage": 2}
