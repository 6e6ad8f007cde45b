from diaz_assist.core.clauses.enterprise import DiscardEnterprise, KeepEnterprise
from diaz_assist.core.model.questions import Look
from tests.support.named_facts import Face, bought


def test_one_with_prestige_is_kept():
    scene = bought("enterprise", {Look: Face(prestige={"outrage": 1})})
    assert scene.order(KeepEnterprise).face.icons == {"outrage": 1}
    assert (scene.cards[1].side, scene.cards[1].kind, scene.need("outrage")) == ("diaz", "enterprise", 8)


def test_several_icons_all_count():
    scene = bought("enterprise", {Look: Face(prestige={"loyalty": 2, "command": 1})})
    assert (scene.need("loyalty"), scene.need("command")) == (7, 6)


def test_a_slave_revolts_icon_keeps_it_but_counts_nothing():
    scene = bought("enterprise", {Look: Face(slave_revolt=True)})
    assert scene.order(KeepEnterprise)
    assert (scene.cards[1].face.slave_revolt, scene.cards[1].face.prestige, scene.need("revolution")) == (True, {}, 5)


def test_one_without_prestige_is_discarded():
    scene = bought("enterprise", {Look: Face(prestige={})})
    assert scene.order(DiscardEnterprise)
    assert scene.cards == {}


def test_it_can_change_the_regime():
    scene = bought("enterprise", {Look: Face(prestige={"outrage": 1}, regime="martial-law")})
    assert scene.table.regime == "martial-law"
