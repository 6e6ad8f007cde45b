"""A card that fits no question, and the tie-break on the menu."""

from diaz_assist.core.clauses.attack import AddedUnrest, PlayByText
from diaz_assist.core.clauses.extorting_diaz import HasIncome
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.engine.by_hand import (
    AmongWhichKind,
    AmongWhose,
    Award,
    Pick,
    PickNothing,
    UnrestOnWhich,
    WhatItNeeds,
    WhichLeaves,
)
from diaz_assist.core.engine.corrections import FixWhat, RightTurn
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, InTurn, bought, his, ids, step, yours


def by_hand(needs, facts, *cards, **table):
    return bought("black", {Look: Face(by_text=True), WhatItNeeds: InTurn(*needs, None)} | facts, *cards, **table)


def test_such_a_card_can_use_ties_and_be_recorded_by_hand():
    pick = {AmongWhose: "diaz", AmongWhichKind: "troop", Eligible: [1, 2]}
    facts = pick | {WhichLeaves: 1, Award: {"outrage": 1}}
    scene = by_hand(["pick", "remove", "grudge"], facts, his(1, "troop", number=9), his(2, "troop", number=5))
    assert scene.order(PlayByText)
    assert (scene.order(Pick).target.id, list(scene.cards), scene.table.grudge) == (1, [2], {"outrage": 1})


def test_it_can_put_unrest_on_his_enterprise():
    cards = his(1, "enterprise"), his(2, "enterprise"), his(3, "partner")
    scene = by_hand(["unrest"], {UnrestOnWhich: 2, AddedUnrest: 1}, *cards)
    assert [card.unrest for card in scene.table.his()] == [0, 1, 0]
    assert ids(scene.asked(UnrestOnWhich)[0].cards) == [1, 2]


def test_it_offers_only_what_the_table_allows():
    assert not {"unrest", "remove"} & set(by_hand([], {}).asked(WhatItNeeds)[0].choices())
    assert "unrest" not in by_hand([], {}, his(1, "partner")).asked(WhatItNeeds)[0].choices()


def test_a_card_of_his_that_it_removes_leaves_your_totals_alone():
    cards = his(1, "partner", prestige={"loyalty": 1}), yours(2, "partner", prestige={"loyalty": 2})
    totals = [
        by_hand(["remove"], {WhichLeaves: id}, *cards, you_have={"loyalty": 3}).table.your_prestige.points
        for id in (1, 2)
    ]
    assert totals == [{"loyalty": 3}, {"loyalty": 1}]


def test_the_tie_break_picks_and_changes_nothing():
    cards = yours(1, "enterprise", cubes=1), yours(2, "enterprise", cubes=2)
    scene = step("tie", {AmongWhose: "you", AmongWhichKind: "enterprise", Eligible: [1, 2]}, *cards)
    assert (scene.order(Pick).target.id, tuple(scene.cards.values())) == (2, cards)


def test_with_no_candidate_he_picks_nothing():
    scene = step("tie", {AmongWhose: "you", AmongWhichKind: "troop", Eligible: []})
    assert scene.order(PickNothing).kind == "troop"


def test_the_tie_break_asks_under_the_ties_clause():
    scene = step("tie", {AmongWhose: "you", AmongWhichKind: "troop", Eligible: []})
    assert scene.asked(Eligible)[0].search.clause == "ties"


def test_such_a_card_can_still_change_the_regime():
    assert by_hand([], {Look: Face(by_text=True, regime="martial-law")}).table.regime == "martial-law"


def test_a_fix_that_leaves_the_regime_alone_checks_no_income():
    extorted = his(1, "enterprise", extorted=True, cubes=1)
    assert not by_hand(["fix"], {FixWhat: "turn", RightTurn: 3}, extorted).asked(HasIncome)
