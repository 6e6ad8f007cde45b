from diaz_assist.core.clauses.retreat import DiscardRetreating
from diaz_assist.core.engine import extortions
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, his, hit, is_ruling, step, yours


def test_a_beaten_troop_is_discarded():
    scene = hit("beat", {}, his(1, "troop"))
    assert (scene.order(DiscardRetreating).cause, scene.cards) == ("beaten", {})


def test_when_his_enterprise_leaves_play():
    scene = hit("remove", {}, his(1, "enterprise"), his(2, "troop", on=1))
    order = scene.order(DiscardRetreating)
    assert (order.target.id, order.cause, is_ruling(order), scene.cards) == (2, "stranded", True, {})


def test_when_your_enterprise_leaves_play():
    scene = step(
        lambda game: extortions.lose(game, game.table.cards[1]), {}, yours(1, "enterprise"), his(2, "troop", on=1)
    )
    assert (scene.order(DiscardRetreating).target.id, scene.cards) == (2, {})


def test_a_troop_that_is_itself_lost_is_not_also_told_to_retreat():
    lost = his(1, "enterprise", faction="red"), his(2, "troop", faction="red", on=1)
    kept = his(3, "partner", faction="blue", prestige={"loyalty": 1})
    scene = step("headline", {Look: Face(strife=("red", "blue"))}, *lost, kept)
    assert (scene.orders(DiscardRetreating), list(scene.cards)) == ([], [3])
