"""What you can do to him on your turn."""

import pytest

from diaz_assist.core.clauses.attack import PlaceUnrest
from diaz_assist.core.engine.hits import Hit, TakeOut, targets
from diaz_assist.core.model.events import Changed
from diaz_assist.core.model.questions import Look
from diaz_assist.dialogue.your_hits import WhichHit
from tests.support.named_facts import Face, his, hit, house, ids, lay_out, yours


def test_unrest_cancels_prestige_until_it_has_gone():
    mine = his(1, "enterprise", prestige={"loyalty": 1})
    scene = hit("unrest", {Look: Face(prestige={"outrage": 1})}, mine, unrest=1)
    assert (scene.need("loyalty"), scene.need("outrage")) == (5, 8)
    assert hit("calm", {}, scene.cards[1], unrest=1).need("loyalty") == 6


@pytest.mark.parametrize(
    ("icons", "switch", "cancels"), [({"loyalty": 1}, True, True), ({}, True, False), ({"loyalty": 1}, False, False)]
)
def test_unrest_adds_up_and_says_whether_it_cancels(icons, switch, cancels):
    mine, rules = his(1, "enterprise", prestige=icons, unrest=1), house(prestige={"unrest_cancels": switch})
    scene = hit("unrest", {}, mine, unrest=2, rules=rules)
    order = scene.order(PlaceUnrest)
    assert (order.added, order.card.unrest, scene.cards[1].unrest, order.cancels_prestige) == (2, 3, 3, cancels)


def test_no_unrest_gives_no_order():
    assert not hit("unrest", {}, his(1, "enterprise"), unrest=0).orders(PlaceUnrest)


def test_the_chosen_card_is_removed():
    scene = hit("remove", {}, his(1, "partner"), his(2, "partner"), on=2)
    assert (scene.order(TakeOut).target.id, list(scene.cards)) == (2, [1])


@pytest.mark.parametrize("how", ["remove", "beat"])
def test_as_the_victim_he_may_get_prestige(how):
    assert hit(how, {Look: Face(prestige={"command": 1})}, his(1, "troop")).table.grudge == {"command": 1}


def test_his_grudge_pile_adds_up():
    assert hit("grudge", {Look: Face(prestige={"command": 2})}, grudge={"command": 1}).table.grudge == {"command": 3}


def test_with_no_cards_only_hits_that_need_none_are_offered():
    assert {how for how in Hit if targets(lay_out().table, how) != []} == {"sack", "jail", "grudge", "hand"}


@pytest.mark.parametrize(
    ("how", "expected"),
    [
        ("unrest", [1, 2, 3]),
        ("remove", [1, 2, 3, 4]),
        ("extort", [1, 2]),
        ("beat", [4]),
        ("calm", [2]),
        ("withdraw", [1]),
    ],
)
def test_each_hit_offers_only_the_cards_that_it_fits(how, expected):
    cards = [his(1, "enterprise", extorted=True), his(2, "enterprise", unrest=1), his(3, "partner"), his(4, "troop")]
    table = lay_out(*cards, yours(5, "enterprise"), yours(6, "enterprise")).table
    table = table.after(Changed(card=4, to={"on": 5}))
    assert ids(targets(table, Hit(how))) == expected


def test_his_abilities_are_shown_when_you_hit_him():
    asked = WhichHit(lay_out(his(1, "partner", office="General", ability="tax")).table)
    assert [each.card.id for each in asked.reminders()] == [1]
