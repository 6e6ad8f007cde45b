"""The page's addresses. Whatever changes anything is a POST with a stamp, and then a redirect."""

from flask import current_app

from diaz_assist.page.desk import Desk


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
