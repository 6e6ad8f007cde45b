from diaz_assist.core.clauses.setup import MakeRoomForHim, SetUpForTwo, StartingRegime, YouGoFirst
from diaz_assist.core.engine.steps import next_step
from tests.support.named_facts import lay_out, run


def test_setup_gives_the_checklist_and_takes_the_regime():
    scene = run(next_step, lay_out(turn=0), {StartingRegime: "martial-law"})
    assert all(scene.order(class_) for class_ in (SetUpForTwo, MakeRoomForHim, YouGoFirst))
    assert (scene.table.turn, scene.table.regime, scene.table.topples) == (1, "martial-law", 4)


def test_he_starts_with_nothing_but_the_tripartite():
    scene = run(next_step, lay_out(turn=0), {StartingRegime: "pax-porfiriana"})
    assert (scene.cards, scene.table.grudge) == ({}, {})
    assert [scene.need(type_) for type_ in ("loyalty", "outrage", "command", "revolution")] == [5, 7, 5, 5]
