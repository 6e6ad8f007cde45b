"""How the game stands: the heading, and the race to topple him."""

from collections.abc import Iterator
from functools import partial

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.clauses.toppling import YourTotal, to_topple
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige, Trend
from diaz_assist.game.game import Game
from diaz_assist.views.blocks import LOUD, MARKED, NARROW, Block, Paragraph, Picture, Span, Spans, row

_say = partial(say, "table-status")


def heading(table: Table) -> Block:
    facts: list[str | Spans] = [_say("turn", turn=table.turn), table.regime.label]
    facts.append(_say("topples-left", count=table.topples))
    if isinstance(table.pile.top, Trend):
        facts.append(table.pile.top.label)
    if table.pile.depression:
        facts.append((Span(_say("depression"), MARKED),))
    elif table.pile.top and table.pile.depression is None:
        facts.append(_say("depression-unknown"))
    return row(facts, gap=" · ")


def race(game: Game, width: int) -> Block:
    """What you need of each type, what you have, and how many more you need now."""
    counts, yours = game.table.regime.counts, game.table.your_prestige
    rows, to_go = {_say("to-topple"): (needed := _needed(game))}, []
    if yours and yours.sure and counts in yours.points:
        lack = needed[counts] - yours.points[counts]
        rows[_say("you")], to_go = yours.points, [_say("need-more", count=lack) if lack > 0 else _say("enough")]
    elif yours:
        rows[_say("you-in-doubt")] = yours.points
    *upper, last = _grid(rows, counts, width)
    sentences = (_sentence(label, points, counts) for label, points in rows.items())
    return Picture(drawn=(*map(Paragraph, upper), row([last, *to_go], gap=" ")), spoken=(*sentences, *to_go))


def _grid(rows: dict[str, Icons], counts: Prestige, width: int) -> Iterator[Spans]:
    """The types' names, and under them each row. The type that `counts` stands out."""
    margin = max(map(len, rows)) + 1
    names = {type_: _say(type_) if width < NARROW else type_.label for type_ in Prestige}
    headings = (
        Span(f"[{name}] ", LOUD, colour=type_) if type_ is counts else Span(f" {name}  ", colour=type_)
        for type_, name in names.items()
    )
    yield Span(" " * margin), *headings
    for label, points in rows.items():
        cells = (
            Span(f"{points.get(type_, _say('unknown')):>{len(name) + 1}}  ", LOUD if type_ is counts else "")
            for type_, name in names.items()
        )
        yield Span(label.ljust(margin)), *cells


def _sentence(label: str, points: Icons, counts: Prestige) -> str:
    said = (
        _say("counts-now" if type_ is counts else "points", count=points[type_], type=type_.label)
        for type_ in Prestige
        if type_ in points
    )
    return f"{label}: {', '.join(said)}."


def _needed(game: Game) -> Icons:
    """In a Toppling, it includes the Topple card's change."""
    needed, question = to_topple(game.table, game.rules), game.prompt.question
    if isinstance(question, YourTotal):
        needed[question.type_] = question.needed
    return needed
