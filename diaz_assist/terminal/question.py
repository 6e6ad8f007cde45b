"""One question on the live screen: the table above it, its answers to pick from, the line, and the line's reading."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from prompt_toolkit.filters import Condition
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import HSplit, Layout, VerticalAlign, Window

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.language.refusals import Refusal
from diaz_assist.session.conversation import HELP, Conversation, Response
from diaz_assist.terminal import prompt_view, table_screen
from diaz_assist.terminal.canvas import Canvas, Rows, rows_of, window_size
from diaz_assist.terminal.choices import MORE, Choices
from diaz_assist.terminal.keys import ESCAPE_ALONE, joined
from diaz_assist.terminal.line import InputLine, last_word
from diaz_assist.text import LONGEST_LINE, folded, printable
from diaz_assist.views.blocks import LOUD, MARKED, QUIET, Block, Paragraph, Span, row

_say = partial(say, "asking")
STANDARD_HEIGHT = 24


class QuestionView:
    """`take` gets the line that was typed or picked, and may raise `Refusal`."""

    def __init__(
        self, conversation: Conversation, response: Response, history: History, take: Callable[[str], None]
    ) -> None:
        assert conversation.prompt
        self._conversation, self._prompt, self._take = conversation, conversation.prompt, take
        self._notice = tuple(response.blocks)
        self._choices = Choices(self._prompt.offers, conversation.commands)
        self._is_given_back = bool(response.line)  # back has returned the line, and no key has touched it yet
        self._complaint = ""
        self._blamed: tuple[int, int] | None = None  # the part of the line that was refused
        # Each key redraws everything. With these, a letter costs only a new reading, and a space only new words.
        self._table, self._reading = cache(self._fullest_table), cache(self._read)
        self._words_after, self._next_words = cache(conversation.next_words), cache(self._words_that_fit)

        self.line = InputLine(response.line, history)
        self.line.on_text_changed += self._edited
        self.line.on_cursor_position_changed += self._edited
        self.canvas = Canvas(self._above_the_line, self._click, self._choices.scroll)
        typing = self.line.window(lambda: (0, len(self.line.text)) if self._is_given_back else self._blamed)
        above, below = (Window(each, dont_extend_height=True) for each in (self.canvas, Canvas(self._below_the_line)))
        self.layout = Layout(HSplit([above, typing, below], align=VerticalAlign.TOP, key_bindings=self._keys()), typing)

    def room_for_notice(self) -> int:
        """The rows that it can take without hiding the table: half of those above the question."""
        width, height = window_size()
        return (height - len(self._asked(width, height)) - 2) // 2

    def _keys(self) -> KeyBindings:
        """What we add to prompt_toolkit's editing keys."""
        keys, choices = KeyBindings(), self._choices
        is_empty, is_given_back = Condition(lambda: not self.line.text), Condition(lambda: self._is_given_back)
        for key in ("right", "down"):
            keys.add(key, filter=is_empty | is_given_back)(lambda _: self._move_mark(1))
        keys.add("left", filter=is_empty)(lambda _: self._move_mark(-1))
        keys.add("up", filter=Condition(lambda: bool(choices.marked)))(lambda _: self._move_mark(-1))
        keys.add("pageup")(lambda _: choices.scroll(-1))
        keys.add("pagedown")(lambda _: choices.scroll(1))
        keys.add("enter")(self._enter)
        keys.add("tab")(self._tab)
        keys.add("?", filter=is_empty | is_given_back)(lambda _: self._send(HELP))
        keys.add(ESCAPE_ALONE)(self._escape)
        keys.add(Keys.Any, filter=is_given_back)(self._type_over)
        keys.add(Keys.BracketedPaste)(self._paste)
        for key in ("c-o", "c-q"):  # they would drop the line, or type a control character
            keys.add(key)(lambda _: None)
        return keys

    def _edited(self, _: object) -> None:
        self._is_given_back, self._complaint, self._blamed = False, "", None
        self._choices.unmark()

    def _move_mark(self, step: int) -> None:
        self.line.text = self._complaint = ""
        self._choices.move(step)

    def _enter(self, _: KeyPressEvent) -> None:
        """With nothing typed or marked, Enter decides nothing."""
        if marked := self._choices.marked:
            self._send(marked.word)
        elif self.line.text.strip() and self._send(self.line.text):
            self.line.append_to_history()

    def _tab(self, _: KeyPressEvent) -> None:
        if self._prompt.is_optional and not self.line.text:
            self._send("")
        else:
            self.line.complete(self._next_words(self.line.document.text_before_cursor))

    def _escape(self, event: KeyPressEvent) -> None:
        self._notice = ()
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

    def _click(self, button: int) -> None:
        if button == MORE:
            self._choices.show_more()
        else:
            self._send(self._choices.offers[button].word)

    def _send(self, line: str) -> bool:
        try:
            self._take(line)
        except Refusal as refusal:
            self._is_given_back, self._complaint = False, refusal.sentence
            self._blamed = refusal.span if line == self.line.text else None
            return False
        return True

    def _above_the_line(self) -> Rows:
        width, height = window_size()
        asked = self._asked(width, height)
        needed = len(asked) + 1 + len(self._below_the_line())
        table = self._table(self._notice, width, height - needed)
        # Pad down to the last rows of a standard window, so that the line does not jump about.
        gap = min(height, STANDARD_HEIGHT) - len(table) - needed
        return [*table, *([] for _ in range(gap)), *asked]

    def _fullest_table(self, notice: Sequence[Block], width: int, room: int) -> Rows:
        """If even the barest layout is too tall, it loses its top and says so."""
        for blocks in table_screen.layouts(self._conversation.view, notice, width, room):
            if len(rows := rows_of(blocks, width)) <= room:
                return rows
        warning = rows_of([Paragraph(_say("too-small"), MARKED)], width)
        return [*warning, *rows[len(rows) + len(warning) - room :]] if room >= len(warning) else []

    def _asked(self, width: int, height: int) -> Rows:
        """The question, and under it the answers, or the words that can come next in a line that has been begun."""
        room = height - 1 - len(self._below_the_line())
        asked = rows_of(prompt_view.asked(self._prompt), width)
        if len(asked) + 2 > room:
            asked = rows_of(prompt_view.asked(self._prompt, in_full=False), width)
        answers = self._choices.rows(width, room - len(asked))
        if self.line.text.strip() and not self._is_given_back and (words := self._next_words(self.line.text)):
            hint = rows_of([row(((Span(word, QUIET),) for word in words), "   ", "  ")], width)[: max(len(answers), 2)]
            answers = [*hint, *([] for _ in answers[len(hint) :])]
        return [*asked, *answers]

    def _below_the_line(self) -> Rows:
        """Why the line was refused, or else what Enter would do."""
        if self._complaint:
            said = Paragraph(self._complaint, LOUD, "! ", MARKED)
        elif marked := self._choices.marked:
            said = Paragraph(marked.note, QUIET, "  ")
        else:
            said = self._reading(self.line.text.strip())
            if said.style == QUIET and last_word(self.line.text) and self._next_words(self.line.text):
                said = Paragraph()  # it is refused only because that word is unfinished
        return rows_of([said], window_size()[0])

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
