"""Once you have told any of your Prestige, it follows every card of yours, whoever moves it."""

import pytest

from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.clauses.toppling import YourTotal
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.events import Gained, YourPrestigeSet
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.terms import Prestige
from tests.support.named_facts import Face, bought, his, hit, hitting, house, lay_out, topple, yours

YOU_HAVE = {"loyalty": 3, "outrage": 0, "command": 0}
MINE = yours(1, "enterprise", prestige={"loyalty": 2})
AWARD = {Look: hitting("hacendado", prestige={"outrage": 1}), Eligible: []}


def after(kind, facts, *cards):
    return bought(kind, facts, *cards, you_have=YOU_HAVE).table.your_prestige


def removed(card):
    return after("black", {Look: hitting(card.kind, removes=True), Eligible: [1]}, card)


def loyalty(game):
    held = game.table.your_prestige
    return held.points["loyalty"], held.sure


def test_what_his_card_awards_you_is_added():
    held = after("orange", AWARD)
    assert (held.points, held.sure) == ({"loyalty": 3, "outrage": 1, "command": 0}, True)


def test_an_award_alone_does_not_say_what_you_have():
    assert bought("orange", AWARD).table.your_prestige is None
    assert bought("orange", AWARD, you_have={"loyalty": 3}).table.your_prestige.points == {"loyalty": 3}


def test_a_card_that_he_removes_takes_its_prestige_with_it():
    held = removed(yours(1, "partner", prestige={"loyalty": 1}))
    assert (held.points["loyalty"], held.sure) == (2, True)


def test_a_total_never_falls_below_0_and_is_doubted_if_it_would():
    held = removed(yours(1, "partner", prestige={"command": 1}))
    assert (held.points["command"], held.sure) == (0, False)


def test_removing_a_card_whose_prestige_is_not_known_leaves_it_in_doubt():
    assert not removed(yours(1, "partner")).sure


def test_removing_a_card_that_is_not_on_record_leaves_it_in_doubt():
    assert not after("black", {Look: hitting("partner", removes=True), Eligible: "yours"}).sure


def test_his_troop_on_a_card_that_is_not_on_record_changes_nothing():
    assert after("troop", {Eligible: "yours"}) == YourPrestigeSet(points=YOU_HAVE, sure=True)


def test_his_cards_never_move_it():
    card = his(1, "enterprise", prestige={"loyalty": 2})
    assert removed(card) == YourPrestigeSet(points=YOU_HAVE, sure=True)
    assert loyalty(hit("remove", {}, card, you_have=YOU_HAVE)) == (3, True)
    assert loyalty(hit("unrest", {}, card, unrest=1, you_have=YOU_HAVE)) == (3, True)
    assert loyalty(bought("partner", {Look: Face(prestige={"loyalty": 1})}, you_have=YOU_HAVE)) == (3, True)


def test_an_event_leaves_it_in_doubt():
    held = after("headline", {Look: Face(regime="pax-porfiriana")})
    assert (held.points["loyalty"], held.sure) == (3, False)


def test_your_total_in_a_toppling_sets_that_type_alone():
    assert topple(3, {}).table.your_prestige.points == {"revolution": 3}


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (MINE, (5, True)),
        (MINE.changed(unrest=1), (3, True)),
        (MINE.changed(prestige={}), (3, True)),
        (MINE.changed(prestige=None), (3, False)),
        (yours(1, "partner", prestige={"loyalty": 1}, unrest=1), (4, True)),
    ],
    ids=["icons", "in Unrest", "no icon", "not told", "a Partner in Unrest"],
)
def test_a_card_that_you_add_brings_what_it_counts(card, expected):
    (game := lay_out(you_have=YOU_HAVE)).record(Gained(card=card))
    assert loyalty(game) == expected


@pytest.mark.parametrize(
    ("card", "expected"),
    [(MINE, (1, True)), (MINE.changed(unrest=1), (3, True)), (MINE.changed(prestige=None), (3, False))],
    ids=["icons", "in Unrest", "not told"],
)
def test_a_card_that_you_lose_takes_what_it_counted(card, expected):
    (game := lay_out(card, you_have=YOU_HAVE)).drop(card)
    assert loyalty(game) == expected


def test_it_follows_your_enterprise_into_unrest_and_out_again():
    game, seen = lay_out(MINE, you_have=YOU_HAVE), []
    for unrest in (1, 2, 1, 0):
        game.change(MINE, unrest=unrest)
        seen.append(loyalty(game))
    assert seen == [(1, True), (1, True), (1, True), (3, True)]


@pytest.mark.parametrize(("before", "now"), [(0, 1), (1, 0)])
def test_unrest_on_an_enterprise_whose_prestige_is_not_known_leaves_it_in_doubt(before, now):
    card = yours(1, "enterprise", unrest=before)
    (game := lay_out(card, you_have=YOU_HAVE)).change(card, unrest=now)
    assert loyalty(game) == (3, False)


def test_under_a_house_rule_unrest_costs_you_nothing():
    game = lay_out(MINE, you_have=YOU_HAVE, rules=house(prestige={"unrest_cancels": False}))
    game.change(MINE, unrest=1)
    assert loyalty(game) == (3, True)


@pytest.mark.parametrize(("before", "is_sure"), [(None, True), ({"loyalty": 2}, False)])
def test_telling_a_cards_prestige_adds_nothing_but_correcting_it_raises_a_doubt(before, is_sure):
    card = yours(1, "partner", prestige=before)
    (game := lay_out(card, you_have=YOU_HAVE)).change(card, prestige={"loyalty": 1})
    assert loyalty(game) == (3, is_sure)


def sure_types(held):
    return [type_ for type_ in Prestige if held.is_sure_of(type_)]


def test_a_doubt_ends_type_by_type_as_you_count_them():
    held = YourPrestigeSet(points={"loyalty": 3, "outrage": 1}, sure=False)
    assert sure_types(held) == []
    held = your_prestige.told(held, {Prestige.LOYALTY: 2})
    assert held == YourPrestigeSet(points={"loyalty": 2, "outrage": 1}, sure=False, checked=["loyalty"])
    assert sure_types(held) == ["loyalty"]
    assert sure_types(your_prestige.doubted(held)) == []
    held = your_prestige.told(held, {Prestige.OUTRAGE: 1})
    assert held == YourPrestigeSet(points={"loyalty": 2, "outrage": 1}, sure=True)
    assert sure_types(held) == ["loyalty", "outrage"]


def test_a_type_that_you_have_counted_stays_sure_as_it_follows_a_card():
    held = YourPrestigeSet(points={"loyalty": 3, "outrage": 1}, sure=False, checked=["loyalty"])
    held = your_prestige.plus(held, {Prestige.LOYALTY: 1})
    assert (held.points["loyalty"], sure_types(held)) == (4, ["loyalty"])


@pytest.mark.parametrize(("you_have", "offered"), [({"revolution": 2}, 2), ({"loyalty": 2}, None)])
def test_a_toppling_offers_your_total_only_if_it_is_on_record(you_have, offered):
    assert topple(2, {}, you_have=you_have).asked(YourTotal)[0].same == offered
