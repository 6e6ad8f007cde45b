"""One question on the live screen: the table above it, its buttons, the line, and the line's reading."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import HSplit, Layout, VerticalAlign

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.language.refusals import Refusal
from diaz_assist.session.conversation import HELP, QUIT, Conversation, Response
from diaz_assist.session.panel import Button, Field, Panel
from diaz_assist.terminal.canvas import Canvas, DoubleClickGuard, Rows, rows_of, window_size
from diaz_assist.terminal.keys import ESCAPE_ALONE, joined
from diaz_assist.terminal.line import InputLine, last_word
from diaz_assist.terminal.panel_layout import BACK, ERASE, Keystroke
from diaz_assist.terminal.panel_view import LEAST_ROWS, SCROLL, PanelView, Space
from diaz_assist.terminal.table_view import READ_ALL, TableView
from diaz_assist.text import LONGEST_LINE, folded, printable
from diaz_assist.views.blocks import LOUD, MARKED, QUIET, Paragraph, Span, row

_say = partial(say, "asking")
TALLEST = 34  # rows. In a taller window, the question would be far from the orders.


class QuestionView:
    """`on_response` hears of all that follows from a line or a button, except a tick."""

    def __init__(
        self,
        conversation: Conversation,
        response: Response,
        history: History,
        guard: DoubleClickGuard,
        on_response: Callable[[Response], None],
        on_read_all: Callable[[], None],
    ) -> None:
        assert conversation.prompt
        self._conversation, self._prompt, self._guard = conversation, conversation.prompt, guard
        self._on_response, self._on_read_all = on_response, on_read_all
        self.table = TableView(conversation.view, response.blocks)
        self._panel = PanelView(conversation.panel, self._space)
        self._is_given_back = bool(response.line)  # back has returned the line, and no key has touched it yet
        self._complaint = ""
        self._blamed: tuple[int, int] | None = None  # the part of the line that was refused
        # Each key redraws everything. With these, a letter costs only a new reading, and a space only new words.
        self._reading = cache(self._read)
        self._words_after, self._next_words = cache(conversation.next_words), cache(self._words_that_fit)

        self.line = InputLine(response.line, history)
        self.line.on_text_changed += self._edited
        self.line.on_cursor_position_changed += self._edited
        typing = self.line.window(lambda: (0, len(self.line.text)) if self._is_given_back else self._blamed)
        above = Canvas(self._above_the_line, guard, self._click, self._panel.scroll)
        parts = [above, typing, Canvas(self._below_the_line, guard)]
        self.layout = Layout(HSplit(parts, align=VerticalAlign.TOP, key_bindings=self._keys()), typing)

    def room_for_table(self) -> int:
        space = self._space()
        return space.rows - len(self._panel.rows(space))

    def _keys(self) -> KeyBindings:
        """What we add to prompt_toolkit's editing keys."""
        keys, panel = KeyBindings(), self._panel
        is_empty, is_given_back = Condition(lambda: not self.line.text), Condition(lambda: self._is_given_back)
        is_marked = Condition(lambda: bool(panel.marked))
        keys.add("right", filter=is_marked | is_empty | is_given_back)(lambda _: self._move(panel.move_across, 1))
        keys.add("left", filter=is_marked | is_empty)(lambda _: self._move(panel.move_across, -1))
        keys.add("down", filter=is_marked | is_empty | is_given_back)(lambda _: self._move(panel.move_down, 1))
        keys.add("up", filter=is_marked)(lambda _: self._move(panel.move_down, -1))
        keys.add("pageup")(self._page_up)
        keys.add("pagedown")(lambda _: panel.scroll(1))
        keys.add("enter")(self._enter)
        keys.add("tab")(self._tab)
        keys.add("?", filter=is_empty | is_given_back)(lambda _: self._take(HELP))
        keys.add(ESCAPE_ALONE)(self._escape)
        keys.add(Keys.Any, filter=is_given_back)(self._type_over)
        keys.add(Keys.BracketedPaste)(self._paste)
        for key in ("c-o", "c-q"):  # they would drop the line, or type a control character
            keys.add(key)(lambda _: None)
        return keys

    def _edited(self, _: object) -> None:
        self._is_given_back, self._complaint, self._blamed = False, "", None
        self._panel.unmark()

    def _move(self, move: Callable[[int], None], step: int) -> None:
        if not self._panel.panel.field:
            self.line.text = ""
        self._complaint = ""
        move(step)

    def _enter(self, _: KeyPressEvent) -> None:
        """With nothing typed or marked, Enter decides nothing."""
        typed = self.line.text
        if self._panel.mark is not None:
            self._choose(self._panel.mark)
        elif not typed.strip():
            return
        elif field := self._field_being_filled():
            self._press(field.submit)
        elif self._take(typed):
            self.line.append_to_history()

    def _field_being_filled(self) -> Field | None:
        """A pad's field, unless the line holds what can only be a command or a typed answer."""
        panel, typed = self._panel.panel, self.line.text.strip()
        if not (panel.field and panel.rows) or typed in (BACK, HELP, QUIT):
            return None
        return panel.field if panel.field.takes == "text" or typed.isdecimal() else None

    def _tab(self, _: KeyPressEvent) -> None:
        if self._prompt.is_optional and not self.line.text:
            self._take("")
        elif not self._field_being_filled():
            self.line.complete(self._next_words(self.line.document.text_before_cursor))

    def _page_up(self, _: KeyPressEvent) -> None:
        if self.table.least_rows(window_size()[0]) > self.room_for_table():
            self._on_read_all()
        else:
            self._panel.scroll(-1)

    def _escape(self, event: KeyPressEvent) -> None:
        self.table = self.table.without_notice()
        self._edited(event)

    def _type_over(self, event: KeyPressEvent) -> None:
        """A new word replaces the line that back returned. A space or a comma adds to it."""
        if not isinstance(event.key_sequence[0].key, Keys):
            if event.data.isalnum():
                self.line.text = ""
            self.line.insert_text(event.data)

    def _paste(self, event: KeyPressEvent) -> None:
        lines = [line for line in joined(event.data).splitlines() if line.strip()]
        if len(lines) > 1:
            self._complaint = _say("pasted-lines", count=len(lines))
        elif len(self.line.text) + len(pasted := printable("".join(lines))) > LONGEST_LINE:
            self._complaint = _say("pasted-too-much", most=LONGEST_LINE)
        else:
            self.line.insert_text(pasted)

    def _click(self, number: int) -> None:
        if number == SCROLL:
            self._panel.show_the_rest()
        elif number == READ_ALL:
            self._on_read_all()
        else:
            self._choose(number)

    def _choose(self, number: int) -> None:
        """What stands in a pad's field is kept first, since the player need not have pressed its button."""
        button, before = self._panel.button(number), self._panel.panel
        field = None if self._is_given_back or not self.line.text.strip() else self._field_being_filled()
        if button and field and (button.is_on is not None or button in before.answers):
            if not self._act(partial(self._conversation.press, field.submit, self.line.text), self.line.text):
                return
            # A number can tick a known card, or bring rows that have not been seen.
            has_other_rows = _row_labels(self._panel.panel) != _row_labels(before)
            was_on, button = button.is_on, self._panel.button(number)
            if button and (button.is_on != was_on or (was_on is None and has_other_rows)):
                return
        if button:
            self._press(button)

    def _press(self, button: Button) -> None:
        field = self._panel.panel.field
        if isinstance(button.does, Keystroke):
            digits = "" if self._is_given_back else self.line.text
            self._fill_line(digits[:-1] if button.does.key == ERASE else digits + button.does.key)
        else:
            text = self.line.text if field and button is field.submit else ""
            self._act(partial(self._conversation.press, button, text), text)

    def _fill_line(self, text: str) -> None:
        """Unlike typing, it leaves the mark where it is."""
        with self._panel.keeping_the_mark():
            self.line.document = Document(text)
        self._is_given_back = False

    def _take(self, line: str) -> bool:
        return self._act(partial(self._conversation.enter, line), line)

    def _act(self, answer: Callable[[], Response], line: str) -> bool:
        """Returns whether it was accepted."""
        try:
            response = answer()
        except Refusal as refusal:
            if refusal.wants_another_answer:
                self.line.text = ""
            self._is_given_back, self._complaint = False, refusal.sentence
            self._blamed = refusal.span if line == self.line.text else None
            return False
        if response.kind == "tick":
            self._ticked(response)
        else:
            self._on_response(response)
        return True

    def _ticked(self, response: Response) -> None:
        before, panel = self._panel.panel, self._conversation.panel
        self._panel.show(panel)
        if response.blocks:
            self.table = TableView(self._conversation.view, response.blocks)
        if _shape(panel) != _shape(before):
            self._guard.screen_changed(rows=0)  # a double click on a kind must not take its tick off again
        self._complaint = ""
        if not (panel.field and before.field and panel.field.label == before.field.label):
            self._fill_line(panel.field.value if panel.field else "")
            self._is_given_back = bool(self.line.text)

    def _space(self) -> Space:
        width, height = window_size()
        rows = min(height, TALLEST) - 1 - len(self._below_the_line())
        return Space(width, rows, most=max(rows - self.table.least_rows(width), min(rows, LEAST_ROWS)))

    def _above_the_line(self) -> Rows:
        """The words that can come next in a line that has been begun take the place of the buttons."""
        space, typed = self._space(), self.line.text
        is_typing = typed.strip() and not (self._is_given_back or self._is_filling_in())
        if is_typing and (words := self._next_words(typed)):
            hint = rows_of([row(((Span(word, QUIET),) for word in words), "   ", "  ")], space.width)
            panel = self._panel.rows_while_typing(space, hint)
        else:
            panel = self._panel.rows(space)
        return [*self.table.rows(space.width, space.rows - len(panel)), *panel]

    def _is_filling_in(self) -> bool:
        return bool(self._field_being_filled() or (self._panel.panel.field and self.line.text.isdecimal()))

    def _below_the_line(self) -> Rows:
        """Why the line was refused, or else what Enter would do."""
        width = window_size()[0]
        if self._complaint:
            return rows_of([Paragraph(self._complaint, LOUD, "! ", MARKED)], width)
        if marked := self._panel.marked:
            about = marked.label if self._panel.panel.is_menu else marked.note
            return rows_of([Paragraph(about, QUIET, "  ")], width)[:1]  # a second row would move every button
        if field := self._field_being_filled():
            return rows_of([Paragraph(_say("type-it") if field.takes == "text" else "", QUIET, "  ")], width)[:1]
        said = self._reading(self.line.text.strip())
        if said.style == QUIET and last_word(self.line.text) and self._next_words(self.line.text):
            return [[]]  # it is refused only because that word is unfinished
        return rows_of([said], width)[: 1 if self._is_given_back or self._is_filling_in() else None]

    def _read(self, typed: str) -> Paragraph:
        try:
            return Paragraph(self._conversation.preview(typed), LOUD, "  ") if typed else Paragraph()
        except Refusal as refusal:
            return Paragraph(refusal.sentence, QUIET, "  ")

    def _words_that_fit(self, typed: str) -> Sequence[str]:
        """Those that finish the last word of `typed`, or else those that can follow it."""
        begun = last_word(typed)
        words = self._words_after(typed.removesuffix(begun))
        if not begun:
            return words
        start = folded(begun)
        return [word for word in words if start and folded(word).startswith(start)]


def _row_labels(panel: Panel) -> list[str]:
    return [each.label for each in panel.rows]


def _shape(panel: Panel) -> tuple[list[str], bool, int]:
    """What makes rows come and go."""
    return _row_labels(panel), bool(panel.field), len(panel.answers) if panel.is_menu else 0
