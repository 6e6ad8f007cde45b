"""`diaz serve`: the same game, as a page in a browser."""

import sys
import webbrowser
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Annotated

import typer

from diaz_assist.cli.options import GamePath, New, PaceOption, Rules, Seed
from diaz_assist.cli.output import complain, tell
from diaz_assist.errors import BadInput, Failure, Stopped
from diaz_assist.files import house_rules
from diaz_assist.page import addresses, pairing
from diaz_assist.page.app import make_app
from diaz_assist.page.desk import Desk
from diaz_assist.page.guards import Guard
from diaz_assist.page.server import listen, server_for
from diaz_assist.page.words import say
from diaz_assist.session.autosave import NOT_SAVED
from diaz_assist.session.opening import WhichGame
from diaz_assist.shell import command_line
from diaz_assist.terminal.modes import is_live

USUAL_PORT = 1910  # the same at every run, so that a paired phone finds its way back
SECONDS_TO_PAIR = 30
_say = partial(say, "serving")
app = typer.Typer()


@app.command(epilog="Example: diaz serve --phone")
def serve(
    path: GamePath = None,
    phone: Annotated[bool, typer.Option("--phone", help="Listen on your home network, and print a QR code.")] = False,
    new: New = False,
    seed: Seed = None,
    own_dice: Annotated[bool, typer.Option("--own-dice", help="Roll real dice and give the totals.")] = False,
    rules: Rules = None,
    pace: PaceOption = None,
    host: Annotated[
        str | None, typer.Option("--host", metavar="ADDRESS", help="Listen on this address of the computer.")
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="Listen on this port; 0 takes any free one.")
    ] = USUAL_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Print the address, and open no browser.")] = False,
    new_key: Annotated[bool, typer.Option("--new-key", help="Shut out every browser that has been paired.")] = False,
) -> None:
    address = addresses.checked(host) if host is not None else home_address() if phone else addresses.LOOPBACK
    with listen(address, port) as listener:
        other_names = ["localhost"] if address == addresses.LOOPBACK else []
        guard = Guard(pairing.key(replace=new_key), address, listener.getsockname()[1], other_names)
        desk = Desk(warn=complain, rules=house_rules.load(rules))
        if desk.open_game(WhichGame(path, new, seed, own_dice, rules, pace)).session.autosave.is_tentative:
            desk.close_game()  # with none to resume, the home screen offers the level and the dice
        server = server_for(make_app(desk, guard), listener)
        with suppress(KeyboardInterrupt):
            _invite(guard, phone=phone, opens_browser=not (phone or no_browser))
            server.run()
    _sign_off(desk)


def home_address() -> str:
    found = addresses.at_home(addresses.interfaces())
    if len(found) == 1:
        return found[0].address
    choices = [f"{each.address} ({each.name})" for each in found]
    if not is_live(False, sys.stdout):
        raise BadInput(_say("several", choices=", ".join(choices), first=found[0].address))
    from diaz_assist.terminal.picking import pick  # questionary is slow to import

    if (place := pick(_say("which-network"), choices, by_number=True)) is None:
        raise Stopped(0)
    return found[place].address


def _invite(guard: Guard, *, phone: bool, opens_browser: bool) -> None:
    if phone:
        from diaz_assist.terminal import qr_code  # segno is slow to import

        is_drawn = qr_code.can_draw() and not qr_code.draw(guard.pairing_url)
        print(_say("scan" if is_drawn else "open-on-phone"), guard.pairing_url, sep="\n")
        Thread(target=hint_if_nobody_comes, args=[guard], daemon=True).start()
    else:
        print(_say("open"), guard.pairing_url, _say("running"), sep="\n")
    if opens_browser:  # in a thread, since some browsers do not return until they are closed
        Thread(target=webbrowser.open, args=[guard.pairing_url], daemon=True).start()


def hint_if_nobody_comes(guard: Guard) -> None:
    if not guard.has_let_in.wait(SECONDS_TO_PAIR):
        tell(_say("nobody-came"))


def _sign_off(desk: Desk) -> None:
    if not desk.game:
        print(_say("stopped"))
        return
    autosave = desk.game.session.autosave
    if not autosave.is_saved:
        autosave.save()
    desk.close_game()
    if not autosave.is_saved:
        raise Failure(NOT_SAVED)
    print(_say("stopped-in-a-game", command=command_line("play", autosave.file.path)))
