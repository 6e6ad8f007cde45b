"""A script: the lines that a player types, each after some words of the question that it answers.

    game = quick_game("Your turn > done", "Top card > enterprise, 1 loyalty")
    play(game, "Bottom card > empty")
    diaz("play", path, script=["Your turn > note Rails are dear"])

One string can also hold several of these, one a line. A test fails if another question is asked.
"""

from diaz_assist.core.model.events import Ordered
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.pace import Pace
from tests.support.random_player import blank_game

# Whole games, as short as they can be.
WIN = (
    "Your turn > regime martial law",
    "Your turn > topple",
    "start the Toppling > yes",
    "own points > no",
    "Your Command > 9",
)
LOSS = "Your turn > fix", "want to fix > topples left", "Topples are left > 0"
# A game with a note and a Troop, left at the Prestige icon of his second card.
IN_MID_TURN = """
    Your turn       > note hello
    Your turn       > done
    Top card        > troop
    Where can it go > add Mine 2 cubes, yes
    Its Prestige    > command
    Anything else   > no
    Bottom card     > enterprise
"""


def exchanges(script):
    """Each question with its line."""
    text = script if isinstance(script, str) else "\n".join(script)
    for row in filter(str.strip, text.split("\n")):
        question, mark, line = row.partition(" >")
        assert question.strip() and mark, f'"{row}" does not say which question it answers'
        yield question.strip(), line.strip()


def check_question(question, line, asked):
    __tracebackhide__ = True
    assert question in " ".join(asked.split()), f'"{line}" is for "{question}", but the question is "{asked}"'


def say(game, line, deck=None):
    """One line, at the pace that the game has chosen. Raises `Refusal`."""
    return game.take(answer_to(game.prompt, line, lambda: deck or {}, game.chosen_pace or Pace.GUIDED))


def play(game, *script, deck=None):
    for question, line in exchanges(script):
        check_question(question, line, game.prompt.text)
        say(game, line, deck)
    return game


def new_game(*script, deck=None, **settings):
    return play(blank_game(**settings), *script, deck=deck)


def quick_game(*script, deck=None, **settings):
    return new_game(*script, deck=deck, chosen_pace=Pace.QUICK, **settings)


def orders(game, action=None):
    events = [event for _, step in game.chapters() for event in step.events]
    return [event for event in events if isinstance(event, Ordered) and action in (None, event.action)]


def named(game, name):
    return next(card for card in game.table.cards.values() if card.face.name == name)


def listed(game):
    """The names of the cards in the list on the screen."""
    return [card.face.name or card.label for card in game.prompt.question.cards]
