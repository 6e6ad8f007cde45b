"""The screen above the question, and what it gives up as the window shrinks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from diaz_assist.core.model import events
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.game.game import Game
from diaz_assist.views import event_text, status, this_turn, transcript
from diaz_assist.views.blocks import NARROW, Block, Paragraph
from diaz_assist.views.tableaus import Tableaus

_say = partial(say, "game-end")


def layouts(
    game: Game, new_events: int, notice: Sequence[Block], width: int, results: Counter[str]
) -> Iterator[list[Block]]:
    """Each layout, from the fullest to the barest. The spacing goes first, then old orders, the tableaus and the race.

    The last `new_events` events are the newest. `results` counts the player's games by result, for the end.
    """
    turn, top = this_turn.parts_of(game, new_events), standing(game, width)
    tableaus = Tableaus.of(game.table)
    whole, shortened = list(tableaus.whole(width)), tableaus.shortened(width)
    if game.table.winner:
        turn = [part for part in turn if not part.is_unread]
        top, whole, shortened, notice = top[:1], [[]], iter(()), [*ending(game, results), *notice]
    orders = this_turn.blocks(turn, width)
    yield _spaced(top, whole[0], orders, notice)
    for cards in whole:
        yield [*top, *_spaced(cards, [*orders, *notice])]
        yield [*top, *cards, *orders, *notice]
    for shorter in this_turn.ever_shorter(turn):
        newest = [*this_turn.blocks(shorter, width), *notice]
        yield [*top, *whole[-1], *newest]
    yield from ([*top, *cards, *newest] for cards in shortened)
    yield from ([*top, *newest], [*top[:1], *newest], newest)


def _spaced(*parts: Sequence[Block]) -> list[Block]:
    return [block for part in parts if part for block in (*part, Paragraph())]


def ending(game: Game, results: Counter[str]) -> list[Block]:
    """Who won, the figures of each Toppling, and the player's record."""
    assert game.table.winner
    result = event_text.tell(events.Ended(winner=game.table.winner), game.table, game.table)
    lines = [
        _say("toppling", turn=step.turn, yours=event.yours, type=event.regime.counts.label, his=event.tripartite)
        for _, step in game.chapters()
        for event in step.events
        if isinstance(event, events.Toppling)
    ] or [_say("no-toppling")]
    if finished := results["won"] + results["lost"]:
        lines.append(_say("record", wins=results["won"], count=finished))
    return [transcript.order_line(result), *(Paragraph(line, lead="  ") for line in lines)]


def standing(game: Game, width: int) -> list[Block]:
    """The heading and the race."""
    return [status.heading(game.table), status.race(game, width)]


def read_aloud(game: Game) -> list[Block]:
    """The standing and both tableaus, for plain mode."""
    return [Paragraph(), *standing(game, NARROW), *Tableaus.of(game.table).in_sentences()]
