import pytest

from diaz_assist.core.clauses import bull_bear
from diaz_assist.core.clauses.bull_bear import (
    BullOrBear,
    DepressionBegins,
    DepressionEnds,
    InDepression,
    PayUpkeep,
    TopOfPile,
)
from diaz_assist.core.clauses.buy import KindBought
from diaz_assist.core.clauses.extorting_diaz import HasIncome
from diaz_assist.core.clauses.zero_cost import KindAtCostZero
from diaz_assist.core.engine.corrections import FixWhat
from diaz_assist.core.engine.your_turn import StartsToppling
from diaz_assist.core.model.events import PileSet
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.terms import Trend
from tests.support.named_facts import Face, InTurn, his, house, step

BULL, BEAR = Trend.BULL, Trend.BEAR
EXTORTED = his(1, "enterprise", extorted=True, cubes=1)


@pytest.mark.parametrize(
    ("top", "depression", "trend", "expected"),
    [
        ("empty", False, BEAR, False),
        (BEAR, False, BEAR, True),
        (BEAR, False, BULL, False),
        (BEAR, True, BULL, True),
        (BULL, True, BEAR, True),
        (BULL, True, BULL, False),
        (None, False, BULL, False),
        (None, False, BEAR, None),
        (None, True, BEAR, True),
        (None, True, BULL, None),
        (BULL, None, BEAR, None),
        (BEAR, None, BEAR, True),
        (BEAR, True, None, None),
    ],
)
def test_two_bears_running_start_a_depression_and_two_bulls_end_it(top, depression, trend, expected):
    assert bull_bear.after(PileSet(top=top, depression=depression), trend) == PileSet(top=trend, depression=expected)


@pytest.mark.parametrize(
    ("move", "facts", "regime"),
    [
        ("done", {KindBought: InTurn("headline", None)}, None),
        ("done", {KindBought: InTurn("headline", None)}, "pax-porfiriana"),
        ("done", {KindBought: InTurn("topple", None)}, None),
        ("zero", {KindAtCostZero: "headline"}, None),
        ("zero", {KindAtCostZero: "topple"}, None),
        ("headline", {}, None),
        ("topple", {StartsToppling: False}, None),
    ],
)
def test_every_headline_and_topple_goes_on_the_pile(move, facts, regime):
    scene = step(move, facts | {Look: Face(trend=BEAR, regime=regime)}, pile=(BEAR, False))
    assert scene.order(DepressionBegins)
    assert scene.table.pile.depression


def your_headline(trend, facts, pile):
    return step("headline", {Look: Face(trend=trend)} | facts, EXTORTED, pile=pile)


def test_income_is_asked_only_when_a_depression_begins_or_ends():
    assert not your_headline(BULL, {}, (BEAR, False)).asked(HasIncome)
    assert your_headline(BEAR, {HasIncome: False}, (BEAR, False)).cards == {}
    assert your_headline(BULL, {HasIncome: True}, (BULL, True)).order(DepressionEnds).was_known


def test_income_is_asked_at_each_headline_while_a_depression_is_not_known():
    assert your_headline(BULL, {HasIncome: True}, (BEAR, None)).asked(HasIncome)


@pytest.mark.parametrize(("depression", "reminders"), [(True, 1), (False, 0), (None, 0)])
def test_you_are_reminded_of_the_upkeep(depression, reminders):
    assert len(step("done", {KindBought: None}, pile=(BEAR, depression)).orders(PayUpkeep)) == reminders


def test_a_house_rule_turns_the_tracking_off():
    assert not step("headline", {}, rules=house(bull_bear={"tracked": False})).asked(BullOrBear)


def test_the_player_can_correct_it():
    scene = step("fix", {FixWhat: "pile", TopOfPile: "bull", InDepression: True})
    assert scene.table.pile == PileSet(top=BULL, depression=True)
