from diaz_assist.core.clauses.jail import KeepJailPoint
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, his, hit


def test_he_keeps_only_the_revolution_point():
    scene = hit("jail", {}, partner := his(1, "partner"), grudge={"revolution": 1})
    assert scene.order(KeepJailPoint)
    assert (scene.table.grudge, scene.cards) == ({"revolution": 2}, {1: partner})


def test_the_rest_of_the_card_still_happens():
    assert hit("jail", {Look: Face(regime="martial-law")}).table.regime == "martial-law"
