"""What undo and redo tell the hands to do. Every card is made up."""

import random
import re

import pytest

from diaz_assist.core.model.events import Revealed
from diaz_assist.core.rulebook.terms import Side
from diaz_assist.views.undo import moves
from tests.support.script import new_game, quick_game, say
from tests.terminal.games import random_game


def undone(game, steps=1, way="undo"):
    before = game.snapshot()
    for _ in range(steps):
        getattr(game, way)()
    return moves(before, game, forward=way == "redo")


def test_the_last_thing_done_is_the_first_put_back():
    game = quick_game("Your turn > done", "Top card > enterprise, 1 loyalty", "Bottom card > enterprise")
    assert undone(game) == [
        "Return his Market refill to the draw pile, and slide the other cards back.",
        "Take the Enterprise back from the discard pile.",
        "Take his Enterprise out of his tableau.",
        "Put his cards back in the Market: top at cost 2, bottom at cost 2. Repay any speculation gold.",
        "Give back your income.",
        "Return your Market refill to the draw pile, and slide the other cards back.",
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Your turn > done", "Top card > headline, bull"], ["Take the Headline back from the Bull-Bear pile."]),
        (
            ["Your turn > done", "Top card > topple, bull"],
            ["Take the Topple back from the Bull-Bear pile.", "That leaves 4 Topples."],
        ),
        (
            ["Your turn > done", "Top card > troop", "Is your > yes"],
            ["Take his Troop and its white cube off your Mine. Bring back any defender."],
        ),
        (
            ["Your turn > done", "Top card > orange, hits enterprise, 1 unrest", "Is your > yes"],
            ["Take 1 Unrest off your Mine.", "Take the Orange card back from the discard pile."],
        ),
        (
            ["Your turn > done", "Top card > black, kills enterprise, victim gets 1 outrage", "Is your > yes"],
            [
                "Put your Mine back in your tableau, with all that was on it.",
                "Take the Black card back from your Grudge Pile.",
            ],
        ),
        (["Your turn > zero headline, bull"], ["Move the Headline from the Bull-Bear pile back to cost 0."]),
        (
            [
                "Your turn > done",
                "Top card > enterprise, 1 loyalty",
                "Bottom card > empty",
                "Your turn > 1 unrest on his enterprise",
            ],
            ["Take 1 Unrest off his Enterprise."],
        ),
        (
            ["Your turn > jail him, only"],
            ["Take the played card out of his Grudge Pile.", "His Grudge Pile then holds no Prestige."],
        ),
        (["Your turn > Mine 3 cubes 1 unrest"], []),
        (["Your turn > Mine gone"], []),
    ],
)
def test_back_reverses_only_the_last_answer(lines, expected):
    assert undone(quick_game("Your turn > add Mine 2 cubes", *lines), way="back") == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Top card > partner", "Its Prestige > loyalty"], ["Take the Partner out of his tableau."]),
        (["Top card > partner", "Its Prestige > loyalty", "Anything else > no"], []),
        (["Top card > 79 federal court", "Its Prestige > none"], ["Take Federal Court #79 out of his tableau."]),
        (["Top card > 7 enterprise", "Its Prestige > none"], ["Take Enterprise #7 back from the discard pile."]),
    ],
)
def test_a_card_that_is_told_a_part_at_a_time_moves_only_with_its_order(lines, expected):
    assert undone(new_game("Your turn > done", *lines), way="back") == expected


HIS_GRANJA = "done", "Granja: enterprise, 1 loyalty, only", "empty"
YOUR_TROOP_ON_IT = *HIS_GRANJA, "extort Granja only", "yes"
ORANGE_DISCARDED = "Take the Orange card back from the discard pile."


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        (
            [],
            {
                "troop": [],
                "yours": ["Take the Troop and its white cube off your unlisted Enterprise. Bring back any defender."],
                "command": [],
                "martial law": [],
                "no": ["Set the Regime to Pax Porfiriana."],
            },
        ),
        (HIS_GRANJA, {"troop": [], "Granja": ["Take the Troop off his Granja."], "none": [], "no": []}),
        (
            YOUR_TROOP_ON_IT,
            {
                "troop": [],
                "Granja": [
                    "Take the Troop off his Granja.",
                    "Put your Troop back on his Granja.",
                    "Put the Extortion cube back on your Troop at his Granja.",
                ],
                "command": [],
                "no": [],
            },
        ),
        ([], {"enterprise": [], "loyalty": ["Take the Enterprise out of his tableau."], "red": [], "no": []}),
        ([], {"partner": [], "loyalty or outrage": [], "outrage": ["Take the Partner out of his tableau."], "no": []}),
        (
            [],
            {
                "orange": [],
                "1 unrest on an enterprise": [],
                "yours": [],
                "outrage": [],
                "no": [
                    "Take 1 Unrest off your unlisted Enterprise.",
                    "Take the Orange card back from your Grudge Pile.",
                ],
            },
        ),
        (
            ["add Mine 2 cubes"],
            {
                "orange, steals gold, 1 unrest on an enterprise, only": [],
                "yes": ["Take 1 Unrest off your Mine.", "Take any stolen gold back from the bank.", ORANGE_DISCARDED],
            },
        ),
        (
            HIS_GRANJA,
            {
                "orange, kills an enterprise": [],
                "Granja": [],
                "none": [],
                "no": ["Put his Granja back in his tableau.", ORANGE_DISCARDED],
            },
        ),
    ],
    ids=["extorts", "deploys", "drives off", "enterprise", "partner", "by eye", "steals", "strawman"],
)
def test_back_from_each_question_about_a_card_reverses_what_that_answer_ordered(table, answers):
    game = new_game()
    for line in (*table, "done", *answers):
        say(game, line)
    assert [undone(game, way="back") for _ in answers][::-1] == list(answers.values())


def test_undo_takes_his_troop_off_before_yours_goes_back():
    game = new_game()
    for line in (*YOUR_TROOP_ON_IT, "done", "Riders: troop, only", "Granja"):
        say(game, line)
    assert undone(game)[:2] == ["Take his Riders off his Granja.", "Put your Troop back on his Granja."]


def test_redo_gives_no_total_of_unrest_for_a_card_that_is_not_listed():
    game = new_game()
    for line in ("done", "orange, 1 unrest on an enterprise", "yours", "none", "no"):
        say(game, line)
    undone(game, way="back")
    (order,) = undone(game, way="redo")
    assert "Add 1 Unrest." in order


def test_a_card_that_came_and_went_is_followed_all_the_way_back():
    game = quick_game(
        "Your turn > done", "Top card > Gazette: partner, 1 loyalty", "Bottom card > empty", "Your turn > kill Gazette"
    )
    lines = [line for line in undone(game, 2) if "Gazette" in line]
    assert lines == ["Put his Gazette back in his tableau.", "Take his Gazette out of his tableau."]


def test_undoing_a_fix_moves_no_card():
    game = quick_game(
        "Your turn > done",
        "Top card > enterprise, 1 loyalty",
        "Bottom card > empty",
        "Your turn > fix",
        "want to fix > lose a card",
        "Remove which card > 1",
    )
    assert undone(game) == ["The record is as it was before the fix. Check it against the table."]


def test_redo_gives_the_orders_again_and_names_their_cards():
    game = quick_game(
        "Your turn > done",
        "Top card > enterprise, 1 loyalty",
        "Bottom card > headline, bull",
        "Your turn > regime martial law",
    )
    undone(game, 2)
    lines = undone(game, 2, "redo")
    assert "The Enterprise: Add it to his tableau." in lines
    assert "The Headline: Discard it to the Bull-Bear pile." in lines
    assert lines[-1] == "Set the Regime to Martial Law."


def count(lines, pattern):
    """How many lines match, or the sum of their figures if the pattern catches one."""
    return sum(int(found[1]) if found.groups() else 1 for line in lines if (found := re.match(pattern, line)))


@pytest.mark.parametrize("seed", range(5))
def test_hands_that_follow_several_undos_end_with_his_side_as_it_was(seed):
    game = random_game(seed, 120)
    dice = random.Random(seed)
    while game.answers or game.table.winner:
        game.undo()
    while len(game.steps) > 6:
        late, steps = game.table, dice.randint(1, 5)
        revealed = [each for step in game.steps[-steps:] for each in step.events if isinstance(each, Revealed)]
        lines, early = undone(game, steps), game.table
        if any("before the fix" in line for line in lines):  # a fix changes the record, and not the table
            continue
        taken = count(lines, r"Take his .* (?:out of his tableau|off )")
        assert len(late.his()) - taken + count(lines, r"Put his (?!cards).* back (?:in|on) ") == len(early.his())
        white_cubes = count(lines, r".*with a white cube") - count(lines, r".*its white cube")
        assert len(late.extorted(Side.YOU)) + white_cubes == len(early.extorted(Side.YOU))
        unrest = count(lines, r"Put (\d+) Unrest back on his") - count(lines, r"Take (\d+) Unrest off his")
        assert sum(card.unrest for card in late.his()) + unrest == sum(card.unrest for card in early.his())
        from_piles = count(lines, r"Take (?!your).* back from|Take the played card|.*take that card back")
        assert taken + from_piles >= len(revealed)
