"""The answers that can be picked, the one that is marked, and which of them are in view."""

from collections.abc import Sequence

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.offers import Offer
from diaz_assist.terminal.canvas import Rows, rows_of
from diaz_assist.terminal.layout import NARROW
from diaz_assist.views.blocks import KEY, LOUD, MARKED, QUIET, Paragraph, Span, Spans, row

MORE = -1  # a button. The others are places in `offers`.
MOST_ROWS_WITH_NOTES = 3


class Choices:
    def __init__(self, answers: Sequence[Offer], commands: Sequence[Offer]) -> None:
        self.offers, self._first_command = [*answers, *commands], len(answers)
        self._mark: int | None = None
        self._top = self._in_view = self._last_top = 0  # in rows, as last drawn

    @property
    def marked(self) -> Offer | None:
        return None if self._mark is None else self.offers[self._mark]

    def move(self, step: int) -> None:
        if self.offers:
            start = min(0, -step) if self._mark is None else self._mark
            self._mark = (start + step) % len(self.offers)

    def unmark(self) -> None:
        self._mark = None

    def scroll(self, rows: int) -> None:
        self._top, self._mark = self._top + rows, None

    def show_more(self) -> None:
        """The next rows, and after the last ones the first again."""
        self.scroll(self._in_view if self._top < self._last_top else -self._top)

    def rows(self, width: int, room: int) -> Rows:
        rows = self._all_rows(width, with_notes=True)
        if len(rows) > min(room, MOST_ROWS_WITH_NOTES):
            rows = self._all_rows(width, with_notes=False)
        if len(rows) <= room:
            return rows
        self._in_view = max(1, room - 1)
        self._last_top = len(rows) - self._in_view
        for place, each in enumerate(rows):
            if any(span.style == MARKED for span in each):
                self._top = min(place, max(self._top, place + 1 - self._in_view))
        self._top = max(0, min(self._top, self._last_top))
        more = Paragraph((Span(say("asking", "more"), MARKED, MORE),), lead="   ")
        return [*rows[self._top : self._top + self._in_view], *rows_of([more], width)]

    def _all_rows(self, width: int, *, with_notes: bool) -> Rows:
        buttons = (self._button(place, with_notes) for place in range(len(self.offers)))
        return rows_of([row(buttons, lead="  ", gap="" if width < NARROW else " ")], width)

    def _button(self, place: int, with_note: bool) -> Spans:
        """The brackets of the mark take the place of spaces, so that nothing moves. They show without colour too."""
        offer, is_command = self.offers[place], place >= self._first_command
        if place == self._mark:
            label: Spans = (Span(f"[{offer.shown}]", MARKED, place),)
        else:
            label = Span(" ", "", place), Span(offer.shown, LOUD if is_command else KEY, place), Span(" ", "", place)
        return (
            (*label, Span(f"({offer.note}) ", QUIET, place)) if with_note and offer.note and not is_command else label
        )
