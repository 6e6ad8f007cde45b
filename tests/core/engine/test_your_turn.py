"""The end of your turn, and the Troops that an event of yours may have moved."""

from diaz_assist.core.clauses.buy import TakeCards
from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.engine.extortions import StillInPlace, StillYours
from diaz_assist.core.engine.your_turn import RestoreAndEarn
from tests.support.named_facts import InTurn, his, his_turn, step, yours
from tests.support.script import WIN, new_game, play

HELD = yours(1, "enterprise"), his(2, "troop", on=1)


def test_you_restore_the_market_before_he_buys():
    scene = his_turn([None, None], {})
    assert scene.game.orders.index(scene.order(RestoreAndEarn)) < scene.game.orders.index(scene.order(TakeCards))


def test_his_troop_may_have_been_driven_off():
    scene = step("headline", {StillInPlace: False, StillYours: True}, *HELD)
    assert (scene.order(DiscardRetreating).cause, list(scene.cards)) == ("driven-off", [1])


def test_only_the_extortions_that_you_name_end():
    all_then_each = InTurn(False, True, False)
    scene = step("headline", {StillInPlace: all_then_each}, *HELD, his(3, "enterprise", extorted=True, cubes=1))
    assert (list(scene.cards), scene.cards[3].extorted) == ([1, 2, 3], False)


def test_troops_are_confirmed_only_when_there_are_any():
    assert not step("headline", {}, yours(1, "enterprise")).asked(StillInPlace)
    assert list(step("headline", {StillInPlace: True}, *HELD).cards) == [1, 2]


def test_once_the_game_is_over_you_can_only_write_a_note():
    game = new_game(*WIN, "which Hacendado > skip")
    assert [offer.word for offer in game.prompt.offers] == ["note"]
    assert [note.text for note in play(game, "The game is over > note close").steps[-1].events] == ["close"]


def test_a_step_is_titled_by_its_move():
    game = new_game("Your turn > note close", "Your turn > regime anarchy", "Your turn > jail, only")
    assert [each.title for each in game.steps] == ["Setup", "Note", "Regime", "I hit Díaz"]
