"""The deck: its list, one card, and the ways to change a card. Teaching and editing are conversations."""

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from diaz_assist.core.cards.face import CardFace
from diaz_assist.deck import csv_format, deck_file
from diaz_assist.deck.box import BOX, Box
from diaz_assist.page.desk import EDIT, TEACH
from diaz_assist.page.drawing import draw
from diaz_assist.page.held_deck import Stale
from diaz_assist.page.routes import desk
from diaz_assist.page.routes.conversations import screen
from diaz_assist.page.words import say
from diaz_assist.session.card_edit import CardEdit
from diaz_assist.text import LONGEST_LINE
from diaz_assist.views import box_view
from diaz_assist.views.blocks import Paragraph

routes = Blueprint("deck", __name__)


@routes.get("/deck")
def cards(complaint: str = "") -> str:
    held, wanted = deck_file.read(), request.args.get("find", "")[:LONGEST_LINE].strip()
    box, only_unfinished = Box.of(held), "unfinished" in request.args
    faces = [held[number] for number in (box.unfinished if only_unfinished else sorted(held))]
    return draw(
        "deck",
        progress=box_view.progress(box, most_runs=BOX),
        cards=[box_view.shown(face) for face in (box_view.found(faces, wanted) if wanted else faces)],
        wanted=wanted,
        only_unfinished=only_unfinished,
        notice=desk().deck.take_notice(),
        complaint=complaint,
    )


@routes.get("/deck/download")
def download() -> ResponseReturnValue:
    held = deck_file.read()
    response = Response(csv_format.as_file(held[number] for number in sorted(held)), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=say("deck", "file-name"))
    return response


def _known(number: int) -> CardFace:
    if not (face := deck_file.read().get(number)):
        desk().deck.notice = [Paragraph(say("deck", "no-such-card", number=str(number)[:20]))]
        abort(redirect("/deck", 303))
    return face


@routes.get("/deck/<int:number>")
def card(number: int) -> ResponseReturnValue:
    face = _known(number)
    return draw("card", card=box_view.shown(face), facts=box_view.details(face), notice=desk().deck.take_notice())


@routes.get("/deck/<int:number>/forget")
def ask_to_forget(number: int) -> ResponseReturnValue:
    face = _known(number)
    return draw("forget", card=box_view.shown(face), stamp=desk().deck.stamp_for(face))


@routes.post("/deck/<int:number>/forget")
def forget(number: int) -> ResponseReturnValue:
    try:
        desk().deck.forget(number, request.form.get("stamp", ""))
    except Stale:
        return cards(say("refusals", "stale")), 409
    desk().close(TEACH)  # so that it starts again at the first gap
    return redirect("/deck", 303)


@routes.post("/deck/<int:number>/edit")
def open_editor(number: int) -> ResponseReturnValue:
    """It needs no stamp, since it changes nothing."""
    desk().hold(EDIT, CardEdit(_known(number), desk().rules, tell=desk().deck.tell_of_copy))
    return redirect(f"/{EDIT}", 303)


@routes.get(f"/{EDIT}")
def editor() -> ResponseReturnValue:
    """Once it is over, its card is shown."""
    if not (held := desk().held(EDIT)):
        return redirect("/deck", 303)
    if not held.is_over:
        return screen(EDIT, held)
    assert isinstance(held.conversation, CardEdit)
    return redirect(f"/deck/{held.conversation.after.number}", 303)
