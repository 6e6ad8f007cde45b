"""What `?` shows."""

from diaz_assist.bot.steps import MENU
from diaz_assist.model.questions import Question
from diaz_assist.model.rulebook import clauses
from diaz_assist.ui import views
from diaz_assist.ui.prompts import Command, key_label
from diaz_assist.ui.screen import LOUD, Block, Line, Row

MENU_HELP = {
    "d": "Your actions are done: he rolls and plays.",
    "a": "You did something to his cards, his Troops or his Grudge Pile.",
    "h": "You played a Headline.",
    "r": "Something else of yours changed the Regime.",
    "x": "You bought a Topple.",
    "t": "A card makes him choose, and no question covers it.",
    "f": "The record differs from the table.",
    "w": "Add a line of your own to the log.",
}


def help_for(question: Question, commands: list[Command]) -> list[Block]:
    if question.topic == MENU:
        blocks: list[Block] = [Line("On your turn, tell it only what reaches him", LOUD)]
        blocks += [Line(key_label(each.key, MENU_HELP[each.key]), lead="  ") for each in question.options]
        blocks.append(Line("Outside the game, diaz rules explains every clause."))
    else:
        blocks = views.explain(clauses()[question.clause])
    keys = Row([key_label(command.key, command.label) for command in commands], "  ")
    return [Line(), *blocks, Line("At any question", LOUD), keys, Line()]
