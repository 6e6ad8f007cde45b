"""Uploading a sheet: choosing it, its preview, and the yes that takes it."""

from typing import BinaryIO, cast

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.deck.csv_format import BadRows
from diaz_assist.errors import BadInput
from diaz_assist.files.toml_files import LARGEST_MEGABYTES, MEGABYTE
from diaz_assist.page.desk import TEACH
from diaz_assist.page.drawing import draw
from diaz_assist.page.held_deck import Stale
from diaz_assist.page.routes import deck, desk
from diaz_assist.page.server import LARGEST_BODY
from diaz_assist.page.words import say

LONGEST_NAME = 255
routes = Blueprint("upload", __name__, url_prefix="/deck")


@routes.get("/upload")
def choose(*faults: str) -> str:
    return draw("upload", faults=faults, megabytes=LARGEST_MEGABYTES, largest=LARGEST_MEGABYTES * MEGABYTE)


@routes.post("/upload")
def offer() -> ResponseReturnValue:
    """It needs no stamp, since it changes nothing."""
    request.max_content_length = request.max_form_memory_size = LARGEST_BODY
    if not (file := request.files.get("sheet")) or not file.filename:
        return choose(say("upload", "no-file")), 422
    try:
        desk().deck.offer(file.filename[:LONGEST_NAME], cast(BinaryIO, file.stream))
    except BadInput as bad:
        return choose(*(bad.complaints if isinstance(bad, BadRows) else [str(bad)])), 422
    return redirect("/deck/preview", 303)


@routes.get("/preview")
def preview() -> ResponseReturnValue:
    return draw("preview", deck=desk().deck) if desk().deck.upload else redirect("/deck", 303)


@routes.post("/preview")
def confirm() -> ResponseReturnValue:
    held = desk().deck
    try:
        held.confirm(request.form.get("stamp", ""), replace=request.form.get("differing") == "replace")
    except Stale:
        stale = say("refusals", "stale")
        return draw("preview", deck=held, complaint=stale) if held.upload else deck.cards(stale), 409
    desk().close(TEACH)  # so that it starts again at the first gap
    return redirect("/deck", 303)
