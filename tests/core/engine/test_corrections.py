"""Fixing the record."""

import pytest

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses.extorting_diaz import HasIncome
from diaz_assist.core.engine.card_edits import IsExtorted, NewCount, NewIcons, Reprint, StandsOn, WhichField, WhichKind
from diaz_assist.core.engine.corrections import (
    ChangeWhich,
    FixWhat,
    InGrudgePile,
    RemoveWhich,
    RightRegime,
    RightTurn,
    TopplesLeft,
    WhichSide,
)
from diaz_assist.core.rulebook.terms import Side
from tests.support.named_facts import InTurn, his, step, yours

PRINTED = {
    "name": "Mine",
    "number": 41,
    "prestige": {"loyalty": 2},
    "during_toppling": {"outrage": 1},
    "faction": "green",
    "slave_revolt": True,
    "revolt_prestige": {"outrage": 1},
    "fixed_income": True,
    "districts": ("us",),
    "enterprise_types": ("bank",),
}
OFFICE = {"office": "Governor", "ability": "tax"}
FIELDS = [
    ("enterprise", "printed", {Reprint: CardFace(kind="enterprise", **PRINTED)}, PRINTED | {"outranks": ()}),
    ("partner", "printed", {Reprint: CardFace(kind="partner", **OFFICE)}, OFFICE),
    ("enterprise", "kind", {WhichKind: "partner"}, {"kind": "partner"}),
    ("enterprise", "unrest", {NewCount: 12}, {"unrest": 12}),
    ("enterprise", "cubes", {NewCount: 2}, {"cubes": 2}),
    ("enterprise", "extorted", {IsExtorted: True}, {"extorted": True, "cubes": 1}),
    ("enterprise", "extorted", {IsExtorted: False}, {"extorted": False, "cubes": 0}),
    ("troop", "place", {StandsOn: 1}, {"on": 1}),
]


def fix(what, facts, *cards, **table):
    return step("fix", {FixWhat: what} | facts, *cards, **table)


def change(id, field, facts, *cards):
    return fix("change", {ChangeWhich: id, WhichField: InTurn(field, None)} | facts, *cards)


def values(card, names):
    return {name: card.fields()[name] for name in names}


@pytest.mark.parametrize(("kind", "field", "facts", "expected"), FIELDS)
def test_a_fix_sets_a_field(kind, field, facts, expected):
    card = change(
        2, field, facts, yours(1, "enterprise"), his(2, kind, outranks=(1,), revolt_prestige={"command": 1})
    ).cards[2]
    assert values(card, expected) == expected


def test_fixes_reach_every_field_of_a_card():
    reached = {name for *_, expected in FIELDS for name in expected}
    assert reached == set(his(1, "troop").fields()) - {"id", "side", "tag", "unlisted", "vacated"}


def test_fixes_set_the_rest_of_the_record():
    assert fix("regime", {RightRegime: "martial-law"}).table.regime == "martial-law"
    assert fix("topples", {TopplesLeft: 2}).table.topples == 2
    assert fix("turn", {RightTurn: 12}).table.turn == 12
    assert 0 not in RightTurn().possible


def test_a_fix_replaces_his_grudge_pile():
    scene = fix("grudge", {InGrudgePile: InTurn(1, 0, 2, 0)}, grudge={"outrage": 4})
    assert scene.table.grudge == {"loyalty": 1, "command": 2}
    assert [asked.recorded for asked in scene.asked(InGrudgePile)] == [0, 4, 0, 0]


def test_a_fix_adds_his_troop_on_an_unlisted_enterprise():
    card = {WhichSide: "diaz", WhichKind: "troop", NewIcons: {"command": 1}}
    table = fix("add", card | {StandsOn: "unlisted", WhichField: None}).table
    (troop,), (mine,) = table.his(), table.extorted(Side.YOU)
    assert (troop.kind, troop.icons, troop.on) == ("troop", {"command": 1}, mine.id)
    assert (mine.kind, mine.is_unlisted, table.yours()) == ("enterprise", True, [])


@pytest.mark.parametrize(("typed", "name"), [("Mine", "Mine"), ("57", "57"), ("Y1", "Y1 B")])
def test_a_name_is_never_a_number_and_is_not_used_twice(typed, name):
    facts = {WhichSide: "you", WhichKind: "troop", WhichField: InTurn("printed", None)}
    facts[Reprint] = CardFace(kind="troop", name=typed)
    card = fix("add", facts, yours(1, "troop")).cards[2]
    assert (card.side, card.kind, card.face.name, card.face.number) == ("you", "troop", name, 0)


def test_a_new_number_forgets_what_outranked_the_card():
    cards = yours(1, "troop", outranks=(2, 3)), yours(2, "troop"), yours(3, "troop")
    assert change(2, "printed", {Reprint: CardFace(kind="troop", number=9)}, *cards).cards[1].outranks == (3,)


def test_a_new_kind_drops_what_fitted_only_the_old_one():
    had = {"cubes": 1, "extorted": True, "slave_revolt": True, "office": "General", "ability": "tax"}
    cards = his(1, "enterprise", **had), his(2, "troop", on=1)
    scene = change(1, "kind", {WhichKind: "revolt"}, *cards)
    assert not any(values(scene.cards[1], had).values())
    assert scene.cards[2].on == change(2, "kind", {WhichKind: "partner"}, *cards).cards[2].on == 0
    assert tuple(change(1, "kind", {WhichKind: "enterprise"}, *cards).cards.values()) == cards


def test_a_fix_fires_no_rule():
    scene = fix("remove", {RemoveWhich: 1}, his(1, "enterprise"), his(2, "troop", on=1))
    assert (scene.game.orders, list(scene.cards), scene.cards[2].on) == ([], [2], 0)
    extorted = his(1, "enterprise", extorted=True, cubes=1)
    assert not fix("regime", {RightRegime: "martial-law"}, extorted).asked(HasIncome)


@pytest.mark.parametrize(("kind", "facts"), [("partner", {}), ("troop", {StandsOn: None})])
def test_a_card_that_a_fix_adds_can_stand_nowhere(kind, facts):
    card = {WhichSide: "diaz", WhichKind: kind, NewIcons: {}, WhichField: None}
    assert fix("add", card | facts, his(1, "enterprise")).cards[2].on == 0


def test_only_a_card_of_his_can_be_a_revolt():
    scene = fix("add", {WhichSide: "you", WhichKind: "troop", WhichField: None})
    assert "revolt" not in scene.asked(WhichKind)[0].choices()


def test_the_card_being_changed_is_shown():
    scene = change(2, "unrest", {NewCount: 7}, yours(1, "enterprise"), his(2, "troop", on=1))
    assert any("H2" in line and "7" in line for line in scene.asked(WhichField)[-1].reminders())
