import pytest

from diaz_assist.core.clauses.partner import (
    DiePicks,
    HeHasLess,
    KeepOriented,
    KeepPartner,
    SidesAlike,
    YouHaveMore,
    abilities,
)
from diaz_assist.core.clauses.ties import Group, Search, YourPrestige
from diaz_assist.core.clauses.toppling import HisPrestige
from diaz_assist.core.model.dice import TieDie
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.terms import Kind, Side
from tests.support.named_facts import Face, bought, his, is_ruling, lay_out, reason, without_table


def sides(first, second):
    return {Look: Face(orientations=(first, second))}


def oriented(first, second, facts, *cards, **table):
    return bought("partner", sides(first, second) | facts, *cards, **table).order(KeepOriented)


@pytest.mark.parametrize("icons", [{}, {"command": 2}])
def test_he_keeps_every_partner(icons):
    scene = bought("partner", {Look: Face(prestige=icons)})
    assert scene.order(KeepPartner)
    assert [(card.kind, card.icons) for card in scene.table.his()] == [("partner", icons)]


def test_its_during_toppling_text_raises_what_you_need():
    assert bought("partner", {Look: Face(during_toppling={"command": 1})}).need("command") == 6


def test_it_can_change_the_regime():
    assert bought("partner", {Look: Face(regime="martial-law")}).table.regime == "martial-law"


@pytest.mark.parametrize(("more", "less"), [("command", "loyalty"), ("loyalty", "command")])
def test_orientation_is_the_type_that_you_have_more_of(more, less):
    order = oriented("loyalty", "command", {YourPrestige: {more: 2, less: 1, "outrage": 9}}, grudge={more: 5})
    why = reason(order, YouHaveMore)
    assert (order.orientation, why.more, why.less) == (more, more, less)


def test_orientation_is_then_the_type_that_he_has_less_of():
    scene = bought("partner", sides("loyalty", "command") | {YourPrestige: {}}, grudge={"command": 1})
    why = reason(scene.order(KeepOriented), HeHasLess)
    assert (why.side, why.points, why.other_points) == ("loyalty", 0, 1)
    assert scene.cards[1].icons == {"loyalty": 1}


def test_what_he_has_adds_his_cards_to_his_grudge_pile():
    card = his(1, "troop", prestige={"loyalty": 2})
    assert (
        oriented("loyalty", "command", {YourPrestige: {}}, card, grudge={"loyalty": 1, "command": 2}).orientation
        == "command"
    )


def test_what_he_has_leaves_out_his_enterprise_in_unrest():
    mine = his(1, "enterprise", prestige={"command": 2}, unrest=1)
    assert oriented("loyalty", "command", {YourPrestige: {}}, mine, grudge={"loyalty": 1}).orientation == "command"


def test_what_he_has_leaves_out_great_britain():
    assert oriented("loyalty", "outrage", {YourPrestige: {}}, grudge={"loyalty": 1}).orientation == "outrage"


@pytest.mark.parametrize(("die", "side"), [(3, "loyalty"), (4, "command")])
def test_orientation_lastly_goes_to_a_die(die, side):
    scene = bought("partner", sides("command", "loyalty") | {YourPrestige: {}, TieDie: die})
    order, (asked,) = scene.order(KeepOriented), scene.asked(TieDie)
    why = reason(order, DiePicks)
    assert (order.orientation, why.die) == (side, die)
    assert (why.low, why.high) == (asked.low, asked.high) == ("loyalty", "command")
    assert scene.table.rolls["partner"] == 1


@pytest.mark.parametrize("pair", [("none", "revolution"), ("revolution", "none")])
def test_a_side_with_a_point_beats_a_blank(pair):
    order = oriented(*pair, {})
    assert (order.orientation, is_ruling(order)) == ("revolution", True)


@pytest.mark.parametrize("side", ["none", "outrage"])
def test_two_sides_alike_need_no_choice(side):
    order = oriented(side, side, {})
    assert order.orientation == side
    assert reason(order, SidesAlike)


def test_only_an_office_gives_him_an_ability():
    general = {Look: Face(office="General", ability="+1 firepower")}
    table = bought("partner", general, his(1, "partner")).table
    assert [(each.card.id, each.card.face.ability) for each in abilities(table)] == [(2, "+1 firepower")]


@pytest.mark.parametrize(
    ("clause", "kind", "offices"),
    [
        ("troop", Kind.ENTERPRISE, ["General"]),
        ("attack", Kind.ENTERPRISE, ["Governor"]),
        ("attack", Kind.TROOP, ["General", "Governor"]),
    ],
)
def test_a_search_for_a_target_recalls_only_the_abilities_that_could_matter(clause, kind, offices):
    table = lay_out(his(1, "partner", office="General"), his(2, "partner", office="Governor")).table
    search = Search(clause, [Group(Side.YOU, kind)])
    assert [each.card.face.office for each in abilities(table, search)] == offices


def test_with_no_table_what_he_has_is_asked():
    points = {HisPrestige: lambda asked: {"loyalty": 2, "command": 1}[asked.type_]}
    assert (
        without_table("partner", sides("loyalty", "command") | {YourPrestige: {}} | points).result.orientation
        == "command"
    )


@pytest.mark.parametrize(("more", "faction"), [("loyalty", "blue"), ("command", "red"), ("outrage", "")])
def test_each_orientation_has_a_faction_of_its_own(more, faction):
    other = "command" if more == "loyalty" else "loyalty"
    face = Face(orientations=(more, other), side_factions={"loyalty": "blue", "command": "red"})
    card = bought("partner", {Look: face, YourPrestige: {more: 1}}).cards[1]
    assert (card.icons, card.face.faction) == ({more: 1}, faction)


def test_a_faction_that_was_given_for_the_whole_card_holds_for_either_side():
    assert (
        bought("partner", {Look: Face(orientations=("none", "command"), faction="green")}).cards[1].face.faction
        == "green"
    )
