"""Your Prestige follows the cards that are seen to move, and keeps the age of its count."""

import pytest

from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.clauses.toppling import YourTotal
from diaz_assist.core.engine import your_turn
from diaz_assist.core.model.events import Gained, TurnSet, YourPrestigeSet
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, bought, his, hit, hitting, house, lay_out, run, topple, yours

YOU_HAVE = {"loyalty": 3, "outrage": 0, "command": 0}
MINE = yours(1, "enterprise", prestige={"loyalty": 2})
AWARD = {Look: hitting("hacendado", prestige={"outrage": 1}), Eligible: []}


def after(kind, facts, *cards):
    return bought(kind, facts, *cards, you_have=YOU_HAVE).table.your_prestige.points


def removed(card):
    return after("black", {Look: hitting(card.kind, removes=True), Eligible: [1]}, card)


def loyalty(game):
    return game.table.your_prestige.points["loyalty"]


def test_what_his_card_awards_you_is_added():
    assert after("orange", AWARD) == {"loyalty": 3, "outrage": 1, "command": 0}


def test_an_award_alone_does_not_say_what_you_have():
    assert bought("orange", AWARD).table.your_prestige is None
    assert bought("orange", AWARD, you_have={"loyalty": 3}).table.your_prestige.points == {"loyalty": 3}


def test_a_card_that_he_removes_takes_its_prestige_with_it():
    assert removed(yours(1, "partner", prestige={"loyalty": 1}))["loyalty"] == 2


def test_a_total_never_falls_below_0():
    assert removed(yours(1, "partner", prestige={"command": 1}))["command"] == 0


def test_his_cards_never_move_it():
    card = his(1, "enterprise", prestige={"loyalty": 2})
    assert removed(card) == YOU_HAVE
    assert loyalty(hit("remove", {}, card, you_have=YOU_HAVE)) == 3
    assert loyalty(hit("unrest", {}, card, unrest=1, you_have=YOU_HAVE)) == 3
    assert loyalty(bought("partner", {Look: Face(prestige={"loyalty": 1})}, you_have=YOU_HAVE)) == 3


def test_your_total_in_a_toppling_sets_that_type_alone():
    assert topple(3, {}, you_have={"loyalty": 1}).table.your_prestige.points == {"loyalty": 1, "revolution": 3}


def test_a_card_that_joins_the_record_brings_nothing_by_that_alone():
    (game := lay_out(you_have=YOU_HAVE)).record(Gained(card=MINE))
    assert loyalty(game) == 3


@pytest.mark.parametrize(
    ("card", "left"),
    [(MINE, 1), (MINE.changed(unrest=1), 3), (MINE.changed(prestige=None), 3)],
    ids=["icons", "in Unrest", "not told"],
)
def test_a_card_that_you_lose_takes_what_it_counted(card, left):
    (game := lay_out(card, you_have=YOU_HAVE)).drop(card)
    assert loyalty(game) == left


def test_it_follows_your_enterprise_into_unrest_and_out_again():
    game, seen = lay_out(MINE, you_have=YOU_HAVE), []
    for unrest in (1, 2, 1, 0):
        game.change(MINE, unrest=unrest)
        seen.append(loyalty(game))
    assert seen == [1, 1, 1, 3]


def test_under_a_house_rule_unrest_costs_you_nothing():
    game = lay_out(MINE, you_have=YOU_HAVE, rules=house(prestige={"unrest_cancels": False}))
    game.change(MINE, unrest=1)
    assert loyalty(game) == 3


def test_telling_a_cards_prestige_adds_nothing():
    card = yours(1, "partner")
    (game := lay_out(card, you_have=YOU_HAVE)).change(card, prestige={"loyalty": 1})
    assert loyalty(game) == 3


def test_only_a_count_makes_a_type_any_younger():
    game = lay_out(MINE, you_have={"loyalty": 3, "outrage": 1})
    game.record(TurnSet(turn=4))
    game.drop(MINE)
    game.count_your_prestige({"outrage": 1})
    assert (loyalty(game), game.table.counted_on) == (1, {"loyalty": 1, "outrage": 4})


def test_totals_that_an_earlier_release_was_sure_of_date_from_their_turn():
    game = lay_out(turn=3, you_have={"loyalty": 1})
    game.record(TurnSet(turn=5), YourPrestigeSet(points={"loyalty": 2}, sure=True))
    assert game.table.counted_on == {"loyalty": 5}


@pytest.mark.parametrize(
    ("you_have", "turn", "offered"),
    [({"revolution": 2}, 1, 2), ({"revolution": 2}, 2, None), ({"loyalty": 2}, 1, None)],
)
def test_a_toppling_offers_your_total_only_if_you_counted_it_on_this_turn(you_have, turn, offered):
    (game := lay_out(you_have=you_have)).record(TurnSet(turn=turn))
    scene = run(your_turn.buy_topple, game, {your_turn.StartsToppling: True, YourTotal: 2})
    assert scene.asked(YourTotal)[0].same == offered
