"""What is not said is asked, once it matters. A script fails at any question that it does not name."""

import pytest

from tests.dialogue.helpers import HIS_TWO_CARDS, actions, offers, outcome, refused
from tests.support.script import named, new_game, play, quick_game

HIS_TURN = "Your turn > done"
UNDER_ANARCHY = "Your turn > regime anarchy"


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        (["done", "enterprise"], "Its Prestige icon, or a Slave Revolt?"),
        (["done", "partner"], "Its Prestige?"),
        (["done", "troop", "yours"], "Its Prestige?"),
        (["regime anarchy", "done", "headline"], "Which Regime is on it?"),
    ],
)
def test_a_bare_kind_settles_nothing_when_no_pace_is_given(diaz, tmp_path, lines, question):
    run = diaz("play", tmp_path / "game.toml", "--seed", 1, keys=lines)
    assert run.status == 0
    assert run.out.rpartition("\n? ")[2].startswith(question)
    assert "Discard" not in run.out


def test_a_card_in_two_lines_in_one_and_at_the_quick_pace_is_the_same_game():
    end = "Bottom card > empty"
    games = [
        new_game(HIS_TURN, "Top card > enterprise", "Its Prestige icon > 1 loyalty only", end),
        new_game(HIS_TURN, "Top card > enterprise 1 loyalty only", end),
        quick_game(HIS_TURN, "Top card > enterprise 1 loyalty", end),
    ]
    assert [card.icons for card in games[0].table.his()] == [{"loyalty": 1}]
    assert games[0].steps[-1].events == games[1].steps[-1].events == games[2].steps[-1].events


HIS_CARDS = {
    "a discarded Enterprise": (["Top card > enterprise", "icon, or a Slave Revolt > none"], ["discard"]),
    "an Enterprise with no Prestige": (["Top card > enterprise, no prestige", "Slave Revolt > no"], ["discard"]),
    "a kept Enterprise": (["Top card > enterprise", "Prestige icon > outrage", "Anything else > no"], ["tableau"]),
    "an Enterprise kept for its revolt": (
        ["Top card > enterprise", "Prestige icon > slave revolt", "Prestige > none", "Anything else > no"],
        ["tableau"],
    ),
    "a Partner": (["Top card > partner", "Its Prestige > none", "Anything else > no"], ["tableau"]),
    "a Partner with two sides": (
        ["Top card > partner", "Its Prestige > two sides", "two sides > command or blank", "Anything else > no"],
        ["tableau"],
    ),
    "a discarded Troop": (["Top card > troop", "Where can it go > none"], ["discard"]),
    "a placed Troop": (
        ["Top card > troop", "Where can it go > yours", "Its Prestige > command", "Anything else > no"],
        ["extort"],
    ),
    "a discarded Orange card": (
        [
            "Top card > orange",
            "What does its text do > 1 unrest",
            "What does its text hit > troop",
            "Where can it go > none",
        ],
        ["discard"],
    ),
    "a played Black card": (
        [
            "Top card > black",
            "What does its text do > kills",
            "What does its text hit > partner",
            "Where can it go > yours",
            "award its victim > outrage",
            "Anything else > no",
        ],
        ["attack"],
    ),
    "an X of 0": (["Top card > orange", "What does its text do > x is 0, 1 unrest on a troop"], ["discard"]),
    "a Headline under Pax": (["Top card > headline", "Bull or Bear > bull"], ["discard"]),
    "a Topple": (["Top card > topple", "Bull or Bear > bear"], ["discard"]),
    "a closed Headline": (["Top card > headline only", "Bull or Bear > bear"], ["discard"]),
    "a closed attack": (
        ["Top card > black only", "What does its text do > kills a troop", "Where can > yours"],
        ["attack"],
    ),
    "a closed Troop": (["Top card > troop, nothing else", "Where can it go > yours"], ["extort"]),
}


@pytest.mark.parametrize(("script", "ordered"), HIS_CARDS.values(), ids=HIS_CARDS)
def test_just_these_are_asked_about_a_card_of_his(script, ordered):
    assert actions(new_game(HIS_TURN, *script, "Bottom card > empty"))[: len(ordered)] == ordered


@pytest.mark.parametrize(
    ("script", "regime"),
    [
        (["Which Regime > none", "Bull or Bear > bull"], "anarchy"),
        (["Which Regime > pax", "Bull or Bear > bull", "Strife > no"], "pax-porfiriana"),
    ],
)
def test_a_headlines_strife_is_asked_only_if_it_is_played(script, regime):
    game = new_game(HIS_TWO_CARDS, UNDER_ANARCHY, HIS_TURN, "Top card > headline", *script, "Bottom card > empty")
    assert game.table.regime == regime


def test_only_does_not_answer_for_a_faction():
    game = new_game(HIS_TWO_CARDS, "Your turn > headline, strife red blue, bull, only")
    play(game, "Orchard > red", "Bugle > green")
    assert [card.face.faction for card in game.table.his()] == ["red", "green"]


YOUR_MOVES = {
    "a Headline": (["Your turn > headline bull", "and which Strife > anarchy, only"], "anarchy", {}),
    "a Troop": (["Your turn > add troop Scouts", "Regime > martial law"], "martial-law", {}),
    "a hit": (["Your turn > kill Bugle", "Anything else > 1 command, only"], "pax-porfiriana", {"command": 1}),
    "an Enterprise": (["Your turn > add enterprise Aurora, 2 cubes"], "pax-porfiriana", {}),
    "a Partner": (["Your turn > add partner Clerk"], "pax-porfiriana", {}),
}


@pytest.mark.parametrize(("script", "regime", "grudge"), YOUR_MOVES.values(), ids=YOUR_MOVES)
def test_just_these_are_asked_about_a_card_of_yours(script, regime, grudge):
    game = new_game(HIS_TWO_CARDS, *script)
    assert (game.prompt.is_menu, game.table.regime, game.table.grudge) == (True, regime, grudge)


def test_the_order_comes_before_the_facts_that_it_does_not_rest_on():
    game = new_game(HIS_TURN, "Top card > troop", "Where can it go > yours")
    assert (actions(game), game.prompt.text) == (["extort"], "Its Prestige?")


def test_any_question_about_a_card_takes_its_other_facts():
    ahead = new_game(HIS_TURN, "Top card > troop 1 command, martial law, only", "Where can it go > yours")
    later = new_game(HIS_TURN, "Top card > troop", "Where can it go > yours", "Prestige > martial law, command, only")
    assert later.table.regime == "martial-law"
    assert outcome(later) == outcome(ahead)


@pytest.mark.parametrize(
    ("script", "on_offer", "not_on_offer"),
    [
        (["Top card > partner 1 outrage"], {"general", "anarchy"}, {"slave revolt", "several targets", "ability"}),
        (["Top card > mine 1 outrage, pax"], {"slave revolt", "during toppling"}, {"general", "anarchy", "pax"}),
        (
            ["Top card > black kills a troop, no prestige", "Where can it go > yours"],
            {"several targets", "card to his hand", "anarchy"},
            {"general", "during toppling", "second icon"},
        ),
    ],
)
def test_anything_else_offers_what_that_card_could_still_show(script, on_offer, not_on_offer):
    game = new_game(HIS_TURN, *script)
    assert game.prompt.text == "Anything else on it?"
    assert set(offers(game)) & (on_offer | not_on_offer) == on_offer


def test_a_second_icon_joins_the_first():
    game = new_game(HIS_TURN, "Top card > Bugle: partner", "Its Prestige > outrage", "Anything else > second icon")
    play(game, "further icon > command", "Anything else > no")
    assert named(game, "Bugle").icons == {"outrage": 1, "command": 1}


def test_a_later_line_cannot_contradict_an_earlier_one():
    game = new_game(HIS_TURN, "Top card > partner, 1 outrage, anarchy")
    assert "To change an answer, go back" in refused(game, "martial law").message


@pytest.mark.parametrize("line", ["plantation, slave revolt, 1 revolution", "plantation, 1 revolution, slave revolt"])
@pytest.mark.parametrize(
    ("script", "own", "revolts"),
    [
        (["Whose icon > its own"], {"revolution": 1}, None),
        (["Whose icon > the revolt's", "Prestige > none"], {}, {"revolution": 1}),
    ],
)
def test_an_icon_beside_a_slave_revolt_is_asked_about(line, script, own, revolts):
    (card,) = new_game(HIS_TURN, f"Top card > {line}", *script, "Anything else > no").table.his()
    assert (card.icons, card.face.revolt_prestige) == (own, revolts)


def test_an_icon_after_a_slave_revolt_is_asked_about_at_the_quick_pace_too():
    game = quick_game(HIS_TURN, "Top card > plantation, slave revolt, 1 revolution", "Whose icon > revolt")
    assert [card.icons for card in game.table.his()] == [{}]


@pytest.mark.parametrize(
    ("answer", "recalled"),
    [("His Troops cost nothing", "His Troops cost nothing"), ("", "His General gives him an ability: read his card.")],
)
def test_an_ability_can_be_told_or_skipped_and_is_recalled_when_you_hit_him(answer, recalled):
    game = new_game(HIS_TURN, "Top card > general, 1 command", "Anything else > ability", f"Its ability > {answer}")
    play(game, "Anything else > no", "Bottom card > empty", "Your turn > hit")
    (reminder,) = game.prompt.reminders
    assert recalled in reminder


def test_a_card_goes_by_the_best_name_that_it_was_given(diaz, tmp_path):
    script = [HIS_TURN, "Top card > 113 black, creel's land law, kills an enterprise", "Where can it go > none"]
    script += ["Bottom card > 79 federal court, 1 loyalty"]
    diaz("play", tmp_path / "game.toml", "--seed", 1, "--pace", "quick", script=script)
    log = diaz("log", tmp_path / "game.toml").text
    assert "Creel's Land Law #113" in log
    assert [card.label for card in quick_game(*script).table.his()] == ["Federal Court #79"]


def test_a_ruling_asks_only_what_it_needs(diaz):
    run = diaz("resolve", "--card", "enterprise", script=["Its Prestige icon > loyalty"])
    assert run.status == 0
    assert "Add it to his tableau." in run.text
