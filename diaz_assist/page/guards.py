"""What every request must pass before it reaches a game, and the headers of every response."""

import secrets
from collections.abc import Collection
from threading import Event

from flask import Flask, Response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from diaz_assist.page.drawing import draw

LARGEST_FORM = 16_000  # bytes; a route that takes a file raises its own request's limit
A_YEAR = 365 * 24 * 60 * 60
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # with no-referrer, our own forms would send Origin: null
}
CAUSES = {404: "not-found", 405: "not-found", 413: "too-large", 500: "broken"}


class Guard:
    """`name` and `other_names` are what a browser may call this computer."""

    def __init__(self, key: str, name: str, port: int, other_names: Collection[str] = ()) -> None:
        self._key, self._cookie = key, f"diaz-{port}"  # cookies are shared by all the ports of a host
        with_port = "" if port == 80 else f":{port}"
        self._hosts = {each + with_port for each in (name, *other_names)}
        self.pairing_url = f"http://{name}{with_port}/pair?key={key}"
        self.has_let_in = Event()

    def protect(self, app: Flask) -> None:
        app.config.update(MAX_CONTENT_LENGTH=LARGEST_FORM, SEND_FILE_MAX_AGE_DEFAULT=A_YEAR)
        app.before_request(self._check)
        app.after_request(_add_headers)
        app.register_error_handler(HTTPException, _explain)

    def _check(self) -> ResponseReturnValue | None:
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:
            return _refusal("foreign-host", 400)
        if request.origin not in (None, f"http://{host}"):
            return _refusal("foreign-origin", 403)
        if request.path == "/pair" and self._fits(request.args.get("key", "")):
            return self._pair()
        if not self._fits(request.cookies.get(self._cookie, "")):
            return _refusal("not-paired", 403)
        self.has_let_in.set()
        return None

    def _fits(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(), self._key.encode())

    def _pair(self) -> ResponseReturnValue:
        """It works any number of times, since a scanner may fetch the address for a preview."""
        response = redirect("/game", 303)
        # Plain http drops a Secure cookie, and a Strict one is withheld after a link.
        response.set_cookie(self._cookie, self._key, max_age=A_YEAR, httponly=True, samesite="Lax")
        return response


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if not (request.endpoint == "static" and response.status_code < 400):
        response.headers["Cache-Control"] = "no-store"
    return response


def _explain(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    return _refusal(CAUSES.get(status, "not-understood"), status)


def _refusal(cause: str, status: int) -> tuple[str, int]:
    return draw("refusal", cause=cause), status
