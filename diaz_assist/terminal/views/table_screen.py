"""The screen above the question, and what it gives up as the window shrinks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from diaz_assist.core.model import events
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.game.game import Game
from diaz_assist.terminal.views import event_text, status, this_turn, transcript
from diaz_assist.terminal.views.blocks import MARKED, NARROW, Block, Paragraph
from diaz_assist.terminal.views.tableaus import Tableaus

_say = partial(say, "game-end")


def layouts(
    game: Game, new_events: int, notice: Sequence[Block], width: int, results: Counter[str]
) -> Iterator[list[Block]]:
    """Each layout, from the fullest to the barest. The spacing goes first, then old orders, the tableaus and the race.

    The last `new_events` events are the newest. `results` counts the player's games by result, for the end.
    """
    table, turn = game.table, this_turn.parts_of(game, new_events)
    if table.winner:
        yield from _last_layouts(game, turn, [*ending(game, results), *notice], width)
        return
    top = standing(game, width) if table.turn else []
    tableaus = Tableaus.of(table)
    cards = list(tableaus.whole(width)) if table.turn else [[]]
    orders = this_turn.blocks(turn, width)
    yield _spaced(top, cards[0], orders, notice)
    for each in cards:
        yield [*top, *_spaced(each, [*orders, *notice])]
        yield [*top, *each, *orders, *notice]
    turn = this_turn.without_old_reasons(turn)
    for shorter in (turn, *this_turn.ever_shorter(turn)):
        newest = [*this_turn.blocks(shorter, width), *notice]
        yield [*top, *cards[-1], *newest]
    for each in tableaus.shortened(width):
        yield [*top, *each, *newest]
    yield [*top, *newest]
    yield from _ever_less([*top[:1], *newest])


def _last_layouts(
    game: Game, turn: Sequence[this_turn.Part], end: Sequence[Block], width: int
) -> Iterator[list[Block]]:
    turn = [part for part in turn if not part.is_unread]
    for shorter in (turn, *this_turn.ever_shorter(turn)):
        parts = [status.heading(game.table)], this_turn.blocks(shorter, width), end
        yield _spaced(*parts)
    yield from _ever_less([block for part in parts for block in part])


def _spaced(*parts: Sequence[Block]) -> list[Block]:
    return [block for part in parts if part for block in (*part, Paragraph())]


def _ever_less(blocks: list[Block]) -> Iterator[list[Block]]:
    """`blocks` with more and more cut from the top. Once more than the heading is cut, a line says so."""
    yield from (blocks, blocks[1:])
    too_small = Paragraph(say("table-status", "too-small"), MARKED)
    yield from ([too_small, *blocks[dropped:]] for dropped in range(2, len(blocks) + 1))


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
