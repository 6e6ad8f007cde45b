"""Any conversation at its own address: its screen, its taps, and the pages that it can show."""

from collections.abc import Callable

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.errors import Failure
from diaz_assist.language.refusals import Refusal
from diaz_assist.page.desk import EDIT, GAME, WITH_NO_GAME
from diaz_assist.page.drawing import draw
from diaz_assist.page.held import Held, NotOnOffer
from diaz_assist.page.help import help_for
from diaz_assist.page.routes import desk
from diaz_assist.page.words import say
from diaz_assist.text import capital

ADDRESS = f"/<any({','.join([GAME, EDIT, *WITH_NO_GAME])}):name>"
routes = Blueprint("conversations", __name__)


def found(name: str) -> Held:
    """Goes home if no game is open."""
    if not (held := desk().held(name)):
        if request.method == "POST":
            desk().notice = say("refusals", "closed")
        abort(redirect("/", 303))
    return held


def screen(name: str, held: Held, complaint: str = "") -> str:
    return draw(name, name=name, held=held, complaint=complaint, typed=request.form.get("text"))


def act(name: str, action: Callable[[Held], None]) -> ResponseReturnValue:
    """Does `action` only if the form comes from the present screen. Any refusal is shown on that screen."""
    held = found(name)
    if request.form.get("stamp") != str(held.stamp):
        return draw(name, name=name, held=held, complaint=say("refusals", "stale"), typed=None), 409
    try:
        action(held)
    except NotOnOffer:
        return screen(name, held, say("refusals", "not-on-offer")), 400
    except Refusal as refusal:
        return screen(name, held, capital(refusal.sentence)), 422
    except Failure as failure:  # the conversation cannot go on
        desk().close(name, str(failure))
        return redirect("/", 303)
    if name == GAME and held.is_over:  # quit was typed
        desk().close_game(say("home", "left"))
    return redirect(f"/{name}#newest", 303)


@routes.get(ADDRESS)
def show(name: str) -> ResponseReturnValue:
    return screen(name, found(name))


@routes.post(ADDRESS)
def answer(name: str) -> ResponseReturnValue:
    form = request.form
    if "move" in form:
        return act(name, lambda held: held.move(form["move"]))
    if "line" in form:
        return act(name, lambda held: held.take(form["line"]))
    return act(name, lambda held: held.tap(form.get("tap", ""), form.get("text", "")))


@routes.post(f"{ADDRESS}/afresh")
def afresh(name: str) -> ResponseReturnValue:
    if name == GAME:
        abort(404)
    return act(name, lambda held: desk().close(name))


@routes.get(f"{ADDRESS}/help")
def help_page(name: str) -> ResponseReturnValue:
    prompt = found(name).conversation.prompt
    return draw("help", name=name, help=help_for(prompt))


@routes.get(f"{ADDRESS}/<command>")
def other_page(name: str, command: str) -> ResponseReturnValue:
    try:
        page = found(name).page(command)
    except NotOnOffer:
        return redirect(f"/{name}", 303)
    return draw("page", title=say("titles", command), page=page, back_to=f"/{name}")
