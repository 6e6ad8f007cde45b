"""What only a game has: the table, the rarer commands, and the ways to leave it."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.page.desk import GAME
from diaz_assist.page.drawing import draw
from diaz_assist.page.held import Held, NotOnOffer
from diaz_assist.page.held_game import HeldGame
from diaz_assist.page.routes import desk
from diaz_assist.page.routes.conversations import act, found
from diaz_assist.page.words import say

routes = Blueprint("game", __name__, url_prefix=f"/{GAME}")


@routes.get("/<any(table,more,concede):screen>")
def show(screen: str) -> ResponseReturnValue:
    held = found(GAME)
    assert isinstance(held, HeldGame)
    return draw(screen, name=GAME, held=held) if held.is_saved else redirect(f"/{GAME}", 303)


@routes.post("/leave")
def leave() -> ResponseReturnValue:
    def close(held: Held) -> None:
        if not (isinstance(held, HeldGame) and held.is_saved):
            raise NotOnOffer
        desk().close_game("" if held.session.game.ending else say("home", "left"))

    return act(GAME, close)


@routes.post("/concede")
def concede() -> ResponseReturnValue:
    def put_aside(held: Held) -> None:
        assert isinstance(held, HeldGame)
        held.put_aside(how := request.form.get("how", ""))
        if held.is_saved:
            desk().close_game(say("home", how))

    return act(GAME, put_aside)
