"""The part of the live screen above the question: the fullest layout that fits."""

from collections.abc import Sequence
from functools import cache

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.session.conversation import View
from diaz_assist.terminal import table_screen
from diaz_assist.terminal.canvas import Rows, rows_of
from diaz_assist.terminal.layout import Columns, Drawn
from diaz_assist.views.blocks import MARKED, Block, Paragraph, Span

READ_ALL = -2  # the number of the button that shows what does not fit


class TableView:
    def __init__(self, view: View, notice: Sequence[Block]) -> None:
        self._view, self.notice = view, notice
        self.rows, self.least_rows = cache(self._rows), cache(self._least_rows)

    def without_notice(self) -> "TableView":
        return TableView(self._view, ())

    def news(self, width: int) -> list[Drawn]:
        return table_screen.news(self._view, self.notice, width)

    def _least_rows(self, width: int) -> int:
        return len(rows_of(self.news(width), width))

    def _rows(self, width: int, room: int) -> Rows:
        """Exactly `room` rows. If even the news is too tall, its top gives way to a button that shows it all."""
        for blocks in table_screen.layouts(self._view, self.notice, width, room):
            if sum(map(_least_height, blocks)) <= room and len(rows := rows_of(blocks, width)) <= room:
                return [*rows, *([] for _ in range(room - len(rows)))]
        if room < 1:
            return []
        button = rows_of([Paragraph((Span(say("asking", "more-above"), MARKED, READ_ALL),))], width)[0]
        rows = rows_of(self.news(width), width)
        return [button, *rows[len(rows) + 1 - room :]]


def _least_height(block: Drawn) -> int:
    """Known without wrapping it, which is slow."""
    return max(len(block.left), len(block.right)) if isinstance(block, Columns) else 1
