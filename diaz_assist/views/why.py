"""The last orders explained in full: each one's clauses, its tests in order, and which one decided."""

from collections.abc import Iterable, Iterator
from functools import partial

from diaz_assist.core.model import events
from diaz_assist.core.model.events import Action
from diaz_assist.core.rulebook.catalogue import clauses, say
from diaz_assist.game.game import Game
from diaz_assist.text import capital
from diaz_assist.views import event_text, pages, this_turn, transcript
from diaz_assist.views.blocks import HEADING, QUIET, Block, Paragraph

_say = partial(say, "why-page")


def why(game: Game) -> list[Block]:
    """For the orders since his last roll."""
    return why_these(event for _, event in this_turn.since_his_roll(game))


def why_these(happened: Iterable[events.Event]) -> list[Block]:
    """For the orders among any events, such as those of a one-off ruling."""
    blocks: list[Block] = []
    for event in happened:
        match event:
            case events.Revealed(source=source, kind=kind):
                heading = _say("hand" if source == "hand" else "bought", row=capital(source), card=kind.label)
                blocks += [Paragraph(), Paragraph(heading, HEADING)]
            case events.Ordered(action=action) if event.detail or action not in (Action.SETUP, Action.RESTORE):
                blocks += _explained(event)
            case events.Toppling():
                blocks.append(transcript.order_line(event_text.verdict(event)))
    return [*blocks, Paragraph(), Paragraph(_say("more"), QUIET)] if blocks else [Paragraph(_say("nothing"))]


def _explained(order: events.Ordered) -> Iterator[Block]:
    known = clauses()
    cited = [known[each] for each in order.clauses if each in known]
    yield transcript.order_line(order.text)
    # An order that needed no choice has no reasons of its own, so its clause says why.
    for sentence in order.detail or ([order.why] if order.why else [clause.text for clause in cited[:1]]):
        yield Paragraph(sentence, lead="  ")
    if order.ruling:
        yield Paragraph(_say("ruling"), lead="  ")
    yield Paragraph(", ".join(map(pages.clause_name, cited)), QUIET, "  ")
