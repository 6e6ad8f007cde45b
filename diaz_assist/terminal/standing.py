"""The heading, the race and the ending, in cells and in sentences."""

from collections.abc import Iterator
from functools import partial

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige
from diaz_assist.terminal.layout import NARROW
from diaz_assist.views import transcript
from diaz_assist.views.blocks import LOUD, MARKED, Block, Paragraph, Picture, Span, Spans, row
from diaz_assist.views.status import Ending, Heading, Race, RaceRow

_say = partial(say, "table-status")


def heading(shown: Heading) -> Block:
    alerts = [(Span(shown.alert, MARKED),)] if shown.alert else []
    return row([shown.turn, shown.regime, *shown.facts, *alerts], gap=" · ")


def race(shown: Race, width: int) -> Block:
    verdicts = [shown.verdict] if shown.verdict else []
    *upper, last = _grid(shown, width)
    sentences = (_sentence(each, shown.counts) for each in shown.rows)
    return Picture(drawn=(*map(Paragraph, upper), row([last, *verdicts], gap=" ")), spoken=(*sentences, *verdicts))


def ending(shown: Ending) -> list[Block]:
    return [transcript.order_line(shown.result), *(Paragraph(line, lead="  ") for line in shown.details)]


def _grid(shown: Race, width: int) -> Iterator[Spans]:
    """The types' names, and under them each row. The type that counts stands out."""
    margin = max(len(each.label) for each in shown.rows) + 1
    names = {type_: _say(type_) if width < NARROW else type_.label for type_ in Prestige}
    headings = (
        Span(f"[{name}] ", LOUD, colour=type_) if type_ is shown.counts else Span(f" {name}  ", colour=type_)
        for type_, name in names.items()
    )
    yield Span(" " * margin), *headings
    for label, points in shown.rows:
        cells = (
            Span(f"{points.get(type_, _say('unknown')):>{len(name) + 1}}  ", LOUD if type_ is shown.counts else "")
            for type_, name in names.items()
        )
        yield Span(label.ljust(margin)), *cells


def _sentence(shown: RaceRow, counts: Prestige) -> str:
    said = (
        _say("counts-now" if type_ is counts else "points", count=shown.points[type_], type=type_.label)
        for type_ in Prestige
        if type_ in shown.points
    )
    return f"{shown.label}: {', '.join(said)}."
