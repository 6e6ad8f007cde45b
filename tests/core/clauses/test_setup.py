from diaz_assist.core.clauses.setup import MakeRoomForHim, SetUpForTwo, YouGoFirst, begin
from tests.support.named_facts import Scene, lay_out


def set_up():
    begin(game := lay_out(turn=0))
    return Scene(game, [], None)


def test_setup_gives_the_checklist_and_starts_under_pax():
    scene = set_up()
    assert all(scene.order(class_) for class_ in (SetUpForTwo, MakeRoomForHim, YouGoFirst))
    assert (scene.table.turn, scene.table.regime, scene.table.topples) == (1, "pax-porfiriana", 4)


def test_he_starts_with_nothing_but_the_tripartite():
    scene = set_up()
    assert (scene.cards, scene.table.grudge) == ({}, {})
    assert [scene.need(type_) for type_ in ("loyalty", "outrage", "command", "revolution")] == [5, 7, 5, 5]
