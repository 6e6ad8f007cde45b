"""A one-off ruling by question and answer."""

from diaz_assist.bot import one_off
from diaz_assist.bot.play import Play
from diaz_assist.game.replay import Progress, entry, replay
from diaz_assist.model.switches import Switches
from diaz_assist.model.table import Table
from diaz_assist.ui import views
from diaz_assist.ui.help import help_for
from diaz_assist.ui.prompts import Command, Prompter
from diaz_assist.ui.screen import Line, Screen


def ask_ruling(screen: Screen, prompter: Prompter, rules: Switches, seed: int) -> Progress | None:
    """Returns nothing if the player leaves before the ruling."""
    answers: list[str] = []
    told = 0
    while True:
        play = Play(Table(), rules, seed, knows_diaz=False)
        progress = replay(one_off.rule(play), play, answers)
        screen.show(*views.ruling(progress.events[told:]))
        told = len(progress.events)
        if not (question := progress.question):
            return progress
        match reply := prompter.ask(question):
            case Command.QUIT:
                return None
            case Command.HELP:
                screen.show(*help_for(question, [Command.BACK, Command.HELP, Command.QUIT]))
            case Command.BACK:
                screen.show(Line("Back one question." if answers else "This is the first question."))
                del answers[-1:]
            case Command():
                screen.show(Line("That key works only in a game."))
            case _:
                screen.show(views.said(question.text, question.read(reply).echo))
                answers.append(entry(question, reply))
