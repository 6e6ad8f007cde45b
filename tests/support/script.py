"""A script: the lines that a player types, each after some words of the question that it answers.

    game = quick_game("Your turn > done", "Top card > enterprise, 1 loyalty")
    play(game, "Bottom card > empty")
    diaz("play", path, script=["Which Regime > pax", "Your turn > note Rails are dear"])

One string can also hold several of these, one a line. A test fails if another question is asked.
"""

from diaz_assist.core.model.events import Ordered
from diaz_assist.language.reader import Line
from diaz_assist.pace import Pace
from tests.support.random_player import blank_game

# Whole games at the guided pace, as short as they can be.
WIN = (
    "Which Regime > martial law",
    "Your turn > topple",
    "start the Toppling > yes",
    "as shown > yes",
    "own points > no",
    "Your Command > 9",
)
LOSS = "Which Regime > pax", "Your turn > fix", "want to fix > topples left", "Topples are left > 0"
# A guided game as far as his first card.
GUIDED_START = "Which Regime > pax", "Your turn > done", "Still Pax > yes"
# A guided game with a note and a Troop, left at the Prestige icon of his second card.
IN_MID_TURN = """
    Which Regime  > pax
    Your turn     > note hello
    Your turn     > done
    Still Pax     > yes
    Top card      > troop
    How many      > 1
    A name        > Mine
    Prestige icon > command
    Regime        > no
    Anything else > none
    Bottom card   > enterprise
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


def play(game, *script, deck=None):
    for question, line in exchanges(script):
        check_question(question, line, game.prompt.text)
        game.answer(Line(line, deck=lambda: deck or {}))
    return game


def quick_game(*script, deck=None, **settings):
    game = blank_game(**settings)
    game.set_pace(Pace.QUICK)
    return play(game, *script, deck=deck)


def orders(game, action):
    events = [event for _, step in game.chapters() for event in step.events]
    return [event for event in events if isinstance(event, Ordered) and event.action == action]


def named(game, name):
    return next(card for card in game.table.cards.values() if card.face.name == name)


def listed(game):
    """The names of the cards in the list on the screen."""
    return [card.face.name or card.label for card in game.prompt.question.cards]
