"""A whole game needs no letter. Every card is made up."""

import random
import time

import pytest

from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game import game_file
from diaz_assist.language.refusals import Refusal
from diaz_assist.terminal.canvas import DOUBLE_CLICK
from tests.support.program import posix_only
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import exchanges
from tests.support.terminal import RIGHT, Terminal
from tests.terminal.games import session_of

# Each answer is the label of an offer.
WHOLE_GAME = """
    Your turn        > done
    Top card         > enterprise
    Its Prestige     > none
    Bottom card      > partner
    Its Prestige     > loyalty
    Anything else    > no
    Your turn        > add
    Which kind       > enterprise
    Your turn        > correct
    What has changed > cubes
    cubes            > 3
    Your turn        > dice
    Your turn        > done
    top row          > 7
    bottom row       > 12
    Top card         > orange
    What does it do  > back
    Top card         > troop
    Can his Troop    > yes
    Its Prestige     > command
    Anything else    > martial law
    Anything else    > no
    Bottom card      > partner
    Its Prestige     > outrage
    Anything else    > no
    Your turn        > regime
    Regime           > anarchy
    Your turn        > undo
    Your turn        > headline
    bring a Strife   > strife
    two Factions     > white red
    the Regime       > no
    Which Faction    > white
    Which Faction    > red
    Which Faction    > red
    Bull or Bear     > bear
    still in place   > yes
    Your turn        > topple
    the Toppling     > yes
    own points       > -1
    Your Command     > 9
    Hacendado        > skip
"""


@pytest.fixture
def rehearsal(tmp_path):
    """The game as it is typed. Then each question, the offer to pick, and its place among the offers."""
    session, found = session_of(blank_game(3), tmp_path / "rehearsal.toml"), []
    for question, label in exchanges(WHOLE_GAME):
        offers = [*session.prompt.offers, *session.commands]
        assert question in session.prompt.text
        place = [offer.label for offer in offers].index(label)
        found.append((question, offers[place], place))
        session.take(offers[place].word)
    session.autosave.file.close()
    return session.game, found


def by_click(terminal, offer, place):
    if terminal.place_of(offer.label) == terminal.last_click:
        time.sleep(DOUBLE_CLICK)
    terminal.click(offer.label)


def by_arrows(terminal, offer, place):
    terminal.press(RIGHT * (place + 1), f"[{offer.label}]").child.send("\r")


@posix_only
@pytest.mark.parametrize("pick", [by_click, by_arrows])
def test_a_whole_game_that_is_picked_is_the_game_that_is_typed(tmp_path, rehearsal, pick):
    (typed, moves), picked = rehearsal, tmp_path / "picked.toml"
    terminal = Terminal("play", picked, "--seed", 3)
    for question, offer, place in moves:
        pick(terminal.see(question), offer, place)
    terminal.see("The game is over", "You win, on turn 3 under Martial Law.").child.close(force=True)
    game = game_file.read(picked)[0]
    assert (game.table, [step.events for step in game.steps]) == (typed.table, [step.events for step in typed.steps])


def test_a_whole_game_is_clicked_in_a_phones_window(on_screen, rehearsal):
    terminal, (_, moves) = on_screen(blank_game(3), (40, 20)), rehearsal
    for question, offer, _ in moves:
        terminal.see(question).click(offer.label)
    terminal.see("You win, on turn 3 under Martial Law.")


def pick_until_the_menu(game, dice):
    """Returns the topics of the questions on the way."""
    topics = set()
    for _ in range(300):
        prompt = game.prompt
        if prompt.is_menu:
            return topics
        topics.add(prompt.topic)
        for offer in dice.sample(list(prompt.offers), len(prompt.offers)):
            try:
                game.take(answer_to(prompt, offer.word))
            except Refusal:  # such as a second Troop on one Enterprise
                continue
            break
        else:
            pytest.fail(f'no offer answers "{prompt.text}"')
    pytest.fail(f'picking never leads on from "{game.prompt.text}"')


def test_wherever_a_game_has_come_to_its_step_can_be_finished_by_picking():
    topics = set()
    for seed in range(6):
        game, dice = blank_game(seed, own_dice=seed % 3 == 0), random.Random(seed)
        while len(game.steps) < 30 and game.table.hacendado is None:
            for _ in range(dice.randint(1, 3)):  # these type whole lines too, and so reach what picks seldom do
                answer_anyhow(game, dice)
            topics |= pick_until_the_menu(game, dice)
    assert topics >= {"RowTotal", "WhereItGoes", "HighestLegal", "FactionOf", "YourTotal", "FixWhat", "Note"}
    assert len(topics) > 55
