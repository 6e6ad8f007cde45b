"""The end of your turn, which catches up with what you did not record."""

from diaz_assist.core.clauses.buy import TakeCards
from diaz_assist.core.clauses.headline import YourHeadlinesRegime
from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.engine.corrections import FixWhat, InGrudgePile, Note
from diaz_assist.core.engine.extortions import StillInPlace, StillYours, WhichEnded
from diaz_assist.core.engine.hits import WhichHit
from diaz_assist.core.engine.steps import Menu, next_step
from diaz_assist.core.engine.your_turn import (
    MoreHits,
    RegimeNow,
    RestoreAndEarn,
    StartsToppling,
    TableMatches,
    Unrecorded,
)
from diaz_assist.core.model.events import Ended, Noted
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.terms import Regime
from tests.support.named_facts import InTurn, his, his_turn, ids, lay_out, run, step, topple, yours

HELD = yours(1, "enterprise"), his(2, "troop", on=1)


def end_turn(news, facts, *cards):
    return his_turn([None, None], {Unrecorded: news} | facts, *cards)


def test_you_restore_the_market_before_he_buys():
    scene = end_turn([], {})
    assert scene.game.orders.index(scene.order(RestoreAndEarn)) < scene.game.orders.index(scene.order(TakeCards))


def test_it_catches_all_that_you_forgot():
    facts = {StillYours: True, WhichHit: "jail", RegimeNow: "martial-law", StartsToppling: False}
    scene = end_turn(["regime", "troops", "hit", "topple"], facts, *HELD)
    table = scene.table
    assert ids(scene.asked(Unrecorded)[0].held) == [1]
    assert (table.regime, table.topples, table.grudge, table.his()) == ("martial-law", 3, {"revolution": 1}, [])


def test_it_takes_a_forgotten_headline():
    assert end_turn(["headline"], {YourHeadlinesRegime: "martial-law"}).table.regime == "martial-law"


def test_it_takes_several_hits():
    assert end_turn(["hit"], {WhichHit: "jail", MoreHits: InTurn(True, False)}).table.grudge == {"revolution": 2}


def test_his_troop_may_have_been_driven_off():
    scene = end_turn(["troops"], {StillYours: True}, *HELD)
    assert (scene.order(DiscardRetreating).cause, list(scene.cards)) == ("driven-off", [1])


def test_only_the_extortions_that_you_name_end():
    scene = end_turn(["troops"], {WhichEnded: [3]}, *HELD, his(3, "enterprise", extorted=True, cubes=1))
    assert (list(scene.cards), scene.cards[3].extorted) == ([1, 2, 3], False)


def test_troops_are_confirmed_only_when_there_are_any():
    assert not step("headline", {}, yours(1, "enterprise")).asked(StillInPlace)
    assert list(step("headline", {StillInPlace: True}, *HELD).cards) == [1, 2]


def test_you_can_correct_his_side_before_a_toppling():
    facts = {TableMatches: InTurn(False, True), FixWhat: "grudge", InGrudgePile: InTurn(0, 0, 0, 3)}
    assert topple(7, facts).table.winner is None


def test_once_the_game_is_over_you_can_only_write_a_note():
    game = lay_out()
    game.record(Ended(winner="you"))
    scene = run(next_step, game, {Menu: "note", Note: "close"})
    assert list(scene.asked(Menu)[0].choices()) == ["note"]
    assert [note.text for note in scene.events(Noted)] == ["close"]


def test_his_side_is_shown_before_a_toppling():
    def shown(*cards):
        return list(topple(0, {}, *cards, grudge={"command": 7}).asked(TableMatches)[0].reminders())

    regime, card, grudge = shown(*HELD)
    assert (Regime.ANARCHY.label in regime, "H2" in card, "7" in grudge) == (True, True, True)
    assert all(shown())


def test_a_step_is_titled_by_its_move():
    assert step("note", {Note: "close"}).result == catalogue()["steps"]["titles"]["note"]
