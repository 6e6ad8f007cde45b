"""Nothing is asked that cannot change an order or the record."""

from collections import Counter
from random import Random

from diaz_assist.core.model.events import Noted
from diaz_assist.language.refusals import Refusal
from tests.dialogue.helpers import outcome
from tests.dialogue.made_up import TABLES, InParts, any_card, his_turn, tell
from tests.language.places import DECK, InMemory, at_every_question
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import say

LONGEST_STEP = 25


def lines_for(prompt):
    typed = {"WhatIsPrinted": ["#12"]}.get(prompt.topic, [])
    return ["Alba", "Cielo"] if prompt.is_text else [*typed, *(offer.word for offer in prompt.offers)]


def later_answer(prompt, times, salt):
    """The first try takes the shortest way out, and the others any way."""
    lines = lines_for(prompt)
    if prompt.topic == "KindBought":
        return "empty"
    if salt:
        return Random(f"{salt} {prompt.text} {times}").choice(lines)
    return lines[-1] if times > 1 or prompt.topic in ("WhichField", "WhatItNeeds") else lines[0]


def result_of(game, line, salt):
    """The orders and the record once the step is over. The later answers depend only on what is asked."""
    game, asked = game.snapshot(), Counter()
    say(game, line, DECK)
    while game.answers:
        prompt = game.prompt
        asked[prompt.text] += 1
        if asked.total() > LONGEST_STEP:
            raise Refusal("these answers go round in a circle")
        say(game, later_answer(prompt, asked[prompt.text], salt), DECK)
    return outcome(game), [event for event in game.steps[-1].events if isinstance(event, Noted)]


def matters(game):
    """Whether two answers to the open question lead to different results, if all later ones are the same."""
    for salt in range(6):
        results = []
        for line in lines_for(game.prompt):
            try:
                results.append(result_of(game, line, salt))
            except Refusal:
                continue
            if results[-1] != results[0]:
                return True
    return False


def needless(games):
    """Each question that does not matter, after the answers that led to it. The player asked for any follow-up."""
    asking = [game for game in games if not game.prompt.is_menu and game.prompt.topic != "FollowUp"]
    assert len(asking) > 30
    return [([answer.told for answer in game.answers], game.prompt.text) for game in asking if not matters(game)]


def on_the_way_through_cards(seeds):
    for seed in seeds:
        dice, game = Random(seed), his_turn(seed % len(TABLES))
        player = InParts(card := any_card(dice), dice)
        for _, line in tell(game.snapshot(), card, player.first_line(), player.answer)[:-1]:
            say(game, line)
            yield game.snapshot()


def on_the_way_through_a_game(seed, answers):
    game, dice = blank_game(seed), Random(seed)
    for _ in range(answers):
        answer_anyhow(game, dice)
        # The first is the commonest, and always the same. The second is asked even where he has no card to pick.
        if game.prompt.topic not in ("KindBought", "AmongWhichKind"):
            yield game.snapshot()


def test_each_kind_of_question_matters():
    assert needless(talk.game for talk in at_every_question() if isinstance(talk, InMemory)) == []


def test_each_question_about_a_random_card_matters():
    assert needless(on_the_way_through_cards(range(25))) == []


def test_each_question_of_a_random_game_matters():
    assert needless(game for seed in range(2) for game in on_the_way_through_a_game(seed, 60)) == []
