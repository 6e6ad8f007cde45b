"""`diaz play`: a game in the terminal."""

import sys
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from diaz_assist.cli.options import GamePath, New, NoMouse, PaceOption, Plain, Rules, Seed
from diaz_assist.cli.output import complain
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.errors import Stopped
from diaz_assist.session.at_the_table import Session
from diaz_assist.session.autosave import NOT_SAVED
from diaz_assist.session.opening import WhichGame, open_session
from diaz_assist.shell import command_line
from diaz_assist.terminal import modes, table_screen
from diaz_assist.terminal.printing import Screen
from diaz_assist.views.blocks import QUIET, Paragraph

_say = partial(say, "session")
app = typer.Typer()


@app.command(epilog="Example: diaz play --new --own-dice")
def play(
    path: GamePath = None,
    new: New = False,
    seed: Seed = None,
    own_dice: Annotated[bool, typer.Option("--own-dice", help="Roll real dice and type the totals.")] = False,
    rules: Rules = None,
    pace: PaceOption = None,
    plain: Plain = False,
    no_mouse: NoMouse = False,
) -> None:
    which = WhichGame(path, new, seed, own_dice, rules, pace)
    session, response, is_new = open_session(which, has_player=sys.stdin.isatty(), warn=complain)
    live = modes.is_live(plain, sys.stdout)
    screen = Screen(plain=not live)
    with closing(session):
        try:
            if not live:
                name = session.autosave.file.path.name
                screen.show(Paragraph(_say("new-game" if is_new else "resuming", name=name), QUIET))
            modes.run(session, screen, live=live, opening=response, mouse=not no_mouse)
        except (KeyboardInterrupt, Stopped):
            _sign_off(session, screen, live=live)
            raise
        _sign_off(session, screen, live=live)


def _sign_off(session: Session, screen: Screen, *, live: bool) -> None:
    """The live screen is erased on leaving, so print his last orders again, and then how to go on."""
    game, autosave = session.game, session.autosave
    if autosave.is_tentative:
        screen.unwrapped(_say("not-kept"))
        return
    if live and game.table.turn:
        screen.show(*table_screen.left_behind(session.view, screen.width))
    if not autosave.is_saved:
        screen.unwrapped(f"{NOT_SAVED}.")
        return
    command = "log" if game.table.winner else "play"
    screen.unwrapped(_say(f"saved-for-{command}", command=command_line(command, autosave.file.path)))
