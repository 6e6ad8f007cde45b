"""However a card is told, it is the same card, and no question is asked twice."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace
from tests.dialogue.helpers import HIS_TWO_CARDS, outcome, taught
from tests.dialogue.made_up import ANYTHING_ELSE, ASKS, TABLES, InParts, any_card, his_turn, tell
from tests.support.script import new_game, quick_game, say

CARDS = 180


@cache
def told_in_parts():
    """Each card with its table, the game after it, and the prompts and lines on the way."""
    plays = []
    for seed in range(CARDS):
        dice, table = Random(seed), seed % len(TABLES)
        card, game = any_card(dice, number=77), his_turn(table)
        player = InParts(card, dice)
        plays.append((card, table, game, tell(game, card, player.first_line(), player.answer)))
    return plays


def in_words(exchanges):
    return " / ".join(f"{prompt.text} > {line}" for prompt, line in exchanges)


def test_the_random_cards_meet_every_question_about_a_card():
    asked = {prompt.topic for *_, exchanges in told_in_parts() for prompt, _ in exchanges}
    assert asked >= {*ASKS, *ANYTHING_ELSE, "WhereItGoes", "WhoseIcon", "WhichIsGreater"}


def test_a_card_told_in_parts_gives_the_orders_and_the_table_of_its_whole_line():
    for card, table, game, exchanges in told_in_parts():
        tell(whole := his_turn(table), card, card.line)
        assert outcome(game) == outcome(whole), in_words(exchanges)


def test_no_question_is_asked_twice_of_one_card():
    """But for "Anything else?", which goes on until no. Each further target is another question."""
    for *_, exchanges in told_in_parts():
        asked = Counter(prompt.text for prompt, _ in exchanges if prompt.topic not in ANYTHING_ELSE)
        assert max(asked.values()) == 1, in_words(exchanges)


def test_anything_else_never_offers_what_was_told():
    for card, _, _, exchanges in told_in_parts():
        said = set()
        for prompt, line in exchanges:
            if prompt.topic in ANYTHING_ELSE:
                assert not said & {offer.word for offer in prompt.offers}, in_words(exchanges)
            said |= set(line.split(", ")) & set(card.parts.values())


def test_a_later_game_asks_nothing_about_the_card_and_plays_it_alike():
    for card, table, game, exchanges in told_in_parts():
        tell(later := his_turn(table), card, "77", deck=taught(game))
        assert outcome(later) == outcome(game), in_words(exchanges)


def test_the_quick_pace_reads_a_cards_lines_as_if_they_ended_with_only():
    for _, table, _, exchanges in told_in_parts()[:40]:
        quick, guided = his_turn(table), his_turn(table)
        quick.chosen_pace, line = Pace.QUICK, exchanges[0][1].removesuffix(", only")
        say(quick, line), say(guided, f"{line}, only")
        assert (quick.prompt.text, outcome(quick)) == (guided.prompt.text, outcome(guided)), line


@pytest.mark.parametrize(
    "lines",
    [
        ["headline", "bull"],
        ["headline anarchy bear"],
        ["zero headline", "bear"],
        ["topple bull", "yes", "-1", "2"],
        ["kill Bugle"],
        ["kill Bugle, 1 outrage"],
        ["hit", "unrest", "Orchard", "2"],
        ["Orchard 2 unrest"],
        ["extort Orchard", "yes"],
        ["jail"],
        ["add troop Scouts"],
        ["add Scouts", "troop"],
        ["add partner Clerk"],
        ["me 2 loyalty"],
        ["done", "99", "partner"],
        ["done", "black", "kills a partner", "yours"],
        ["done", "troop", "add Aurora 2 cubes", "yes"],
        ["done", "partner loyalty or outrage", "2 loyalty"],
    ],
    ids=" / ".join,
)
def test_the_quick_pace_adds_only_to_every_line_that_can_take_it(lines):
    quick, guided = quick_game(HIS_TWO_CARDS), new_game(HIS_TWO_CARDS)
    for line in lines:
        say(quick, line)
        try:
            say(guided, line if line.isdigit() else f"{line}, only")
        except Refusal:
            say(guided, line)
        assert (quick.prompt.text, outcome(quick)) == (guided.prompt.text, outcome(guided)), line


def test_at_the_quick_pace_a_bare_number_only_looks_the_card_up():
    deck = taught(new_game("Your turn > done", "Top card > 12 troop", "Where can it go > none"))
    game = quick_game("Your turn > done", "Top card > 12", "Where can it go > yours", deck=deck)
    assert (game.prompt.text, game.lessons()) == ("Its Prestige?", [])
