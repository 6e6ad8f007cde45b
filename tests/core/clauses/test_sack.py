from diaz_assist.core.clauses.sack import NoSacking
from tests.support.named_facts import cites, his, hit


def test_his_enterprise_cannot_be_sacked():
    scene = hit("sack", {}, mine := his(1, "enterprise", prestige={"loyalty": 1}, extorted=True, cubes=1))
    assert (cites(scene.order(NoSacking))[0], scene.cards) == ("sack", {1: mine})
