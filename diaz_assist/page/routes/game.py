"""What only a game has: the table, the rarer commands, and the ways to leave it."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.core.engine.odds import odds
from diaz_assist.page.desk import GAME
from diaz_assist.page.drawing import draw
from diaz_assist.page.held import Held, NotOnOffer
from diaz_assist.page.held_game import HeldGame
from diaz_assist.page.routes import desk
from diaz_assist.page.routes.conversations import act, found
from diaz_assist.page.words import say
from diaz_assist.views.pages import CHARTS

routes = Blueprint("game", __name__, url_prefix=f"/{GAME}")


def _game() -> HeldGame:
    held = found(GAME)
    assert isinstance(held, HeldGame)
    return held


@routes.get("/<any(table,more,concede):screen>")
def show(screen: str) -> ResponseReturnValue:
    held = _game()
    return draw(screen, name=GAME, held=held) if held.is_saved else redirect(f"/{GAME}", 303)


@routes.get("/odds")
def odds_page() -> ResponseReturnValue:
    is_tidied = _game().session.game.rules.turn.tidies_market
    return draw("odds", name=GAME, charts=CHARTS, columns=odds(is_tidied), is_tidied=is_tidied)


@routes.post("/leave")
def leave() -> ResponseReturnValue:
    held = _game()

    def close(_: Held) -> None:
        if not held.is_saved:
            raise NotOnOffer
        desk().close_game("" if held.session.game.ending else say("home", "left"))

    return act(GAME, close)


@routes.post("/concede")
def concede() -> ResponseReturnValue:
    held = _game()

    def put_aside(_: Held) -> None:
        held.put_aside(how := request.form.get("how", ""))
        if held.is_saved:
            desk().close_game(say("home", how))

    return act(GAME, put_aside)
