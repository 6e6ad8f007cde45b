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
from diaz_assist.core.clauses.headline import RestoresPax
from diaz_assist.core.clauses.zero_cost import KindAtCostZero
from diaz_assist.core.engine import steps
from diaz_assist.core.engine.corrections import FixWhat
from diaz_assist.core.engine.your_turn import StartsToppling
from diaz_assist.core.model.events import PileSet
from diaz_assist.core.rulebook.terms import Trend
from tests.support.named_facts import InTurn, his, house, lay_out, run

BULL, BEAR = Trend.BULL, Trend.BEAR
EXTORTED = his(1, "enterprise", extorted=True, cubes=1)


def step(move, facts, top, depression, *cards, **table):
    game = lay_out(*cards, **table)
    game.table = game.table._replace(pile=PileSet(top=top, depression=depression))
    return run(steps.next_step, game, {steps.Menu: move, **facts})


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
    ("move", "facts"),
    [
        ("diaz", {KindBought: InTurn("headline", None), RestoresPax: False}),
        ("diaz", {KindBought: InTurn("headline", None), RestoresPax: True}),
        ("diaz", {KindBought: InTurn("topple", None)}),
        ("cost_0", {KindAtCostZero: "headline", RestoresPax: False}),
        ("cost_0", {KindAtCostZero: "topple"}),
        ("headline", {}),
        ("topple", {StartsToppling: False}),
    ],
)
def test_every_headline_and_topple_goes_on_the_pile(move, facts):
    scene = step(move, facts | {BullOrBear: BEAR}, BEAR, False)
    assert scene.order(DepressionBegins)
    assert scene.table.pile.depression


def test_income_is_asked_only_when_a_depression_begins_or_ends():
    assert not step("headline", {BullOrBear: BULL}, BEAR, False, EXTORTED).asked(HasIncome)
    assert step("headline", {BullOrBear: BEAR, HasIncome: False}, BEAR, False, EXTORTED).cards == {}
    assert step("headline", {BullOrBear: BULL, HasIncome: True}, BULL, True, EXTORTED).order(DepressionEnds).was_known


def test_income_is_asked_at_each_headline_while_a_depression_is_not_known():
    assert step("headline", {BullOrBear: BULL, HasIncome: True}, BEAR, None, EXTORTED).asked(HasIncome)


@pytest.mark.parametrize(("depression", "reminders"), [(True, 1), (False, 0), (None, 0)])
def test_you_are_reminded_of_the_upkeep(depression, reminders):
    assert len(step("diaz", {KindBought: None}, BEAR, depression).orders(PayUpkeep)) == reminders


def test_a_house_rule_turns_the_tracking_off():
    scene = step("headline", {}, None, None, rules=house(bull_bear={"tracked": False}))
    assert not scene.asked(BullOrBear)


def test_the_player_can_correct_it():
    scene = step("fix", {FixWhat: "pile", TopOfPile: "bull", InDepression: True}, None, None)
    assert scene.table.pile == PileSet(top=BULL, depression=True)
