"""Puts the page together."""

from flask import Flask
from flask.typing import ResponseReturnValue

from diaz_assist.errors import Failure
from diaz_assist.page.desk import Desk
from diaz_assist.page.drawing import draw
from diaz_assist.page.guards import Guard
from diaz_assist.page.routes import conversations, deck, game, home, reference, upload


def make_app(desk: Desk, guard: Guard) -> Flask:
    app = Flask(__name__)
    app.extensions["desk"] = desk
    guard.protect(app)
    for each in (home, conversations, game, reference, deck, upload):
        app.register_blueprint(each.routes)
    app.register_error_handler(Failure, _failed)
    app.register_error_handler(OSError, _failed)
    return app


def _failed(error: Exception) -> ResponseReturnValue:
    """A file of the player's cannot be used."""
    return draw("failure", complaint=str(error)), 409
