"""The home screen: starting a game, and going on with one."""

from collections.abc import Callable
from pathlib import Path

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.errors import Failure
from diaz_assist.files.house_rules import LEVELS, STANDARD
from diaz_assist.game import game_file
from diaz_assist.page import shelf
from diaz_assist.page.desk import GAME
from diaz_assist.page.drawing import draw
from diaz_assist.page.held import NotOnOffer
from diaz_assist.page.routes import desk
from diaz_assist.page.words import say
from diaz_assist.session.opening import WhichGame

routes = Blueprint("home", __name__)


@routes.get("/")
def home(complaint: str = "") -> str:
    return draw("home", desk=desk(), shelf=shelf.read(), complaint=complaint)


@routes.post("/start")
def start() -> ResponseReturnValue:
    def new_game() -> WhichGame:
        level = request.form.get("level")
        if level not in (STANDARD, *LEVELS):
            raise NotOnOffer
        rules = None if level == STANDARD else Path(level)
        return WhichGame(new=True, own_dice=request.form.get("dice") == "own", rules=rules)

    return _open(new_game)


@routes.post("/resume")
def resume() -> ResponseReturnValue:
    def saved_game() -> WhichGame:
        saved = next((each for each in shelf.read().games if each.ticket == request.form.get("game")), None)
        if not saved:
            raise NotOnOffer
        if saved.outline.put_aside:
            game_file.take_up(saved.path)
        return WhichGame(saved.path)

    return _open(saved_game)


def _open(which: Callable[[], WhichGame]) -> ResponseReturnValue:
    if request.form.get("stamp") != str(desk().stamp):
        return home(say("refusals", "stale")), 409
    if (game := desk().game) and not game.is_saved:  # closing it would lose its last answer
        return redirect(f"/{GAME}", 303)
    try:
        desk().open_game(which())
    except NotOnOffer:
        return home(say("refusals", "not-on-offer")), 400
    except Failure as failure:
        return home(str(failure)), 409
    return redirect(f"/{GAME}", 303)
