"""The last orders explained in full. Every card is made up."""

from diaz_assist.core.model.events import Action, Ordered
from diaz_assist.terminal import layout
from diaz_assist.views.why import why, why_these
from tests.support.script import quick_game


def text(blocks):
    return " ".join(layout.bare(row).strip() for block in blocks for row in layout.rows(block, 500))


def test_it_gives_the_tests_in_order_the_one_that_decided_and_the_clauses():
    said = text(
        why(
            quick_game(
                "Your turn > done",
                "Top card > Cielo: enterprise, 1 loyalty",
                "Bottom card > Brisa: enterprise, 1 loyalty",
                "Your turn > 1 unrest on Cielo",
                "Your turn > done",
                "Top card > troop",
                "Where can it go > Brisa",
                "Bottom card > enterprise",
            )
        )
    )
    marks = ["Top card: Troop", "Put it on his Brisa", "most cubes of yours", "least Unrest (0)", "That decides it"]
    places = [said.index(mark) for mark in (*marks, "[troop]", "[ties]", "Bottom card: Enterprise", "[enterprise]")]
    assert places == sorted(places)


def test_it_leaves_out_earlier_turns():
    game = quick_game(
        "Your turn > done",
        "Top card > enterprise",
        "Bottom card > enterprise",
        "Your turn > done",
        "Top card > partner, 1 loyalty",
    )
    assert "Enterprise" not in text(why(game))


def test_it_explains_the_mark_of_a_ruling():
    assert "† This rests on our ruling" in text(why(quick_game("Your turn > done", "Top card > topple, bull")))
    assert "†" not in text(why(quick_game("Your turn > done", "Top card > enterprise")))


def test_it_unfolds_a_reminder():
    game = quick_game(*["Your turn > done", "Top card > enterprise", "Bottom card > enterprise"] * 3)
    assert "Check cost 0, restore. If a Headline or Topple is at cost 0" in text(why(game))


def test_before_any_order_it_says_so():
    assert text(why(quick_game())) == "There are no orders to explain yet."


def test_an_order_from_an_earlier_release_keeps_its_reason():
    order = Ordered(action=Action.DISCARD, text="Discard it.", why="No Prestige.", clauses=("enterprise",))
    assert "Discard it. No Prestige. An Enterprise [enterprise]" in text(why_these([order]))


def test_a_one_off_ruling_is_explained_on_request(diaz):
    ruling = "resolve", "--card", "partner, loyalty or outrage"
    assert "[partner]" not in diaz(*ruling, keys="loyalty").text
    explained = diaz(*ruling, "--why", keys="loyalty").text
    assert "more Loyalty than Outrage, which decides it" in explained
    assert "[partner]" in explained


def test_why_works_between_the_questions_of_a_one_off(diaz):
    run = diaz("resolve", "--card", "partner, loyalty or outrage", keys="why loyalty")
    assert "no orders to explain yet" in run.text
    assert "turned to Loyalty" in run.text
